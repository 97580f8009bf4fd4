import { expect, test } from "../support/index.ts";
import { createHero, openHero } from "./ui-fixture.ts";

test.use({ system: "fixture" });

const tools = (...names: string[]) => names.map((name, sort) => ({ name, type: "tool", sort }));

test("a sheet made from the directory saves, acts, changes tab and edits its portrait @full", async ({ table }) => {
  const gm = await table.join("gm");
  await table.driver.createActor(gm, { name: "D'Ávila <b>&", type: "hero" });
  const sheet = gm.locator("form.application.sheet.hero");
  await expect(sheet.locator(".window-title")).toHaveText("Hero: D'Ávila <b>&");

  await sheet.locator('[name="system.life.value"]').fill("4");
  await gm.keyboard.press("Tab");
  await gm.waitForFunction(() => game.actors.contents[0].system.life.value === 4);
  await sheet.getByText("Heal").click();
  await expect(sheet.locator('[name="system.life.value"]')).toHaveValue("5");
  await expect(sheet.getByText("Heal"), "the system's layer beats the host's rules").toHaveCSS("height", "50px");

  await sheet.locator("[data-edit]").click();
  await gm.locator('dialog [name="file"]').fill("icons/svg/skull.svg");
  await gm.keyboard.press("Enter");
  await gm.waitForFunction(() => game.actors.contents[0].img === "icons/svg/skull.svg");

  await sheet.getByText("Story").click();
  await expect(sheet.getByText("Heal")).toBeHidden();
  await sheet.locator("prose-mirror").hover();
  await sheet.locator("prose-mirror .toggle").click();
  await gm.keyboard.type("Born at sea");
  await sheet.locator('[data-action="save"]').click();
  await gm.waitForFunction(() => game.actors.contents[0].system.bio === "Born at sea");
  await expect(sheet.locator("prose-mirror.inactive")).toHaveText("Born at sea");
});

test("a render keeps scroll and named focus, and loses unsaved text and unnamed focus @full", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await openHero(gm, await createHero(gm, { items: tools(..."abcdefghij".split("")) }));
  const render = () =>
    gm.evaluate(async () => {
      await game.actors.contents[0].sheet.render();
    });
  await sheet.locator(".fixture-list").evaluate((list) => list.scrollTo(0, 40));
  await sheet.locator('[name="name"]').evaluate((input) => {
    input.focus();
    input.value = "Unsaved";
  });
  await render();
  await expect(sheet.locator('[name="name"]')).toBeFocused();
  await expect(sheet.locator('[name="name"]')).toHaveValue("Ana");
  await expect(sheet.locator(".fixture-list")).toHaveJSProperty("scrollTop", 40);
  await sheet.locator(".unnamed").focus();
  await render();
  await expect(sheet.locator(".unnamed")).not.toBeFocused();
});

test("an observer's controls are all disabled, and a stranger gets no sheet @full", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player")]);
  const sheet = await openHero(player, await createHero(gm));
  await expect(table.driver.notifications(player)).toHaveText("You may not view this document.");
  await expect(sheet).toHaveCount(0);
  await openHero(player, await createHero(gm, { ownership: { default: 2 } }));
  await expect(sheet.locator('[name="name"]')).toBeDisabled();
  await expect(sheet.getByText("Heal")).toBeDisabled();
});

test("items are dropped on a sheet and sorted in it; item sheets take drops only on v14 @full", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await openHero(gm, await createHero(gm, { items: tools("Axe") }));
  await gm.evaluate(async () => {
    await Item.create({ name: "Rope", type: "tool", sort: 5 });
  });
  const directory = await table.driver.openSidebar(gm, "items");
  await directory.getByText("Rope").dragTo(sheet.getByText("Heal"));
  await expect(sheet.locator("[data-item-id]")).toHaveText(["Axe", "Rope"]);
  await sheet.getByText("Rope").dragTo(sheet.getByText("Axe"));
  await expect(sheet.locator("[data-item-id]")).toHaveText(["Rope", "Axe"]);
  await directory.getByText("Rope").click();
  expect(await gm.locator(".application.tool").evaluate((form) => form.ondrop !== null)).toBe(table.generation === 14);
});

test("a window is dragged, resized and closed @full", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await openHero(gm, await createHero(gm));
  const before = await sheet.boundingBox();
  const drag = async (selector: string, dx: number) => {
    const { x, y } = await sheet.locator(selector).boundingBox();
    await gm.mouse.move(x + 5, y + 5);
    await gm.mouse.down();
    await gm.mouse.move(x + 5 + dx, y + 5);
    await gm.mouse.up();
  };
  await drag(".window-title", -100);
  await drag(".window-resize-handle", 50);
  expect(await sheet.boundingBox()).toMatchObject({ x: before.x - 100, width: before.width + 50 });
  await gm.keyboard.press("Escape");
  await expect(sheet).toHaveCount(0);
  expect(await gm.evaluate(() => Object.keys(game.actors.contents[0].apps))).toEqual([]);
});

test("the effect sheet writes changes in its generation's shape @full", async ({ table }) => {
  const gm = await table.join("gm");
  await createHero(gm, { effects: [{ name: "Tough" }] });
  await gm.evaluate(async () => {
    await game.actors.contents[0].effects.contents[0].sheet.render({ force: true });
  });
  await gm.locator('[data-action="addChange"]').click();
  await gm.getByLabel("Key").fill("system.life.max");
  await gm.getByLabel("Value").fill("5");
  await gm.getByRole("button", { name: "Save" }).click();
  await expect.poll(() => gm.evaluate(() => game.actors.contents[0].system.life.max)).toBe(15);
});
