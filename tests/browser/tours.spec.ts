import { expect, type Page, test } from "./support/index.ts";
import { addCreature, cards } from "./support/world.ts";

/** Goes through the tour under way by keyboard, and lists the steps that point at what they name, on screen. */
async function walk(page: Page): Promise<string[]> {
  const seen: string[] = [];
  await page.waitForFunction(() => foundry.nue.Tour.activeTour);
  const steps = await page.evaluate(() =>
    foundry.nue.Tour.activeTour.steps.map(({ id, selector, title }) => ({
      id,
      selector,
      title: game.i18n.localize(title),
    })),
  );
  for (const { id, selector, title } of steps) {
    await expect(page.locator(".tour")).toContainText(title);
    const target = await page.evaluateHandle(() => foundry.nue.Tour.activeTour.targetElement);
    const inSight = (element: Element, wanted: string) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      const there = document.elementsFromPoint(left + width / 2, top + height / 2);
      const front = there.find((each) => !each.closest(".tour-overlay, .tour-fadeout, .tour"));
      return element.matches(wanted) && element.contains(front);
    };
    if (await target.evaluate(inSight, selector)) seen.push(id);
    await page.keyboard.press("ArrowRight");
  }
  await expect(page.locator(".tour")).toHaveCount(0);
  return seen;
}

test("the welcome card starts each tour, whose every step points at something on screen @full", async ({ table }) => {
  const gm = await table.join("gm", { keepWelcome: true });
  await gm.getByRole("button", { name: "your first fight" }).click();
  expect(await walk(gm)).toEqual(["foes", "tracker", "forecast", "board", "monsters", "cards", "after"]);

  const player = await table.join("player", { lang: "pt-BR", keepWelcome: true });
  const start = player.getByRole("button", { name: "seu primeiro ataque" });
  await expect(player.getByRole("button", { name: "primeira luta" })).toHaveCount(0);
  await start.click();
  await expect(table.driver.notifications(player)).toContainText("ainda não tem personagem");
  await addCreature(gm, { name: "Ana", player });
  await start.click();
  expect(await walk(player)).toEqual(["pools", "target", "weapon", "odds", "card", "defence"]);
  await expect(player.locator(".escala-prompt")).toHaveCount(0);
  await expect(cards(gm)).toHaveCount(1);
});

test("a sheet leaves Foundry's tooltip alone while a tour's text is in it @full", async ({ table }) => {
  const gm = await table.join("gm", { keepWelcome: true });
  const player = await table.join("player", { keepWelcome: true });
  await addCreature(gm, { name: "Ana", player });
  await player.getByRole("button", { name: "your first attack" }).click();
  await expect(player.locator(".tour")).toBeVisible();
  const callsAsFocusPasses = () =>
    player.evaluate(() => {
      let calls = 0;
      game.tooltip.deactivate = () => calls++;
      const field = document.querySelector<HTMLElement>('.escala-actor [name="name"]');
      field.focus();
      field.blur();
      delete game.tooltip.deactivate;
      return calls;
    });
  expect(await callsAsFocusPasses()).toBe(0);
  await player.keyboard.press("Escape");
  await expect(player.locator(".tour")).toHaveCount(0);
  expect(await callsAsFocusPasses()).toBe(1);
});

test("the tours join Foundry's list as its settings tab opens, and not before @node", async ({ table }) => {
  const gm = await table.join("gm");
  const listed = () => gm.evaluate(() => [...game.tours.keys()].filter((key) => key.startsWith("escala.")));
  expect(await listed()).toEqual([]);
  await table.driver.openSidebar(gm, "settings");
  await expect.poll(listed).toEqual(["escala.firstAttack", "escala.firstFight"]);
});
