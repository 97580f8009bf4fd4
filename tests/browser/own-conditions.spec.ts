import { confirm, trackerRow } from "./support/combat.ts";
import { lastCard, weapon } from "./support/fight.ts";
import { expect, forceDice, type Locator, type Page, test } from "./support/index.ts";
import { expectPresentable, LOOKS } from "./support/look.ts";
import { addEffect, enter, field, openSheet, openTab } from "./support/sheet.ts";
import { addCreature, expectState, setSetting, startFight, target } from "./support/world.ts";

const VENOM = {
  name: "Spider venom",
  type: "condition",
  system: {
    identifier: "venom",
    amount: 2,
    rounds: 24,
    countsAs: "own:poisoned",
    save: { attribute: "constitution", difficulty: "hard", repeats: true },
    changes: [
      { key: "system.bonuses.attack", value: "-2" },
      { key: "system.against.burning", operation: "override", value: "vulnerable" },
    ],
  },
};

const addItem = (gm: Page, source: object) => gm.evaluate(async (data) => (await Item.create(data)).uuid, source);
const choose = (editor: Locator, name: string, label: string) =>
  editor.locator(`[name="${name}"]`).selectOption({ label });

async function addModifier(editor: Locator, label: string): Promise<Locator> {
  const count = await editor.locator(".modifier").count();
  await editor.locator('[data-action="addModifier"]').click();
  const row = editor.locator(".modifier").nth(count);
  await row.locator('[data-field="key"]').selectOption({ label });
  await expect(row.getByRole("button", { name: `Remove ${label}` })).toBeVisible();
  return row;
}

test("a GM makes a condition with no data path in sight, and drags it onto a token, a sheet and a weapon @full", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const ana = await addCreature(gm, { name: "Ana", player, at: [1, 1] });
  const editor = await openSheet(gm, await addItem(gm, { name: "Hex", type: "condition" }));
  await enter((await addModifier(editor, "Dodge")).locator("input"), "-3");
  await (await addModifier(editor, "Rolling checks twice")).locator('[data-field="value"]').selectOption("-1");
  await enter(editor.locator('[name="rounds"]'), "2 min");
  await enter(editor.locator('[name="rounds"]'), "soon");
  await expect(table.driver.notifications(gm)).toContainText("The old value was kept");
  await enter(editor.locator('[name="amount"]'), "2");
  await choose(editor, "attribute", "Will");
  await editor.getByLabel("Again each turn").click();
  await expect(editor.locator(".says")).toHaveText(
    /^Dodge −3; Rolls checks twice and keeps the worse\. Deals 2 damage a round\. Lasts 2 minutes\. Will \(20\) resists it, at first and again each turn\.$/i,
  );
  await expect(editor).not.toContainText("system.");
  await editor.locator('[data-action="close"]').click();

  const hex = (await table.driver.openSidebar(gm, "items")).locator("[data-entry-id]").getByText("Hex");
  await forceDice(gm, [[20, 3]]);
  await hex.hover();
  await gm.mouse.down();
  const { x, y } = await gm.evaluate(() => canvas.clientCoordinatesFromCanvas(canvas.tokens.placeables[0].center));
  await gm.mouse.move(x, y, { steps: 3 });
  await gm.mouse.up();
  await expect(lastCard(player)).toContainText(/Hex.*2 a round/s);
  await expect.poll(() => player.evaluate((id) => fromUuidSync(id).system.bonuses.dodge, ana)).toBe(-3);
  await lastCard(player).locator('[data-escala="undo"]').click();
  await expectState(gm, ana, { conditions: [] });

  const sheet = await openSheet(gm, ana);
  await forceDice(gm, [[20, 3]]);
  await hex.dragTo(sheet.locator(".tabs"));
  await expect(sheet.locator(".chips")).toContainText("Hex");
  await expectState(gm, ana, { items: [] });
  await sheet.getByRole("button", { name: "Remove Hex" }).first().click();
  await expectState(player, ana, { conditions: [] });
  await sheet.locator('[data-action="close"]').click();

  const fang = await openSheet(gm, await addItem(gm, { name: "Fang", type: "weapon" }));
  await hex.dragTo(fang.locator(".tabs"));
  await expect(fang.locator(".says")).toContainText(/inflicts Hex.*Hex: Dodge −3;/);
});

