import { confirm, expectLeft, faces, nextRound, press, settled } from "./support/combat.ts";
import { lastCard, line, power, weapon } from "./support/fight.ts";
import { expect, forceDice, type Locator, type Table, test } from "./support/index.ts";
import {
  attackButton,
  beginInOrder,
  chip,
  dialog,
  dismiss,
  expectBands,
  modifierValue,
  openBoard,
  pick,
  recruit,
  stepButton,
} from "./support/space.ts";
import { addCreature, cards, expectState, setSetting, startFight, stateOf, useItem } from "./support/world.ts";

const ARSENAL = [
  weapon("Sword", { formula: "1d8" }),
  weapon("Spear", { formula: "1d6" }, { properties: ["pole"] }),
  weapon("Javelin", { formula: "1d6" }, { range: { key: "thrown" } }),
  weapon("Bow", { formula: "1d6" }, { range: { key: "shot" } }),
  power("Spark", { range: { key: "spell" } }),
];

/** Ana and Beto against three imps, with no scene and no token. Ana has the turn. */
async function skirmish(table: Table) {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player")]);
  await addCreature(gm, { name: "Ana", player, scores: { agility: 5 }, items: ARSENAL });
  const beto = await addCreature(gm, { name: "Beto", player });
  await gm.evaluate(async (uuid) => {
    const [first, second] = game.users.filter(({ isGM }) => !isGM);
    const other = first.active ? second : first;
    await fromUuidSync(uuid).update({ ownership: { [first.id]: 0, [second.id]: 0, [other.id]: 3 } });
  }, beto);
  const imp = await addCreature(gm, {
    name: "Imp",
    system: { life: { value: 8, max: 8 }, defence: "dodge" },
    items: [power("Trip-up", { action: "reaction" })],
  });
  const master = await openBoard(table, gm);
  await master.getByRole("button", { name: "Add the party" }).click();
  await gm.waitForFunction(() => game.combat.combatants.size === 2);
  await recruit(master, "Imp", { count: 3 });
  const who = await beginInOrder(gm, ["Ana", "Imp 1", "Imp 2", "Imp 3", "Beto"]);
  const board = await openBoard(table, player);
  await expectBands(board, ["2 2 2", "2 2 2"]);
  return { gm, player, master, board, imp, who };
}

function setter(master: Locator, scope: "picked" | "row" | "all", band: number): Locator {
  return master.locator(`[data-action="set"][data-scope="${scope}"][data-band="${band}"]`);
}

test("three copies of one NPC each have their own life: a blow and its undo touch only one @node", async ({
  table,
}) => {
  const { gm, player, board, imp, who } = await skirmish(table);
  expect(
    await player.evaluate(
      () =>
        game.scenes.filter((scene) => scene.name.startsWith("Backstage") && (scene.active || scene.navigation)).length,
    ),
  ).toBe(0);
  const lives = () =>
    Promise.all([who["Imp 1"], who["Imp 2"], who["Imp 3"], imp].map(async (id) => (await stateOf(gm, id)).life));
  await pick(board, "Imp 2");
  await forceDice(gm, faces("d20: 15 3, d6: 5"));
  await attackButton(board, "Bow").click({ modifiers: ["Shift"] });
  await expect.poll(lives).toEqual([8, 3, 8, 8]);
  await press(table, lastCard(gm).locator('[data-escala="undo"]'));
  await expect.poll(lives).toEqual([8, 8, 8, 8]);
});

