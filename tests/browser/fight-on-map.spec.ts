import { expectLeft, faces, press, trackerRow, turnOrder } from "./support/combat.ts";
import { defence, lastCard, power, weapon } from "./support/fight.ts";
import { expect, forceDice, test, unusedDice } from "./support/index.ts";
import { itemRow, openSheet } from "./support/sheet.ts";
import { addCreature, cards, expectState } from "./support/world.ts";

const centreOf = (column: number, row: number) => ({ x: column * 100 + 50, y: row * 100 + 50 });

async function setTheScene(table) {
  const gm = await table.join("gm");
  const [first, second] = [await table.join("player"), await table.join("player2")];
  await table.driver.createScene(gm);
  const fighter = async (page, options) => {
    const uuid = await addCreature(gm, { ...options, player: page === gm ? undefined : page });
    const token = await gm.evaluate((id) => fromUuidSync(id).getActiveTokens()[0].id, uuid);
    return { page, uuid, token };
  };
  const iara = await fighter(first, {
    name: "Iara",
    at: [1, 2],
    scores: { constitution: 4 },
    items: [weapon("Sword", { type: "cutting", formula: "1d8+2" })],
  });
  const caio = await fighter(first, {
    name: "Caio",
    at: [1, 5],
    items: [
      weapon("Bow", { type: "piercing", formula: "1d6" }, { range: { key: "shot" }, ammunition: "arrow" }),
      { name: "Arrows", type: "gear", system: { identifier: "arrow", quantity: 5 } },
    ],
  });
  const dalva = await fighter(second, {
    name: "Dalva",
    at: [3, 4],
    items: [
      power("Fireball", { cost: { amount: 4 }, damage: { type: "explosion", formula: "2d6", radius: 2 } }),
      power("Dart", { cost: { amount: 1 }, damage: { type: "burning", formula: "1d8" } }),
    ],
  });
  const ogre = await fighter(gm, {
    name: "Ogre",
    at: [6, 2],
    system: { size: "large", life: { value: 20, max: 20 }, money: 25, defence: "block" },
    items: [weapon("Club", { type: "blunt", formula: "2d6" })],
  });
  await addCreature(gm, {
    name: "Goblin",
    system: { size: "medium", life: { value: 8, max: 8 }, defence: "dodge" },
    items: [weapon("Sling", { type: "blunt", formula: "1d4" }, { range: { key: "shot" } })],
  });
  const goblins = [];
  for (const column of [9, 10, 11]) {
    const token = await table.driver.dragToMap(gm, { name: "Goblin" }, centreOf(column, 8));
    goblins.push({ page: gm, token, uuid: await gm.evaluate((id) => canvas.tokens.get(id).actor.uuid, token) });
  }
  return { gm, iara, caio, dalva, ogre, goblins };
}

test("three characters fight an ogre and three goblins to the end, with nothing tracked by hand @full", async ({
  table,
}) => {
  test.setTimeout(300_000);
  const { driver } = table;
  const { gm, iara, caio, dalva, ogre, goblins } = await setTheScene(table);
  const [left, middle, right] = goblins;
  await driver.addToCombat(gm, ...[iara, caio, dalva, ogre, ...goblins].map(({ token }) => token));
  await forceDice(gm, faces("d20: 18 16 14 10 6"));
  await driver.rollAllInitiative(gm);
  await expect(turnOrder(gm)).toHaveText(["Iara", "Caio", "Dalva", "Ogre", "Goblin", "Goblin", "Goblin"]);
  await driver.beginCombat(gm);

  const isUp = ({ page, token }) => page.waitForFunction((id) => game.combat?.combatant?.tokenId === id, token);
  /** A target, and one Shift-click on the sheet. */
  const strike = async (attacker, item: string, victim, dice: string) => {
    const { page, uuid } = attacker;
    expect(await unusedDice(gm)).toEqual([]);
    await isUp(attacker);
    await forceDice(gm, faces(dice));
    if (!(await page.evaluate((id) => canvas.tokens.get(id).isTargeted, victim.token)))
      await driver.targetToken(page, victim.token);
    const button = itemRow(await openSheet(page, uuid), item).locator('[data-action="useItem"]');
    await button.click({ modifiers: ["Shift"] });
    await expect(lastCard(page).locator(".card-title")).toHaveText(item);
    await driver.closeWindows(page);
  };
  const choose = ({ page }, name: string) =>
    press(table, lastCard(page).getByRole("button", { name, exact: true, includeHidden: true }).first());

  await isUp(iara);
  await driver.dragToken(iara.page, iara.token, centreOf(5, 2));
  await strike(iara, "Sword", ogre, "d8: 6");
  await expectState(gm, ogre.uuid, { life: 13 });
  await expectLeft(gm, "Iara", 0, 0);
  await driver.nextTurn(iara.page);

  await strike(caio, "Bow", left, "d20: 20 3, d6: 3");
  await choose(caio, "Double the damage");
  await expectState(gm, left.uuid, { life: 2, amounts: { bleeding: 1 } });
  await driver.nextTurn(caio.page);

  await strike(dalva, "Fireball", middle, "d20: 10 2 19 19, d6: 4 4");
  for (const [goblin, life] of [left, middle, right].map((each, index) => [each, [0, 0, 4][index]]))
    await expectState(gm, goblin.uuid, { life });
  await choose(dalva, "Mercy");
  await expectState(gm, dalva.uuid, { mana: 6, courage: 1 });
  await driver.nextTurn(dalva.page);

  await strike(ogre, "Club", iara, "d6: 4 4, d4: 2");
  await press(table, defence(lastCard(iara.page), "block"));
  await expectState(gm, iara.uuid, { life: 14 - (8 + 1) + (2 + 1) });

  // The two goblins that fell are passed over.
  await driver.nextTurn(gm);
  await strike(right, "Sling", caio, "d20: 5 15");
  await press(table, defence(lastCard(caio.page), "dodge"));
  await expect(lastCard(caio.page).locator("[data-verdict]")).toHaveText("Miss");
  await driver.nextTurn(gm);
  await expectState(gm, left.uuid, { life: 0, mortality: 1 });
  await expectLeft(gm, "Iara", 1, 2);

  await strike(iara, "Sword", ogre, "d8: 8");
  await expect(trackerRow(gm, "Ogre").locator(".life")).toContainText("4/20");
  await driver.nextTurn(iara.page);
  await strike(caio, "Bow", right, "d20: 15 2, d6: 4");
  await choose(caio, "Kill");
  await expectState(gm, right.uuid, { conditions: ["dead", "fallen"] });
  await expect(gm.locator("#sidebar .combatant.defeated")).toHaveCount(1);
  await driver.nextTurn(caio.page);
  await strike(dalva, "Dart", ogre, "d8: 5, d10: 9");
  await choose(dalva, "Rob");
  await dalva.page.locator(".escala-loot-dialog [type=submit]").click();

  await expectState(gm, dalva.uuid, { life: 10, mana: 5, money: 12 });
  await expectState(gm, ogre.uuid, { life: 0, money: 13 });
  await expectState(gm, caio.uuid, { life: 10, items: expect.arrayContaining(["3 Arrows"]) });
  await (await driver.openSidebar(gm, "combat")).locator('[data-action="endCombat"]').click();
  await gm.locator('dialog [data-action="yes"]').click();
  await expect(lastCard(gm)).toHaveText(/The combat is over.*Goblin.*Bleeding: 1 a round/s);
  await expect(cards(gm).and(gm.locator(".card-attack"))).toHaveCount(8);
});
