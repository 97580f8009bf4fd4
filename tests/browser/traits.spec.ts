import { confirm, faces, press, trackerRow } from "./support/combat.ts";
import { attack, defence, lastCard, line, power, weapon } from "./support/fight.ts";
import { expect, forceDice, test } from "./support/index.ts";
import { expectPresentable, LOOKS } from "./support/look.ts";
import { effectOn, enter, expectStored, field, itemRow, openSheet, openTab } from "./support/sheet.ts";
import { addCreature, expectState, setSetting, startFight, target } from "./support/world.ts";

const TORCH = weapon("Torch", { type: "burning", formula: "4" });

test("a monster's nature is set on its sheet, and reaches a player's odds only once a card has named it @node", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  await setSetting(gm, "npcOdds", "always");
  const ana = await addCreature(gm, { name: "Ana", player, at: [1, 1], items: [TORCH] });
  const imp = await addCreature(gm, { name: "Imp", at: [2, 1], system: { defence: "dodge" } });
  const sheet = await openSheet(gm, imp);
  await expect(sheet.locator(".nature-in-brief")).toHaveCount(0);
  await openTab(sheet, "effects");
  await field(sheet, "against.burning").selectOption("resistant");
  await sheet.locator(".immunities select").selectOption("own:poisoned");
  await sheet.locator('[data-action="addImmunity"]').click();
  await expect(sheet.locator(".nature-in-brief p")).toHaveText(["Immune: Poisoned", "Resistant: Burning"]);

  await startFight(gm, [ana, imp]);
  await table.driver.openSidebar(player, "combat");
  await target(player, imp);
  const odds = trackerRow(player, "Ana").locator(".entry", { hasText: "Torch" }).locator(".figures");
  await expect(odds).toHaveText("48% · 2.1");
  await table.driver.openSidebar(player, "chat");
  const card = await attack(gm, { from: player, by: ana, with: "Torch", at: [imp], dice: faces("d20: 15 2") });
  await expect(line(card, "Nature.against")).toHaveText("×½");
  await expect(odds).toHaveText("48% · 1.1");
});

test("a trait's nature is listed by kind, and keeps its bearer out of an ambush @node", async ({ table }) => {
  const gm = await table.join("gm", { lang: "pt-BR" });
  const changes = [
    effectOn("against.piercing", "resistant", 5),
    effectOn("immunities", "bleeding"),
    effectOn("stride", 0.5, 1),
    effectOn("against.cutting", "resistant", 5),
    effectOn("immunities", "unaware"),
  ].flatMap((effect) => effect.changes);
  const items = [{ name: "Ossos", type: "trait", effects: [{ name: "Ossos", changes }] }];
  const guard = await addCreature(gm, { name: "Vigia", at: [1, 1], items, system: { immunities: ["own:gone"] } });
  const rat = await addCreature(gm, { name: "Rato", at: [2, 1] });
  const effects = await openTab(await openSheet(gm, guard), "effects");
  await expect(effects.locator('[data-key="effects"] .row small')).toHaveText(
    "Deslocamento × 0,5 · Resistente: Perfuração, Corte · Imune: Sangrando, Desprevenido",
  );
  await expect(effects.locator('[data-key="own:gone"]')).toHaveText("Imune: Uma condição excluída");

  await startFight(gm, [await addCreature(gm, { name: "Ana", player: gm, at: [3, 1] }), guard, rat]);
  await table.driver.openSidebar(gm, "combat");
  await gm.locator(".escala-ambush-button").click();
  await expect(gm.locator(".escala-prompt li")).toHaveText(["Vigia nunca fica desprevenido", "Rato"]);
  await confirm(gm);
  await expectState(gm, rat, { conditions: ["unaware"] });
  await expect(lastCard(gm), "the card would tell the players").not.toContainText("Vigia");
});