test("an effect on a sheet becomes a condition, is kept in the world, and is then offered to items @node @v13", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const orc = await addCreature(gm, { name: "Orc" });
  const effects = await openTab(await openSheet(gm, orc), "effects");
  await effects.locator('[data-action="createEffect"]').click();
  const editor = gm.locator(".escala-effect");
  await enter(editor.locator('[name="name"]'), "Stone <b>");
  await editor.getByLabel("Makes helpless").click();
  await expect(effects.locator('[data-key="conditions"] .row')).toContainText("Stone <b> No actions and no defence.");
  await expect(effects).toContainText("No effects.");
  await editor.getByRole("button", { name: "Keep in the world" }).click();
  await expect(table.driver.notifications(gm)).toContainText("Stone <b> is now in the Items tab");
  await expect(editor.getByRole("button", { name: "Keep in the world" })).toHaveCount(0);

  const dart = await openSheet(
    gm,
    await addItem(gm, { name: "Dart", type: "weapon", system: { damage: { type: "chemical" } } }),
  );
  await field(dart, "damage.agent").selectOption({ label: "Stone <b>" });
  await expect(dart.locator(".says")).toContainText("or suffers the condition Stone <b> until cured");
  await gm.evaluate(() =>
    game.items
      .getName("Stone <b>")
      .delete()
      .then(() => {}),
  );
  await expect(field(dart, "damage.agent")).toContainText("A deleted condition");
});

test("a stored effect opens whole, and an edit leaves what a module wrote @node @v13", async ({ table }) => {
  const gm = await table.join("gm");
  const orc = await addCreature(gm, { name: "Orc" });
  const changes = [
    { key: "flags.lights.dim", mode: 5, value: "bright", priority: 77 },
    { key: "system.protection", mode: 2, value: "2 + 2" },
  ];
  const uuid = await addEffect(gm, orc, { name: "Old", changes, statuses: ["wet"] });
  const editor = await openSheet(gm, uuid);
  await expect(editor.locator(".says")).toHaveText("Protection +4.");
  await expect(editor).not.toContainText("flags.");
  await enter(editor.getByLabel("Protection: value"), "lots");
  await expect(table.driver.notifications(gm)).toContainText("“lots” is not a number");
  await enter(editor.getByLabel("Protection: value"), "1,0");
  await editor.locator('[name="statuses"]').click();
  await expect(editor.locator(".says")).toHaveText("Protection +1.");
  await expectState(gm, orc, { conditions: [] });
  const first = await gm.evaluate((id) => ({ ...fromUuidSync(id).changes[0] }), uuid);
  expect(first).toMatchObject({ key: "flags.lights.dim", value: "bright", priority: 77 });
});

async function openPage(gm: Page, lines: string[]): Promise<Locator> {
  const journal = await gm.evaluate(
    async (content) => {
      const pages = [{ name: "Traps", type: "text", text: { content } }];
      return (await JournalEntry.create({ name: "Notes", pages })).uuid;
    },
    lines.map((line) => `<p>${line}</p>`).join(""),
  );
  return (await openSheet(gm, journal)).locator(".journal-page-content");
}

const TRAP = "[[/hazard agility 12, 1d6 piercing half, spider venom 1 minute]]{Dart trap}";

test("a hazard is one card, on which each player rolls, and the GM amends one roll and undoes it all", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const ana = await addCreature(gm, { name: "Ana", player });
  const bia = await addCreature(gm, { name: "Bia", player });
  await addItem(gm, VENOM);
  await (await openPage(gm, [TRAP])).getByRole("button", { name: "Dart trap" }).click();
  await gm.locator(".escala-party-dialog [type=submit]").click();
  const card = lastCard(player);
  await expect(card).toContainText(
    "On a failure: 1d6 (Piercing; half on a success) and Spider venom (2 a round, 1 minute)",
  );

  await forceDice(gm, [
    [20, 11],
    [6, 6],
    [20, 15],
    [6, 4],
  ]);
  await card.getByRole("button", { name: /Ana/ }).click({ modifiers: ["Shift"] });
  await expectState(player, ana, { life: 4, rounds: { "own:venom": 12 } });
  await card.getByRole("button", { name: /Bia/ }).click({ modifiers: ["Shift"] });
  await expectState(player, bia, { life: 8, conditions: [] });
  await expect(card.locator('[data-escala="undo"]')).toHaveCount(0);

  await gm.evaluate(() => game.system.api.amend(game.messages.contents.at(-1), { add: 1, target: 0 }));
  await expectState(player, ana, { life: 7, conditions: [] });
  await expectState(player, bia, { life: 8 });
  await expect(card.locator(".tally")).toContainText("2 of 2");
  await lastCard(gm).locator('[data-escala="undo"]').click();
  for (const uuid of [ana, bia]) await expectState(player, uuid, { life: 10, conditions: [] });
});