test("a player approaches and withdraws for one move each, and everyone sees it, after a reload too @node", async ({
  table,
}) => {
  const { gm, player, master, board } = await skirmish(table);
  await expect(board.locator(".board-centre")).toContainText("Ana");
  await stepButton(board, "Imp 1", "toward").click();
  await expect(chip(board, "Imp 1", 1)).toBeVisible();
  await expectLeft(player, "Ana", 1, 1);
  await stepButton(board, "Imp 3", "away").click();
  await expectBands(master, ["1 2 3", "2 2 2"]);
  await expect(board.locator(".moves")).toHaveText("Moves left: 0");
  await expect(line(lastCard(gm), "band")).toHaveText("Far → Distant");
  await expect(stepButton(board, "Imp 3", "away")).toHaveCount(0);

  // A third move is warned of, and allowed.
  await stepButton(board, "Imp 1", "toward").click();
  await expect(dialog(player, "warning")).toContainText("Ana has no move left");
  await confirm(player);
  await expectBands(board, ["0 2 3", "2 2 2"]);
  await expect(lastCard(player)).toContainText("May answer with a reaction");
  await expect(lastCard(gm)).toContainText("Reaction: Trip-up");
  await expect(lastCard(player)).not.toContainText("Trip-up");

  await press(table, lastCard(gm).locator('[data-escala="undo"]'));
  await expectBands(board, ["1 2 3", "2 2 2"]);
  await table.reload(player);
  await expectBands(await openBoard(table, player), ["1 2 3", "2 2 2"]);
});

test("allies start near each other and foes far, and a portrait shows life to those who may know it @node", async ({
  table,
}) => {
  const { gm, master, board } = await skirmish(table);
  await expect(chip(board, "Beto", 1).locator(".meter")).toHaveCount(1);
  await expect(chip(board, "Imp 1", 2)).toBeVisible();
  await expect(chip(board, "Imp 1").locator(".meter")).toHaveCount(0);
  await expect(chip(master, "Imp 1").getByRole("button", { name: /^Imp 1, life 8 of 8/ })).toBeVisible();

  await stepButton(board, "Beto", "toward").click();
  await expect(chip(master, "Beto", 0)).toBeVisible();
  await gm.evaluate(() => game.system.api.undo(game.messages.contents.at(-1)).then(() => {}));
  await expect(chip(board, "Beto", 1)).toBeVisible();
  await table.driver.nextTurn(gm);
  await expect(chip(master, "Imp 2", 1)).toBeVisible();
});

test("a player can look from anyone, and moves only their own @node", async ({ table }) => {
  const { board } = await skirmish(table);
  await expect(board.locator('[data-action="set"], [data-action="recruit"], [data-action="risk"]')).toHaveCount(0);
  await board.locator("tbody").getByRole("button", { name: "Beto, life 10 of 10", exact: true }).click();
  await expect(board.locator(".board-centre")).toContainText("Beto");
  await expect(board.locator('.step, [data-action="attack"]')).toHaveCount(0);
  await chip(board, "Ana").getByRole("button").click();
  await expect(stepButton(board, "Imp 1", "toward")).toBeVisible();
});

test("the GM sets one pair, a row or all for free, and alone ends being out of range @full", async ({ table }) => {
  const { gm, player, master, board } = await skirmish(table);
  await setter(master, "all", 3).click();
  await expectBands(board, ["3 3 3", "3 3 3"]);
  await setter(master, "row", 1).click();
  await expectBands(board, ["1 1 1", "3 3 3"]);
  await master.getByRole("button", { name: /^Beto, Imp 2:/ }).click();
  await setter(master, "picked", 0).click();
  await expectBands(board, ["1 1 1", "3 0 3"]);
  await master.getByRole("button", { name: /^Ana, Imp 3:/ }).click();
  await setter(master, "picked", 4).click();
  await expectBands(board, ["1 1 ×", "3 0 3"]);
  await expect(chip(board, "Imp 3", 4).locator(".step")).toHaveCount(0);
  await expectLeft(player, "Ana", 1, 2);
  await expect(cards(gm)).toHaveCount(0);

  // From an enemy's side, a row is its column.
  await table.driver.nextTurn(gm);
  await expect(master.locator(".board-centre")).toContainText("Imp 1");
  await setter(master, "row", 2).click();
  await expectBands(board, ["2 1 ×", "2 0 3"]);
});