test("a power is given its own way of being resisted on its sheet, and a player cancels it @node", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const ana = await addCreature(gm, { name: "Ana", player, at: [1, 1], scores: { will: 5 } });
  const items = [power("Wail", { use: "effect", hostile: true, inflicts: "prone" })];
  const ghost = await addCreature(gm, { name: "Ghost", at: [2, 1], items });
  const sheet = await openSheet(gm, await gm.evaluate((id) => fromUuidSync(id).items.getName("Wail").uuid, ghost));
  await sheet.locator('[data-extra="resisting"]').click();
  await field(sheet, "resisting.resist").selectOption("cancels");
  await field(sheet, "resisting.attribute").selectOption("will");
  await field(sheet, "resisting.undodgeable").click();
  await expect(sheet).toContainText("Cannot be dodged. Will cancels it.");

  await attack(gm, { by: ghost, with: "Wail", at: [ana], dice: faces("d20: 12 7") });
  const card = player.locator("#sidebar .chat-log .escala-card").last();
  await expect(card.locator('[data-escala="defend"]')).toContainText(["Resist (Will)", "No defence"]);
  await press(table, defence(card, "resist"));
  await expect(card.locator(".result")).toContainText("Resisted");
  await expectState(gm, ana, { conditions: [] });
});

test("a player's limited power is counted on the sheet and in the tracker, recharges, and is ambushed @full", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const items = [power("Rally", { use: "healing", uses: { per: "recharge" } })];
  const ana = await addCreature(gm, { name: "Ana", player, at: [1, 1], items });
  const orc = await addCreature(gm, { name: "Orc", at: [2, 1], items: [TORCH] });
  await startFight(gm, [orc, ana]);
  for (const page of [gm, player]) await table.driver.openSidebar(page, "combat");
  await expect(player.locator(".escala-ambush-button")).toHaveCount(0);
  await gm.locator(".escala-ambush-button").click();
  await gm.getByLabel("The party").check();
  await confirm(gm);
  await expectState(player, ana, { conditions: ["unaware"] });
  await table.driver.openSidebar(gm, "chat");
  await attack(gm, { by: orc, with: "Torch", at: [ana], dice: faces("d20: 5") });
  await expectState(player, ana, { life: 6 });

  const count = itemRow(await openSheet(player, ana), "Rally").locator(".uses");
  await trackerRow(player, "Ana").locator("[data-uses]").click();
  await expect(count).toHaveText("0/1");
  await forceDice(gm, faces("d6: 5"));
  await gm.evaluate(() => game.combat.update({ round: 2, turn: 1 }).then(() => {}));
  await expect(count).toHaveText("1/1");
  await expectState(player, ana, { conditions: [] });
  await table.driver.openSidebar(gm, "combat");
  await expect(gm.locator(".escala-ambush-button")).toBeHidden();
});

test("a limit is typed on the item sheet, and a spent power warns before it is used @node", async ({ table }) => {
  const gm = await table.join("gm");
  const ana = await addCreature(gm, { name: "Ana", player: gm, items: [power("Mend", { use: "healing" })] });
  const mend = await gm.evaluate((id) => fromUuidSync(id).items.getName("Mend").uuid, ana);
  const sheet = await openSheet(gm, mend);
  await sheet.locator('[data-extra="uses"]').click();
  await field(sheet, "uses.per").selectOption("sleep");
  await enter(field(sheet, "uses.max"), "2");
  await expectStored(gm, mend, "uses.max", 2);
  const row = itemRow(await openSheet(gm, ana), "Mend");
  for (const left of ["1/2", "0/2"]) {
    await row.locator(".uses").click();
    await expect(row.locator(".uses")).toHaveText(left);
  }
  await row.locator('[data-action="useItem"]').click();
  await expect(gm.locator(".escala-prompt")).toContainText("Mend has no use left.");
});

for (const look of LOOKS) {
  test(`a creature's nature and the ambush are legible and accessible (${look.lang}, ${look.theme}) @full`, async ({
    table,
  }) => {
    const gm = await table.join("gm", look);
    const system = { against: { blunt: "vulnerable" }, immunities: ["bleeding"], noVitals: true };
    const items = [power("Wail", { uses: { per: "fight" } })];
    const pair = [
      await addCreature(gm, { name: "Imp", at: [1, 1] }),
      await addCreature(gm, { name: "Skeleton", at: [2, 1], system, items }),
    ];
    await startFight(gm, pair);
    const sheet = await openSheet(gm, pair[1]);
    await openTab(sheet, "effects");
    await expectPresentable(sheet.locator(".nature"));
    await table.driver.openSidebar(gm, "combat");
    await gm.locator(".escala-ambush-button").click();
    await expectPresentable(gm.locator(".escala-prompt"));
  });
}
