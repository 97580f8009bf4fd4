import { RULE_PAGES } from "../../module/rules/pages.ts";
import { expect, forceDice, type Page, test } from "./support/index.ts";
import { expectPresentable, LOOKS } from "./support/look.ts";
import { attackButton, beginInOrder, expectBands, openBoard, pick, recruit } from "./support/space.ts";
import { cards, expectState } from "./support/world.ts";

const TITLES = { en: ["Start here", "The mill"], "pt-BR": ["Comece aqui", "O moinho"] };

async function importAdventure(gm: Page): Promise<void> {
  await cards(gm).locator('[data-escala="adventure"]').click();
  await gm.locator(".adventure-importer [type=submit]").click();
  await expect(gm.locator(".journal-sheet")).toBeVisible();
  await gm.waitForFunction(() => canvas.ready && canvas.tokens.placeables.length === 8);
}

for (const look of LOOKS) {
  test(`the welcome card leads a new GM to the adventure, and a player to the rules (${look.lang}, ${look.theme}) @full`, async ({
    table,
  }) => {
    test.slow();
    const gm = await table.join("gm", { ...look, keepWelcome: true });
    const player = await table.join("player", look);
    const [firstPage, scene] = TITLES[look.lang];
    await expectPresentable(cards(gm));
    await importAdventure(gm);
    const journal = gm.locator(".journal-sheet");
    await expect(journal.locator("article h1")).toHaveText(firstPage);
    const pages = await gm.evaluate(() => game.journal.contents[0].pages.map(({ id }) => id));
    expect(pages).toHaveLength(6);
    for (const id of pages) {
      await journal.locator(`.toc [data-page-id="${id}"] .page-title`).click();
      const text = journal.locator(`article[data-page-id="${id}"] .journal-page-content`);
      await expectPresentable(text);
      await expect(text.locator(".broken")).toHaveCount(0);
      await expect(text).not.toContainText("[[");
    }

    await player.waitForFunction((name) => canvas.ready && canvas.scene.name === name, scene);
    const owned = await player.evaluate(() => game.actors.filter(({ isOwner }) => isOwner).map(({ name }) => name));
    expect(owned.toSorted()).toEqual(["Bento", "Caio", "Dalva", "Iara"]);
    expect(await player.evaluate(() => game.journal.some(({ visible }) => visible))).toBe(false);
    await expect(cards(player).locator('[data-escala="adventure"]')).toHaveCount(0);
    await cards(player).locator('[data-escala="rules"]').click();
    await expect(player.locator(".journal-sheet .toc li")).toHaveCount(RULE_PAGES.length);

    await table.reload(gm);
    await cards(gm).locator('[data-escala="adventure"]').click();
    await expect(gm.locator(".journal-sheet article h1")).toHaveText(firstPage);
    expect(await gm.evaluate(() => game.messages.size)).toBe(1);
  });
}

test("at the mill, mud costs double and only a spear reaches the balcony @full", async ({ table }) => {
  const gm = await table.join("gm", { keepWelcome: true });
  await importAdventure(gm);
  await table.driver.closeWindows(gm);
  const [iara, lookout] = await gm.evaluate(async () => {
    const tokens = ["Iara", "Goblin lookout"].map((name) => canvas.scene.tokens.getName(name));
    const combat = await Combat.create({ scene: canvas.scene.id, active: true });
    await tokens[0].toggleCombatant();
    await combat.startCombat();
    return tokens.map(({ id }) => id);
  });
  // Two squares of road, then three of mud.
  await table.driver.dragToken(gm, iara, { x: 950, y: 850 });
  await expect.poll(() => gm.evaluate(() => game.actors.getName("Iara").system.turn.metres)).toBe(8);

  await table.driver.dragToken(gm, iara, { x: 1050, y: 550 });
  await table.driver.targetToken(gm, lookout);
  for (const [weapon, standing] of [
    ["Sword", /overhead/],
    ["Spear", /in reach/i],
  ] as const) {
    await gm.evaluate((name) => void game.actors.getName("Iara").items.getName(name).use(), weapon);
    await expect(gm.locator(".escala-attack-dialog")).toContainText(standing);
    await table.driver.closeWindows(gm);
  }
});

test("the fight in the woods is set up as its page says, and a player shoots from the board @full", async ({
  table,
}) => {
  const gm = await table.join("gm", { keepWelcome: true });
  const player = await table.join("player");
  await importAdventure(gm);
  await table.driver.closeWindows(gm);
  const master = await openBoard(table, gm);
  await expect(master.getByLabel("Fight without a map")).toBeChecked();
  await master.getByRole("button", { name: "Add the party" }).click();
  await gm.waitForFunction(() => game.combat.combatants.size === 4);
  await recruit(master, "Human bandit", { count: 2 });
  await recruit(master, "Dog");
  const who = await beginInOrder(gm, ["Caio", "Iara", "Dalva", "Bento", "Human bandit 1", "Human bandit 2", "Dog"]);

  const board = await openBoard(table, player);
  await expectBands(board, ["2 2 2", "2 2 2", "2 2 2", "2 2 2"]);
  await pick(board, "Dog");
  await forceDice(gm, [
    [20, 15],
    [20, 2],
    [6, 3],
  ]);
  await attackButton(board, "Short bow").click({ modifiers: ["Shift"] });
  await expectState(gm, who.Dog, { life: 4 });
});