test("each attack says how it stands at each band, on the board and in its dialog @full", async ({ table }) => {
  const { player, master, board, who } = await skirmish(table);
  const standings = board.locator('[data-action="attack"] > span');
  await expect(standings).toHaveText(["Melee", "Extended reach", "Thrown", "Shot", "Spell", "Melee"]);
  await pick(board, "Imp 1");
  const [ok, close, out] = ["In range", "Too close: −2", "Out of range"];
  const short = (moves: number) => `Moves missing: ${moves}`;
  for (const [band, texts] of [
    [4, [out, out, out, out, out, out]],
    [3, [short(3), short(2), short(1), ok, short(1), short(3)]],
    [2, [short(2), short(1), ok, ok, ok, short(2)]],
    [1, [short(1), ok, ok, ok, ok, short(1)]],
    [0, [ok, close, close, close, ok, ok]],
  ] as const) {
    await setter(master, "all", band).click();
    await expect(standings).toHaveText([...texts]);
  }
  const window = dialog(player, "attack");
  await attackButton(board, "Bow").click();
  await expect(modifierValue(window, "adjacent")).toHaveText("−2");
  await expect(window.locator('[data-modifier="adjacent"] .rule-link')).toHaveAttribute("data-rule", "bands");
  await dismiss(window);

  // The sheet's own buttons attack those picked here, too.
  await setter(master, "all", 2).click();
  await expectBands(board, ["2 2 2", "2 2 2"]);
  await pick(board, "Imp 3", { add: true });
  await useItem(player, who.Ana, "Sword");
  await expect(window.locator(".target .who")).toHaveText(["Imp 1", "Imp 3"]);
  await expect(window.locator("[data-standing]").first()).toHaveText("Out of reach. Moves missing: 2");
});

async function askFor(master: Locator, rival: string, risk: string, more?: (form: Locator) => Promise<unknown>) {
  await master.locator('[data-action="risk"]').click();
  const form = dialog(master.page(), "risk");
  await form.locator('[name="rival"]').selectOption({ label: rival });
  await form.locator(`[name="risk"][value="${risk}"]`).check();
  await more?.(form);
  const before = await cards(master.page()).count();
  await confirm(master.page());
  await expect(cards(master.page())).toHaveCount(before + 1);
}

test("the GM makes a move depend on a check: closing, breaking away, a chase and bad ground @full", async ({
  table,
}) => {
  test.slow();
  const { gm, player, master, board } = await skirmish(table);
  await setter(master, "all", 1).click();
  await expectBands(master, ["1 1 1", "1 1 1"]);
  const answer = async (choice: string, dice: string) => {
    await forceDice(gm, faces(dice));
    await press(table, lastCard(player).locator(`[data-choice="${choice}"]`));
    const odds = await dialog(player, "move").locator(".prompt-status").innerText();
    await confirm(player);
    await expect(lastCard(player).locator("[data-choice]")).toHaveCount(0);
    return odds;
  };

  await askFor(master, "Imp 1 (Near)", "threat");
  expect(await answer("agility", "d20: 14")).toBe("Chance of success: 30%");
  await expect(lastCard(player)).toContainText("The move is spent, and the distance stays");
  await expectLeft(player, "Ana", 1, 1);
  await askFor(master, "Imp 1 (Near)", "threat");
  await answer("dodge", "d20: 15");
  await expectBands(master, ["0 1 1", "1 1 1"]);

  await nextRound(gm);
  await askFor(master, "Imp 1 (Adjacent)", "breakAway");
  await answer("agility", "d20: 3");
  await expect(lastCard(player)).toContainText("May answer with a reaction");
  await expectBands(master, ["1 1 1", "1 1 1"]);

  // A tie goes to the one who is chased, whose numbers the player is not shown.
  await askFor(master, "Imp 2 (Near)", "chase", (form) => form.locator('[name="step"]').selectOption("1"));
  expect(await answer("agility", "d20: 10 15")).not.toContain("%");
  await expect(lastCard(player)).toContainText("the distance stays");
  await nextRound(gm);
  await askFor(master, "Imp 2 (Near)", "chase", (form) => form.locator('[name="step"]').selectOption("1"));
  await answer("agility", "d20: 11 15");
  await expectBands(master, ["1 2 1", "1 1 1"]);

  await askFor(master, "Imp 3 (Near)", "ground", async (form) => {
    await form.locator('[name="attribute"]').selectOption("strength");
    await form.locator('[name="difficulty"]').fill("10");
  });
  expect(await answer("strength", "d20: 10")).toBe("Chance of success: 55%");
  await expectBands(board, ["1 2 0", "1 1 1"]);
});

