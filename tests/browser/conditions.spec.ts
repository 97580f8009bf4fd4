import {
  confirm,
  endFight,
  expectLeft,
  faces,
  giveCondition,
  nextRound,
  press,
  settled,
  trackerRow,
  turnOrder,
} from "./support/combat.ts";
import { attack, defence, lastCard, line, power, weapon } from "./support/fight.ts";
import { expect, forceDice, test } from "./support/index.ts";
import { enter, openSheet, openTab } from "./support/sheet.ts";
import { addCreature, cards, expectState, startFight, stateOf, useItem } from "./support/world.ts";

const STURDY = { life: { value: 30, max: 30 } };
const SPEAR = weapon("Spear", { type: "piercing", formula: "8", bleeds: true });

/** The orc acts first, and Ana ends the round. */
async function fight(table, { items = [], token = {} } = {}) {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const ana = await addCreature(gm, { name: "Ana", player, at: [1, 1], system: STURDY, items: [SPEAR, ...items] });
  const system = { ...STURDY, defence: "dodge" };
  const orc = await addCreature(gm, { name: "Orc", at: [2, 1], system, items: [SPEAR, ...items], token });
  await startFight(gm, [orc, ana]);
  await player.waitForFunction(() => game.combat?.started);
  return { gm, player, ana, orc, next: (page = gm) => table.driver.nextTurn(page) };
}

test("a plain player defends, hits an NPC and ends the round's last turn, and both wounds tick @node @v13", async ({
  table,
}) => {
  const { gm, player, ana, orc, next } = await fight(table);
  await attack(gm, { by: orc, with: "Spear", at: [ana], dice: faces("d20: 15 2") });
  await defence(lastCard(player), "dodge").click();
  await expectState(player, ana, { life: 22, amounts: { bleeding: 2 } });
  await next();
  await expectState(player, ana, { life: 20 });
  await expect(lastCard(player).locator(".card-title")).toHaveText("Conditions, round 1");

  await attack(gm, { from: player, by: ana, with: "Spear", at: [orc], dice: faces("d20: 15 2") });
  await expectState(player, orc, { life: 22, amounts: { bleeding: 2 } });
  await next(player);
  await expectState(player, orc, { life: 20 });
  await expect(line(lastCard(gm), "life")).toHaveText("22 → 20");
  await expect(table.driver.notifications(player).filter({ hasNotText: "Ana's turn" })).toHaveCount(0);
});

test("with no GM a defence waits and turns go on; both are made up for when one joins @node", async ({ table }) => {
  const { gm, player, ana, orc, next } = await fight(table);
  await giveCondition(gm, orc, "onFire", { amount: 3 });
  await attack(gm, { by: orc, with: "Spear", at: [ana], dice: [] });
  await next();
  await table.leave(gm);
  await player.waitForFunction(() => !game.users.activeGM);
  await defence(lastCard(player), "block").click();
  await expect(lastCard(player).locator('[data-notice="noGM"]')).toBeVisible();
  await next(player);
  expect([(await stateOf(player, ana)).life, (await stateOf(player, orc)).life]).toEqual([30, 30]);

  const second = await table.join("gm2");
  await expectState(player, ana, { life: 23 });
  await expectState(player, orc, { life: 27 });
  await next(second);
  await expectState(player, ana, { life: 22 });
});

test("with two GMs and a second tab of one, each tick, ending and message happens once @full", async ({ table }) => {
  const { gm, player, ana, next } = await fight(table);
  const gms = [gm, await table.join("gm"), await table.join("gm2")];
  await giveCondition(gm, ana, "bleeding", { amount: 2 });
  await giveCondition(gm, ana, "paralysed", { rounds: 1 });
  await next(gms[2]);
  await expectState(player, ana, { life: 28, rounds: { paralysed: 0 } });
  await next(player);
  await expectState(player, ana, { conditions: ["bleeding"] });
  await settled(ana, ...gms, player);
  for (const page of [...gms, player]) {
    await expect(cards(page)).toHaveText([/Bleeding/, /Ended: Paralysed/]);
    await expectState(page, ana, { life: 28 });
  }
});

test("going back a turn and forward again ticks nothing twice, and skipped rounds are counted @node", async ({
  table,
}) => {
  const { gm, player, ana, next } = await fight(table);
  await giveCondition(gm, ana, "corroding", { amount: 2, rounds: 3 });
  await next();
  await expectState(player, ana, { life: 28, rounds: { corroding: 2 } });
  await next();
  await table.driver.previousTurn(gm);
  await table.driver.previousTurn(gm);
  await next();
  await settled(ana, gm);
  expect(await stateOf(gm, ana)).toMatchObject({ life: 28, rounds: { corroding: 2 } });
  await expect(cards(player)).toHaveCount(1);

  await gm.evaluate(async () => {
    await game.combat.update({ round: 9, turn: 0 });
  });
  await expectState(player, ana, { life: 24, conditions: [] });
  await expect(lastCard(player)).toContainText("Corroding, 2 rounds");
});