test("a player's odds learn a monster's nature from a hazard, but not from one kept from them @node", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  await setSetting(gm, "npcOdds", "always");
  const items = [weapon("Torch", { type: "burning", formula: "4" })];
  const ana = await addCreature(gm, { name: "Ana", player, at: [1, 1], items });
  const system = { defence: "dodge", against: { burning: "resistant" } };
  const imp = await addCreature(gm, { name: "Imp", at: [2, 1], system });
  await startFight(gm, [ana, imp]);
  await table.driver.openSidebar(player, "combat");
  await target(player, imp);
  const odds = trackerRow(player, "Ana").locator(".entry", { hasText: "Torch" }).locator(".figures");
  const link = (await openPage(gm, ["[[/hazard agility 12, 4 burning]]"])).getByRole("button");
  await gm.evaluate((id) => void fromUuidSync(id).getActiveTokens()[0].control(), imp);

  for (const [secret, life, figures] of [
    [true, 8, "48% · 2.1"],
    [false, 6, "48% · 1.1"],
  ] as const) {
    await link.click();
    if (secret) await gm.locator('.escala-party-dialog [name="secret"]').check();
    await confirm(gm);
    await forceDice(gm, [[20, 3]]);
    await lastCard(gm)
      .getByRole("button", { name: /Imp/ })
      .click({ modifiers: ["Shift"] });
    await expectState(player, imp, { life });
    await expect(odds).toHaveText(figures);
  }
});

test("a link is read however it is typed, or says why not @node", async ({ table }) => {
  const gm = await table.join("gm");
  await addItem(gm, { ...VENOM, name: "Veneno nº 2" });
  const links = {
    "condition veneno nº 2": "Veneno nº 2 (2 a round, 2 minutes)",
    "condition Poisoned 1,5 h amount=3": "Poisoned (3 a round, 1 h 30 min)",
    "condition blind": "Blinded",
    "hazard will 12,2d6 blunt,prone": "Will check (12): 2d6 (Blunt) and Prone",
    "hazard Will Very Hard; frightened for 2 rounds": "Will check (30): Frightened (2 rounds)",
    "hazard will 12": "A hazard is a check and then what failing brings",
    "hazard luck, prone": "“luck” is not an attribute",
    "hazard will soon, prone": "“soon” is not a difficulty",
    "hazard will, 2d6": "The damage needs its type",
    "hazard will, 1d4 blunt, 1d4 cutting": "one type of damage",
    "hazard will, cursed": "no condition called “cursed”",
    "hazard will, prone a while": "“a while”",
  };
  const page = await openPage(
    gm,
    Object.keys(links).map((link) => `[[/${link}]]`),
  );
  await expect(page.locator("p")).toContainText(Object.values(links));
  await expect(page.locator(".escala-unreadable")).toHaveCount(7);
});

for (const look of LOOKS) {
  test(`the editor and a hazard are legible and accessible (${look.lang}, ${look.theme}) @full`, async ({ table }) => {
    const gm = await table.join("gm", look);
    await addCreature(gm, { name: "Ana", player: gm });
    const editor = await openSheet(gm, await addItem(gm, VENOM));
    await expectPresentable(editor);
    await editor.locator('[data-action="close"]').click();
    const page = await openPage(gm, [TRAP, "[[/hazard luck, prone]]"]);
    await page.getByRole("button").click({ modifiers: ["Shift"] });
    await expectPresentable(page);
    await expectPresentable(lastCard(gm));
  });
}
