import { endFight, faces, press, turnOrder } from "./support/combat.ts";
import { attack, defence, lastCard, weapon } from "./support/fight.ts";
import { expect, forceDice, test, unusedDice } from "./support/index.ts";
import { enter, field, itemRow, openSheet } from "./support/sheet.ts";
import { addCreature, expectState, setSetting, target } from "./support/world.ts";

const SCORES = { strength: 7, dexterity: 5, agility: 4, constitution: 10, will: 10 };

/** Iara's weapon rolls 1d6+1. The ogre is one size larger, has 12 life and no bonuses, dodges, and deals 2d6. */
const EVENINGS = {
  complete: {
    typed: { ...SCORES, speed: 3 },
    pools: { life: 20, energy: 20, mana: 10 },
    check: ["d20: 13", /20\s+Success\s+Difficulty 20/],
    initiative: ["d20: 15", "d20: 5", [18, 5]],
    wound: ["d20: 12 3, d6: 5", { life: 6 }],
    // 12 and 1 for impact, less 2d4+1 and 1 for being smaller.
    blow: ["d6: 6 6, d4: 2 2", ["block"], { life: 13 }],
    finish: ["d20: 12 3, d6: 6, d10: 4", ["Rob"], { money: 7 }],
    // 2 points bring life to 80%, 3 are spare, and full energy gives 2 more.
    rest: ["d8: 5", { life: 16, energy: 16, mana: 8, motivation: 5 }],
  },
  numbers: {
    typed: SCORES,
    pools: { life: 20, energy: 20, mana: 20 },
    check: ["d8: 8", /15\s+Critical success\s+Difficulty 15/],
    initiative: ["d6: 5", "d4: 2", [9, 2]],
    wound: ["d8: 4, d4: 3, d6: 5", { life: 6 }],
    blow: ["d6: 6 6, d4: 1 1", ["block"], { life: 11 }],
    finish: ["d8: 2, d4: 4, d6: 6", [], { courage: 0 }],
    rest: ["", { life: 20, energy: 20, mana: 20, motivation: 0 }],
  },
  combat: {
    typed: { ...SCORES, speed: 3 },
    pools: { life: 20, energy: 20, mana: 10 },
    check: ["d20: 12", /19\s+Failure\s+Difficulty 20/],
    initiative: ["d20: 15", "d20: 5", [18, 5]],
    wound: ["d20: 12 3, d6: 5", { life: 6 }],
    // Size counts for nothing here: 15 beats 14, for a plain 12.
    blow: ["d20: 15 10, d6: 6 6", ["dodge"], { life: 8 }],
    finish: ["d20: 12 3, d6: 6", ["Mercy"], { courage: 1 }],
    rest: ["", { life: 20, energy: 20, mana: 10, motivation: 0 }],
  },
  battle: {
    typed: { strength: 2, dexterity: 1, constitution: 2 },
    pools: { life: 20, energy: 20, mana: 10 },
    check: ["d20: 13", /15\s+Success\s+Difficulty 15/],
    initiative: ["d20: 15", "d20: 5", [16, 5]],
    // The ogre pays to escape and to resist, and halves the 6.
    wound: ["d20: 12 3 15, d6: 5", { life: 9, energy: 8 }],
    blow: ["d20: 15 2 13, d6: 6 6", ["dodge", "resist"], { life: 14, energy: 20 }],
    finish: ["d20: 20 3 2, d6: 6", ["Double the damage"], { courage: 0 }],
    rest: ["d8: 5", { life: 16, energy: 16, mana: 8, motivation: 6 }],
  },
};