test("three conditions tick together, undo leaves them be, and the GM is told of them at the end @node", async ({
  table,
}) => {
  const { gm, player, ana, next } = await fight(table);
  await giveCondition(gm, ana, "bleeding", { amount: 1 });
  await giveCondition(gm, ana, "onFire", { amount: 2 });
  await giveCondition(gm, ana, "corroding", { amount: 4, rounds: 3 });
  await next();
  await expectState(player, ana, { life: 23 });
  await expect(line(lastCard(player), "Tick.one")).toHaveText(["−1", "−2", "−4"]);
  await lastCard(player).locator('[data-escala="undo"]').click();
  await expectState(gm, ana, { life: 30, conditions: ["bleeding", "corroding", "onFire"], rounds: { corroding: 2 } });

  await giveCondition(gm, ana, "wet");
  await expectState(player, ana, { conditions: ["bleeding", "corroding", "wet"] });
  await endFight(gm);
  await expect(lastCard(gm)).toHaveText(/The combat is over.*Bleeding: 1 a round.*Corroding: 4 a round/s);
  await expect(cards(player)).toHaveCount(1);
});

test("an effect of one round ends as its bearer's next turn begins, given before or after they act @node", async ({
  table,
}) => {
  const ward = power("Ward", { action: "reaction", use: "protection", ward: 3, rounds: 1 });
  const { gm, player, ana, next } = await fight(table, { items: [ward] });
  const expectArmour = (armour: number) =>
    expect.poll(() => player.evaluate((uuid) => fromUuidSync(uuid).system.armour, ana)).toBe(armour);
  await useItem(player, ana, "Ward");
  await expectArmour(3);
  await next();
  await expectArmour(0);

  await useItem(player, ana, "Ward");
  await expectArmour(3);
  await next();
  await settled(ana, gm);
  await expectArmour(3);
  await next();
  await expectArmour(0);
  await expect(lastCard(player)).toContainText("Ended: Ward");
});

test("a bonus counts once, is renewed and not stacked, stops when it expires, and a private roll stays so @node @v13", async ({
  table,
}) => {
  const changes = [{ key: "system.attributes.strength.value", mode: 2, value: "2" }];
  const might = power("Might", { action: "reaction", use: "effect", rounds: 2 }, [
    { name: "Mighty", transfer: false, changes },
  ]);
  const { gm, player, ana, next } = await fight(table, { items: [might] });
  const other = await table.join("player2");
  const expectStrength = async (total: string) => {
    await forceDice(player, faces("d20: 10"));
    await player.evaluate(async (uuid) => {
      await fromUuidSync(uuid).rollAttribute("strength", { fast: true, visibility: "gm" });
    }, ana);
    for (const page of [gm, player]) await expect(lastCard(page).locator(".total")).toHaveText(total);
  };
  await useItem(player, ana, "Might");
  await expectState(player, ana, { rounds: { Mighty: 2 } });
  await next();
  await expectState(player, ana, { rounds: { Mighty: 1 } });
  await useItem(player, ana, "Might");
  await expectState(player, ana, { rounds: { Mighty: 2 } });
  await expectStrength("12");

  await gm.evaluate(async () => {
    await game.combat.update({ round: 3 });
  });
  await expect.poll(async () => (await stateOf(player, ana)).rounds).toEqual({});
  await expectStrength("10");
  await expect(cards(other).locator(".card-title")).toHaveText(["Might", "Might", "Conditions, round 3"]);
});

test("a hidden NPC's initiative, attack and ticks show players no name, portrait or life @node", async ({ table }) => {
  const { gm, player, ana, orc } = await fight(table, { token: { hidden: true } });
  await gm.evaluate(async (uuid) => {
    await fromUuidSync(uuid).update({ img: "icons/svg/skull.svg" });
  }, orc);
  await giveCondition(gm, orc, "bleeding", { amount: 7 });
  await gm.evaluate(async () => {
    await game.combat.rollInitiative(game.combat.combatant.id);
    await game.combat.update({ round: 2, turn: game.combat.turns.findIndex(({ hidden }) => hidden) });
  });
  await expectState(gm, orc, { life: 23 });
  await attack(gm, { by: orc, with: "Spear", at: [ana], dice: [] });
  await expect(cards(gm).locator(".card-title")).toHaveText(["Initiative", "Conditions, round 2", "Spear"]);

  await expect(cards(player).locator(".card-title")).toHaveText(["Attack"]);
  const chat = await player.locator("#sidebar .chat-log").innerHTML();
  const tracker = await table.driver.openSidebar(player, "combat");
  await expect(turnOrder(player)).toHaveText(["Ana"]);
  expect(chat + (await tracker.innerHTML())).not.toMatch(/Orc|skull\.svg|23\/30|→/);
});

