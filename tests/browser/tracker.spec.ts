import { confirm, expectLeft, faces, giveCondition, nextRound, press, trackerRow } from "./support/combat.ts";
import { attack, defence, lastCard, power, weapon } from "./support/fight.ts";
import { expect, test } from "./support/index.ts";
import { addCreature, cards, expectState, setSetting, startFight, useItem } from "./support/world.ts";

const CLUB = weapon("Club", { type: "blunt", formula: "3" });
const POWERS = ["action", "extra", "full", "reaction"].map((action) =>
  power(action, { action, use: "none", cost: { amount: 1 } }),
);

async function skirmish(table) {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const ana = await addCreature(gm, { name: "Ana", player, at: [1, 1], items: [CLUB, ...POWERS] });
  const orc = await addCreature(gm, { name: "Orc", at: [2, 1], items: [CLUB], system: { defence: "block" } });
  await startFight(gm, [ana, orc]);
  await player.waitForFunction(() => game.combat?.started);
  return { gm, player, ana, orc };
}

test("an attack spends the action, a click corrects the count, and a new round gives all back @full", async ({
  table,
}) => {
  const { gm, player, ana, orc } = await skirmish(table);
  await attack(gm, { from: player, by: ana, with: "Club", at: [orc], dice: [] });
  for (const page of [gm, player]) {
    await table.driver.openSidebar(page, "combat");
    await expectLeft(page, "Ana", 0, 1);
  }

  const count = (name: string, part: string) => trackerRow(player, name).locator(`[data-part="${part}"]`);
  await count("Ana", "actions").click();
  await expectLeft(gm, "Ana", 1, 2);
  await count("Ana", "moves").press("Enter");
  await expectLeft(player, "Ana", 1, 1);
  await count("Ana", "moves").click();
  await expectLeft(player, "Ana", 0, 0);
  await expect(count("Orc", "actions")).toBeDisabled();

  await nextRound(gm);
  await expectLeft(player, "Ana", 1, 2);
  await setSetting(gm, "ruleset", "battle");
  await expectLeft(player, "Ana", 1, 1);
});

test("life and conditions show to those who may know them @node", async ({ table }) => {
  const { gm, player, ana, orc } = await skirmish(table);
  for (const uuid of [ana, orc]) await giveCondition(gm, uuid, "bleeding", { amount: 2 });
  for (const page of [gm, player]) await table.driver.openSidebar(page, "combat");
  await expect(trackerRow(gm, "Orc").locator(".escala-status")).toHaveText(/10\/10.*Bleeding, 2 a round/s);
  await expect(trackerRow(player, "Ana").locator(".escala-status")).toHaveText(/10\/10.*Bleeding, 2 a round/s);
  await expect(trackerRow(player, "Orc").locator(".life, .condition, .grants")).toHaveCount(0);
  await giveCondition(gm, orc, "fallen");
  await expect(trackerRow(player, "Orc").locator(".condition")).toHaveText(["Fallen"]);

  await setSetting(gm, "npcOdds", "always");
  await expect(trackerRow(player, "Orc").locator(".life")).toContainText("10/10");
});

test("breaking the turn's order warns and goes on; the GM gives another action or turn @node", async ({ table }) => {
  const { gm, player, ana } = await skirmish(table);
  let mana = 10;
  const use = async (name: string, warning?: string) => {
    await useItem(player, ana, name);
    if (warning) {
      await expect(player.locator(".escala-prompt .notice.warning")).toHaveText(warning);
      await expect(player.locator(".escala-prompt [type=submit]")).toHaveText("Do it anyway");
      await confirm(player);
    }
    await expectState(player, ana, { mana: --mana });
  };
  await table.driver.openSidebar(gm, "combat");
  await use("extra");
  await expectLeft(gm, "Ana", 1, 2);
  await use("extra", "Each extra action can be used once a round.");

  await nextRound(gm);
  await expectLeft(player, "Ana", 1, 2);
  await player.waitForFunction(() => game.combat.round === 2);
  await use("action");
  await use("extra", "Extra actions come before the action.");
  await use("reaction");
  await trackerRow(gm, "Ana").getByRole("button", { name: "Give another turn" }).click();
  await expect(lastCard(player)).toContainText("Another turn this round");
  await expectLeft(gm, "Ana", 1, 3);
  await press(table, lastCard(gm).locator('[data-escala="undo"]'));
  await expectState(player, ana, { mana });
  await expectLeft(player, "Ana", 0, 1);
  await use("full", "This takes the whole turn, and Ana has already used part of it.");

  await nextRound(gm);
  await table.driver.nextTurn(gm);
  await player.waitForFunction(() => game.combat.round === 3 && game.combat.turn === 1);
  await use("full", "It is not Ana's turn.");
  await expectLeft(gm, "Ana", 0, 0);
  await trackerRow(gm, "Ana").getByRole("button", { name: "Give another action" }).click();
  await expectLeft(player, "Ana", 1, 1);
  await use("action");
  await giveCondition(gm, ana, "paralysed");
  await expectState(player, ana, { conditions: ["paralysed"] });
  await use("reaction", "Ana is helpless and cannot act.");
});

test("an attack that is answered in the next round leaves that round's action @node", async ({ table }) => {
  const { gm, player, ana, orc } = await skirmish(table);
  await table.driver.nextTurn(gm);
  await table.driver.openSidebar(gm, "chat");
  await attack(gm, { by: orc, with: "Club", at: [ana], dice: faces("d20: 10") });
  await table.driver.nextTurn(gm);
  await defence(lastCard(player), "none").click();
  await expectState(gm, ana, { life: 7 });
  expect(await gm.evaluate((uuid) => fromUuidSync(uuid).system.turn.actions, orc)).toBe(0);
  await expectLeft(gm, "Orc", 1, 2);
});

test("a turn change renders the tracker once and writes to no creature; only the GM ends the combat @node", async ({
  table,
}) => {
  const { gm, player } = await skirmish(table);
  for (const page of [gm, player]) {
    await table.driver.openSidebar(page, "combat");
    await expectLeft(page, "Orc", 1, 2);
    await page.evaluate(() => {
      globalThis.seen = [];
      for (const hook of ["renderCombatTracker", "updateActor", "updateCombatant"])
        Hooks.on(hook, () => seen.push(hook));
    });
  }
  for (const [page, name] of [
    [player, "Orc"],
    [gm, "Ana"],
  ]) {
    await table.driver.nextTurn(page);
    for (const viewer of [gm, player]) await expect(trackerRow(viewer, name)).toHaveClass(/active/);
  }

  await player.evaluate(async () => {
    await game.combat.endCombat();
  });
  await expect(table.driver.notifications(player).last()).toContainText("Only the GM ends a combat.");
  for (const page of [gm, player])
    expect(await page.evaluate(() => seen)).toEqual(["renderCombatTracker", "renderCombatTracker"]);
  await expect(cards(gm)).toHaveCount(0);
});
