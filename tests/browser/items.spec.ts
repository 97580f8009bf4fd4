import { lastCard, weapon } from "./support/fight.ts";
import { expect, forceDice, type Page, type Table, test } from "./support/index.ts";
import { effectOn, enter, expectStored, field, itemRow, openSheet, openTab } from "./support/sheet.ts";
import { addCreature, expectState } from "./support/world.ts";

async function playerSheet(table: Table, options: object = {}) {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const ana = await addCreature(gm, { name: "Ana", player, ...options });
  return { gm, player, ana, sheet: await openSheet(player, ana) };
}

function itemUuid(page: Page, actor: string, name: string): Promise<string> {
  return page.evaluate(([id, item]) => fromUuidSync(id).items.getName(item).uuid, [actor, name]);
}

test("a player creates, edits and deletes an item @node", async ({ table }) => {
  const { gm, player, ana, sheet } = await playerSheet(table, { scores: { dexterity: 9 } });
  await sheet.getByRole("button", { name: "New weapon" }).first().click();
  const item = player.locator(".escala-item");
  await enter(item.locator('[name="name"]'), "Pike");
  await field(item, "damage.type").selectOption("piercing");
  await item.getByRole("checkbox", { name: "Pole" }).click();
  await enter(field(item, "damage.bonus"), "+1");
  await enter(field(item, "weight"), "2,5");
  await expect(itemRow(sheet, "Pike")).toHaveText(/Piercing · Extended reach 2 m · Pole\s+2d6\+1/);
  await expectStored(gm, await itemUuid(player, ana, "Pike"), "weight", 2.5);

  await item.locator('[data-action="close"]').click();
  await itemRow(sheet, "Pike").locator('[data-key="toggle"]').click();
  await itemRow(sheet, "Pike").getByRole("button", { name: "Delete Pike" }).click();
  await player.locator('dialog [data-action="yes"]').click();
  await expectState(gm, ana, { items: [] });
});

test("items are dragged in from a compendium, and sorted by dragging or by the arrow keys @full", async ({ table }) => {
  const items = ["Axe", "Bow"].map((name, n) => ({ name, type: "weapon", sort: (n + 1) * 100_000 }));
  const { player, sheet } = await playerSheet(table, { items });
  const names = sheet.locator('[data-tab="main"] [data-list="weapon"] .row-name strong');
  const pack = await table.driver.openCompendium(player, "escala.items-en");
  await player.evaluate(() => void game.packs.get("escala.items-en").apps[0].setPosition({ left: innerWidth }));
  await pack.locator('input[type="search"]').fill("Spear");
  await pack.getByText("Spear", { exact: true }).dragTo(sheet.locator(".attributes"));
  await expect(names).toHaveText(["Axe", "Bow", "Spear"]);

  await itemRow(sheet, "Spear").locator(".grip").dragTo(itemRow(sheet, "Axe"));
  await expect(names).toHaveText(["Spear", "Axe", "Bow"]);
  await itemRow(sheet, "Spear").locator(".grip").press("ArrowDown");
  await expect(names).toHaveText(["Axe", "Spear", "Bow"]);
  await player.keyboard.press("ArrowDown");
  await expect(names).toHaveText(["Axe", "Bow", "Spear"]);
});

test("a cleared field takes its default and a bad one is refused, so the weapon still rolls @node", async ({
  table,
}) => {
  const items = [weapon("Mace", { formula: "1d8", bonus: 2 })];
  const { gm, player, ana, sheet } = await playerSheet(table, { scores: { dexterity: 4 }, items });
  const mace = await itemUuid(player, ana, "Mace");
  const item = await openSheet(player, mace);
  const refusals = [
    ["damage.formula", "@life", "is not a formula", "1d8"],
    ["damage.formula", "99999d99999", "is too large", "1d8"],
    ["damage.bonus", "two", "is not a number", "2"],
    ["weight", "-1", "must be between", "0"],
  ];
  for (const [path, typed, why, kept] of refusals) {
    await enter(field(item, path), typed);
    await expect(table.driver.notifications(player).filter({ hasText: why })).toContainText(typed);
    await expect(field(item, path)).toHaveValue(kept);
  }
  await enter(field(item, "damage.formula"), "");
  await enter(field(item, "damage.bonus"), "");
  await expectStored(gm, mace, "damage.bonus", 0);
  await item.locator('[data-action="close"]').click();

  await forceDice(gm, [
    [20, 12],
    [6, 5],
  ]);
  await itemRow(sheet, "Mace")
    .locator(".row-name")
    .click({ modifiers: ["Shift"] });
  await expect(lastCard(player)).toContainText(/1d6\s*5/);
});

test("a name full of quotes and tags stays text everywhere, and its buttons work @node", async ({ table }) => {
  const name = `D'Ávila 3" <b>&`;
  const { gm, player, sheet } = await playerSheet(table, { name, items: [weapon(name, { formula: "1d6" })] });
  await expect(sheet.locator(".window-title")).toHaveText(name);
  await itemRow(sheet, name)
    .getByRole("button", { name: `Open ${name}`, exact: true })
    .click();
  const item = player.locator(".escala-item");
  await expect(item.locator('[name="name"]')).toHaveValue(name);
  await enter(field(item, "weight"), "<b>&");
  await expect(table.driver.notifications(player).last()).toContainText("“<b>&” is not a number.");
  await item.locator('[data-action="close"]').click();

  await itemRow(sheet, name).locator(".row-name").click();
  const dialog = player.locator(".escala-prompt");
  await expect(dialog.locator(".window-title")).toContainText(name);
  await dialog.locator('[type="submit"]').click();
  await expect(lastCard(gm).locator(".card-header")).toContainText(name);
  for (const page of [gm, player]) await expect(page.locator("b")).toHaveCount(0);
});

test("only gear that is equipped and whole gives its effects and its protection @node", async ({ table }) => {
  const belt = {
    name: "Belt",
    type: "gear",
    system: { protection: 2 },
    effects: [effectOn("attributes.strength.value", 3)],
  };
  const { player, ana, sheet } = await playerSheet(table, { items: [belt] });
  const strength = sheet.locator('[data-attribute="strength"]');
  const protection = sheet.locator('[data-key="system.protection"] .with-effects');
  await openTab(sheet, "gear");
  await expect(strength).toContainText("1d20+3");
  await expect(protection).toHaveText("2");
  await itemRow(sheet, "Belt").getByRole("switch").click();
  await expect(strength).toHaveText(/1d20\s*$/);
  await expect(protection).toHaveCount(0);
  await itemRow(sheet, "Belt").getByRole("switch").click();
  await expect(strength).toContainText("1d20+3");

  const item = await openSheet(player, await itemUuid(player, ana, "Belt"));
  await field(item, "broken").click();
  await expect(strength).toHaveText(/1d20\s*$/);
  await item.locator('[data-action="close"]').click();
  await itemRow(sheet, "Belt").getByRole("button", { name: "Broken: mend" }).click();
  await expect(strength).toContainText("1d20+3");
});