/** The GM creates the character and hands it over; its player fills in the sheet and adds a weapon. */
async function makeIara(table, gm, player, typed: Record<string, number>) {
  await setSetting(gm, "growth", { opensBuilder: false });
  const uuid = await table.driver.createActor(gm, { name: "Iara", type: "character" });
  await table.driver.closeWindows(gm);
  await gm.evaluate(
    async ([id, owner]) => {
      await fromUuidSync(id).update({ ownership: { [owner]: 3 } });
    },
    [uuid, await player.evaluate(() => game.user.id)],
  );
  await table.driver.dragToMap(gm, { name: "Iara" }, { x: 250, y: 250 });
  await player.waitForFunction((id) => fromUuidSync(id)?.getActiveTokens().length, uuid);
  const sheet = await openSheet(player, uuid);
  for (const [key, value] of Object.entries(typed)) {
    await enter(field(sheet, `attributes.${key}.value`), String(value));
    await player.waitForFunction(([id, name]) => fromUuidSync(id).system.attributes[name].value > 0, [uuid, key]);
  }
  await sheet.getByRole("button", { name: "New weapon" }).click();
  const name = await player.waitForFunction(
    (id) => fromUuidSync(id).items.find((item) => item.sheet.rendered)?.name,
    uuid,
  );
  await player.evaluate(async (id) => {
    await fromUuidSync(id).items.contents[0].sheet.close();
  }, uuid);
  return { iara: uuid, sheet, blade: itemRow(sheet, await name.jsonValue()).locator('[data-action="useItem"]') };
}

for (const [ruleset, { typed, pools, check, initiative, wound, blow, finish, rest }] of Object.entries(EVENINGS)) {
  test(`an evening of ${ruleset}: a character, a check, a fight, a defeat and a rest @full`, async ({ table }) => {
    test.slow();
    const gm = await table.join("gm");
    await setSetting(gm, "ruleset", ruleset);
    const player = await table.join("player");
    const { iara, sheet, blade } = await makeIara(table, gm, player, typed);
    await expectState(gm, iara, pools);
    const roll = async (button, roller, dice: string) => {
      await forceDice(roller, faces(dice));
      await button.click({ modifiers: ["Shift"] });
    };

    await roll(sheet.locator('[data-action="rollAttribute"][data-attribute="strength"]'), player, check[0]);
    await expect(lastCard(gm).locator(".result")).toHaveText(check[1]);

    const ogre = await addCreature(gm, {
      name: "Ogre",
      at: [3, 2],
      system: { size: "large", life: { value: 12, max: 12 }, money: 25, defence: "dodge" },
      items: [weapon("Club", { type: "blunt", formula: "2d6" })],
    });
    await forceDice(gm, faces(initiative[1]));
    await (await openSheet(gm, ogre)).locator('[data-action="rollInitiative"]').click();
    await player.waitForFunction(() => game.combat?.turns[0]?.initiative);
    await table.driver.closeWindows(gm);
    await roll(sheet.locator('[data-action="rollInitiative"]'), player, initiative[0]);
    await expect.poll(() => gm.evaluate(() => game.combat.turns.map((turn) => turn.initiative))).toEqual(initiative[2]);
    await table.driver.beginCombat(gm);
    await expect(turnOrder(gm)).toHaveText(["Iara", "Ogre"]);

    await target(player, ogre);
    await roll(blade, gm, wound[0]);
    await expectState(gm, ogre, wound[1]);
    await table.driver.nextTurn(player);

    await table.driver.openSidebar(gm, "chat");
    await gm.waitForFunction(() => game.combat.turn === 1);
    await attack(gm, { by: ogre, with: "Club", at: [iara], dice: faces(blow[0]) });
    for (const answer of blow[1]) {
      await press(table, defence(lastCard(player), answer));
      // The first question offers to resist too, and an answer to it would be refused now.
      await expect(defence(lastCard(player), answer)).toHaveCount(0);
    }
    await expectState(player, iara, blow[2]);
    await table.driver.nextTurn(gm);

    await player.waitForFunction(() => game.combat.round === 2);
    await roll(blade, gm, finish[0]);
    for (const name of finish[1]) await lastCard(player).getByRole("button", { name, exact: true }).click();
    if (finish[2].money) await player.locator(".escala-loot-dialog [type=submit]").click();
    await expectState(player, ogre, { life: 0, conditions: ["fallen"] });
    await expectState(player, iara, finish[2]);
    await expect(lastCard(player).locator('[data-escala="decide"]')).toHaveCount(0);
    expect(await unusedDice(gm)).toEqual([]);

    await endFight(gm);
    await player.waitForFunction(() => !game.combat);
    await roll(sheet.locator('[data-action="sleep"]'), gm, rest[0]);
    await expectState(gm, iara, rest[1]);
  });
}