test("a hidden enemy is on the GM's board only, and so are its moves @node", async ({ table }) => {
  const { gm, player, master, board, who } = await skirmish(table);
  await recruit(master, "Ogre", { hidden: true });
  await expectBands(master, ["2 2 2 2", "2 2 2 2"]);
  await master.locator("thead").getByRole("button", { name: /^Ogre/ }).click();
  await stepButton(master, "Ana", "toward").click();
  await confirm(gm);
  await expectBands(master, ["2 2 2 1", "2 2 2 2"]);
  await settled(who.Ana, player);
  await expectBands(board, ["2 2 2", "2 2 2"]);
  expect(await player.locator("body").innerHTML()).not.toContain("Ogre");
});

test("with effort on a band move pays energy, and with no GM it waits for one @full", async ({ table }) => {
  const { gm, player, board, who } = await skirmish(table);
  await setSetting(gm, "ruleset", "battle");
  await expect(board.locator(".moves")).toHaveText("Moves left: 1");
  await table.leave(gm);
  await player.waitForFunction(() => !game.users.activeGM);
  await stepButton(board, "Imp 1", "toward").click();
  await expect(table.driver.notifications(player)).toContainText([/GM/]);
  await expectState(player, who.Ana, { energy: 10 });
  await table.join("gm");
  await expectBands(board, ["1 2 2", "2 2 2"]);
  await expectState(player, who.Ana, { energy: 9 });
});

test("the board works by keyboard, and keeps the focus as a portrait changes band @full", async ({ table }) => {
  const { player, board } = await skirmish(table);
  await stepButton(board, "Imp 2", "toward").focus();
  await player.keyboard.press("Enter");
  await expect(chip(board, "Imp 2", 1)).toBeVisible();
  await expect(stepButton(board, "Imp 2", "toward")).toBeFocused();
  // At band 0 the arrow is gone, and the portrait takes the focus.
  await player.keyboard.press("Enter");
  const portrait = chip(board, "Imp 2", 0).locator('[data-action="pick"]');
  await expect(portrait).toBeFocused();
  await player.keyboard.press("Space");
  await expect(portrait).toHaveAttribute("aria-pressed", "true");
});

test("adding to the fight refuses a bad count, numbers later copies on, and takes a dropped actor @full", async ({
  table,
}) => {
  const { gm, master } = await skirmish(table);
  await master.locator('[data-action="recruit"]').click();
  const form = dialog(gm, "recruit");
  await form.locator('[name="who"]').selectOption({ label: "Ana" });
  await form.locator('[name="count"]').fill("9999");
  await form.locator("[type=submit]").click();
  await expect(form.locator(".prompt-status")).toContainText("30");
  await form.locator('[name="count"]').fill("2");
  await confirm(gm);
  await expect(table.driver.notifications(gm)).toHaveText(["Ana is in this fight already."]);

  const directory = await table.driver.openSidebar(gm, "actors");
  await directory.getByText("Imp", { exact: true }).dragTo(master.locator(".board-centre"));
  await form.locator('[name="count"]').fill("2");
  await confirm(gm);
  await expect(master.locator("thead .chip-name")).toHaveText([1, 2, 3, 4, 5].map((number) => `Imp ${number}`));
});

test("a fight on a map is measured there, until the GM takes it to the board @node", async ({ table }) => {
  const gm = await table.join("gm");
  await table.driver.createScene(gm);
  const ana = await addCreature(gm, { name: "Ana", player: gm, items: ARSENAL, at: [1, 1] });
  const imp = await addCreature(gm, { name: "Imp", at: [2, 1] });
  await startFight(gm, [ana, imp]);
  const master = await openBoard(table, gm);
  await expect(master.locator('[data-notice="measured"]')).toBeVisible();
  await expect(master.locator(".chip")).toHaveCount(0);
  await master.getByLabel("Fight without a map").click();
  await pick(master, "Imp");
  await attackButton(master, "Sword").click();
  await expect(dialog(gm, "attack").locator("[data-standing]")).toHaveText("Out of reach. Moves missing: 2");
});
