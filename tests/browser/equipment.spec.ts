import { confirm, faces, giveCondition } from "./support/combat.ts";
import { attack, defence, lastCard, line, power, weapon } from "./support/fight.ts";
import { expect, forceDice, test } from "./support/index.ts";
import { itemRow, openSheet, openTab } from "./support/sheet.ts";
import { addCreature, expectState, target } from "./support/world.ts";

const gear = (name: string, system: object) => ({ name, type: "gear", system });
const use = (sheet, name: string, modifiers = []) =>
  itemRow(sheet, name).locator('[data-action="useItem"]').click({ modifiers });

async function equipped(table, items: object[], life = 60) {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const ana = await addCreature(gm, {
    name: "Ana",
    player,
    at: [1, 1],
    items,
    system: { life: { value: life, max: 60 } },
  });
  const club = weapon("Club", { type: "blunt", formula: "10" });
  const orc = await addCreature(gm, { name: "Orc", at: [2, 1], items: [club], system: { defence: "block" } });
  return { gm, player, ana, orc, sheet: await openSheet(player, ana) };
}

test("armour and shields count while equipped and whole; what breaks shows on the sheet until mended @node", async ({
  table,
}) => {
  const { gm, player, ana, orc, sheet } = await equipped(table, [
    gear("Mail", { protection: 2 }),
    gear("Shield", { blockBonus: 3 }),
  ]);
  let life = 60;
  const suffer = async (answer: string, damage: number, critical?: string) => {
    const card = await attack(gm, { by: orc, with: "Club", at: [ana], dice: faces("d20: 20") });
    await defence(lastCard(player), answer).click();
    if (critical) await card.getByRole("button", { name: critical }).click();
    await expectState(player, ana, { life: (life -= damage) });
  };
  await suffer("block", 10 - (1 + 3) - 2);
  await expect(line(lastCard(player), "Step.protection")).toHaveText("−2");

  await openTab(sheet, "gear");
  await itemRow(sheet, "Shield").getByRole("switch").click();
  await expect(itemRow(sheet, "Shield").getByRole("switch")).not.toBeChecked();
  await suffer("block", 10 - 1 - 2);

  await suffer("none", 10 - 2, "Break: Mail");
  await suffer("block", 10 - 1);
  await itemRow(sheet, "Mail").locator('[data-action="mendItem"]').click();
  await expectState(gm, ana, { items: expect.arrayContaining(["1 Mail"]) });

  await suffer("none", 10 - 2, "Break an arm");
  await expect(sheet.locator(".chips .wound")).toContainText("Broken: Arm");
  await sheet.locator('[data-action="mendWound"]').click();
  await expectState(gm, ana, { wounds: [] });
});

test("a Shift-click on the sheet shoots and spends an arrow, and undo puts it back @node", async ({ table }) => {
  const { gm, player, ana, orc, sheet } = await equipped(table, [
    weapon("Bow", { type: "piercing", formula: "1d6" }, { range: { key: "shot" }, ammunition: "arrow" }),
    gear("Arrows", { identifier: "arrow", quantity: 2 }),
  ]);
  await target(player, orc);
  await forceDice(gm, faces("d6: 5"));
  await use(sheet, "Bow", ["Shift"]);
  await expectState(player, orc, { life: 6 });
  await expect(line(lastCard(player), "quantity")).toHaveText("2 → 1");
  await expectState(player, ana, { items: expect.arrayContaining(["1 Arrows"]) });

  await lastCard(gm).locator('[data-escala="undo"]').click();
  await expectState(player, ana, { items: expect.arrayContaining(["2 Arrows"]) });
  await expectState(player, orc, { life: 10 });
});

test("the last potion's card keeps its numbers, and can be undone, once the potion is deleted @node", async ({
  table,
}) => {
  const potion = gear("Potion", { use: "healing", healing: { formula: "2d4" } });
  const { gm, player, ana, sheet } = await equipped(table, [potion], 20);
  await openTab(sheet, "gear");
  await forceDice(gm, faces("d4: 3 4"));
  await use(sheet, "Potion", ["Shift"]);
  await expectState(player, ana, { life: 27, items: ["0 Potion"] });

  await player.evaluate(async (uuid) => {
    await fromUuidSync(uuid).items.getName("Potion").delete();
  }, ana);
  await table.reload(player);
  await expect(lastCard(player)).toHaveText(/Potion.*Restores Life\s+7\s+2d4.*20 → 27.*1 → 0/s);
  await lastCard(player).locator('[data-escala="undo"]').click();
  await expectState(gm, ana, { life: 20, items: [] });
});

test("a player heals and cures a friend whom they do not own, and only the GM can undo it @node", async ({ table }) => {
  const mend = power("Mend", { use: "healing", cures: ["bleeding"], cost: { amount: 3 }, healing: { formula: "1d8" } });
  const { gm, player, ana, sheet } = await equipped(table, [mend], 20);
  const bia = await addCreature(gm, { name: "Bia", player: gm, at: [1, 2], system: { life: { value: 1 } } });
  await giveCondition(gm, bia, "bleeding");
  await target(player, bia);
  await use(sheet, "Mend");
  const dialog = player.locator(".escala-use-dialog");
  await expect(dialog.locator(".pills li")).toHaveText(["Action", "3 Mana"]);
  await expect(dialog.getByRole("checkbox", { name: "Ana" })).not.toBeChecked();
  await dialog.getByRole("checkbox", { name: "Bia" }).uncheck();
  await expect(dialog.locator(".prompt-status")).toHaveText("Tick who it is used on.");
  await dialog.getByRole("checkbox", { name: "Bia" }).check();
  await forceDice(gm, faces("d8: 6"));
  await confirm(player);

  await expectState(player, bia, { life: 7, conditions: [] });
  await expectState(player, ana, { life: 20, mana: 7 });
  await expect(lastCard(player).locator('[data-escala="undo"]')).toHaveCount(0);
  await lastCard(gm).locator('[data-escala="undo"]').click();
  await expectState(player, bia, { life: 1, conditions: ["bleeding"] });
  await expectState(player, ana, { mana: 10 });
});