test("remedies spend the action or the move, from the tracker and the sheet, on oneself or a friend @full", async ({
  table,
}) => {
  const { gm, player, ana, orc, next } = await fight(table);
  const bia = await addCreature(gm, { name: "Bia", player: gm, at: [1, 2] });
  await gm.evaluate(async (uuid) => {
    await fromUuidSync(uuid).rollInitiative({ createCombatants: true });
  }, bia);
  await next();
  for (const key of ["onFire", "prone"]) await giveCondition(gm, ana, key);
  await giveCondition(gm, bia, "bleeding");

  await table.driver.openSidebar(player, "combat");
  await trackerRow(player, "Bia").getByRole("button", { name: "Staunch" }).click();
  await expectState(gm, bia, { conditions: [] });
  await expectLeft(player, "Ana", 0, 1);
  await trackerRow(player, "Ana").getByRole("button", { name: "Stand up", exact: true }).click();
  await expectLeft(player, "Ana", 0, 0);

  const sheet = await openSheet(player, ana);
  await sheet.getByRole("button", { name: "Put out" }).click();
  await expect(player.locator(".escala-prompt")).toContainText("Ana has no action left this round.");
  await confirm(player);
  await expectState(gm, ana, { conditions: [] });
  await press(table, lastCard(player).locator('[data-escala="undo"]'));
  await expectState(gm, ana, { conditions: ["onFire"] });

  await endFight(gm);
  await giveCondition(gm, ana, "grappled", { source: orc });
  await player.waitForFunction(() => !game.combat);
  await forceDice(gm, faces("d20: 10 10 11 10"));
  await sheet.getByRole("button", { name: "Break free" }).click();
  await expect(lastCard(player)).toContainText("Still held");
  await sheet.getByRole("button", { name: "Break free" }).click();
  await expectState(gm, ana, { conditions: ["onFire"] });
});

test("a condition is given, tuned and removed on the sheet, and links to its rule @node", async ({ table }) => {
  const { gm, player, ana, next } = await fight(table);
  const sheet = await openSheet(player, ana);
  const block = (await openTab(sheet, "effects")).locator('[data-key="conditions"]');
  await block.locator("select").selectOption("bleeding");
  await block.locator('[data-action="addCondition"]').click();
  await enter(block.locator('[data-field="amount"]'), "4");
  await expectState(player, ana, { amounts: { bleeding: 4 } });
  await enter(block.locator('[data-field="rounds"]'), "3");
  await expectState(gm, ana, { rounds: { bleeding: 3 } });
  await next();
  await expectState(player, ana, { life: 26 });
  await expect(sheet.locator(".chips")).toContainText("4 a round, 2 rounds left");

  await block.locator('[data-action="removeCondition"]').click();
  await expectState(gm, ana, { conditions: [] });
  await nextRound(gm);
  await next();
  await settled(ana, gm);
  expect((await stateOf(gm, ana)).life).toBe(26);
  await lastCard(player).locator('[data-line="Tick.one"] .rule-link').click();
  await expect(player.locator(".application", { hasText: "until staunched" }).last()).toBeVisible();
});

test("a friend, and never the enemy who is up, tends the helpless @node", async ({ table }) => {
  const { gm, player, next } = await fight(table);
  const bia = await addCreature(gm, { name: "Bia", player, at: [1, 2] });
  await gm.evaluate(async (uuid) => {
    await fromUuidSync(uuid).rollInitiative({ createCombatants: true });
  }, bia);
  for (const key of ["paralysed", "bleeding"]) await giveCondition(gm, bia, key);
  await table.driver.openSidebar(gm, "combat");
  const staunch = trackerRow(gm, "Bia").getByRole("button", { name: "Staunch" });
  await staunch.click();
  await expect(gm.locator(".escala-prompt")).toContainText("Bia is helpless and cannot act.");
  await table.driver.closeWindows(gm);

  await next();
  await staunch.click();
  await expectState(player, bia, { conditions: ["paralysed"] });
  await expectLeft(gm, "Ana", 0, 1);
});
