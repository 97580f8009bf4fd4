import { expectLeft, faces, press, turnOrder } from "./support/combat.ts";
import { defence, lastCard, power, weapon } from "./support/fight.ts";
import { expect, forceDice, type Locator, type Table, test, unusedDice } from "./support/index.ts";
import { attackButton, chip, expectBands, openBoard, pick, recruit, stepButton } from "./support/space.ts";
import { addCreature, cards, expectState } from "./support/world.ts";

/** The creatures exist, and nothing else does: no scene, no token and no combat. */
async function gather(table: Table) {
  const gm = await table.join("gm");
  const [first, second] = [await table.join("player"), await table.join("player2")];
  await addCreature(gm, {
    name: "Caio",
    player: first,
    items: [
      weapon("Bow", { type: "piercing", formula: "1d6" }, { range: { key: "shot" }, ammunition: "arrow" }),
      { name: "Arrows", type: "gear", system: { identifier: "arrow", quantity: 5 } },
    ],
  });
  await addCreature(gm, {
    name: "Dalva",
    player: second,
    items: [power("Dart", { cost: { amount: 2 }, damage: { type: "burning", formula: "1d8" } })],
  });
  await addCreature(gm, { name: "Iara", player: first, items: [weapon("Sword", { formula: "1d8+2" })] });
  await addCreature(gm, {
    name: "Goblin",
    system: { size: "medium", life: { value: 6, max: 6 }, defence: "dodge" },
    items: [weapon("Dagger", { formula: "1d4" })],
  });
  await addCreature(gm, {
    name: "Ogre",
    system: { size: "large", life: { value: 20, max: 20 }, defence: "dodge" },
    items: [weapon("Club", { type: "blunt", formula: "1d10" })],
  });
  return { gm, first, second };
}

test("three characters fight an ogre and three goblins to the end on the range board, with nothing tracked by hand @full", async ({
  table,
}) => {
  test.setTimeout(300_000);
  const { driver } = table;
  const { gm, first, second } = await gather(table);
  const master = await openBoard(table, gm);
  await master.getByRole("button", { name: "Add the party" }).click();
  await expect(master.locator(".chip")).toHaveCount(2);
  await recruit(master, "Goblin", { count: 3 });
  await recruit(master, "Ogre");
  await forceDice(gm, faces("d20: 18 16 4 10 8"));
  await driver.rollAllInitiative(gm);
  await expect(turnOrder(gm)).toHaveText(["Caio", "Dalva", /Goblin/, /Goblin/, /Goblin/, "Ogre", "Iara"]);
  await driver.beginCombat(gm);
  const who = await gm.evaluate(() =>
    Object.fromEntries(game.combat.turns.map(({ name, actor }) => [name, actor.uuid])),
  );
  const [ours, dalvas] = [await openBoard(table, first), await openBoard(table, second)];
  const boards: Record<string, Locator> = { Caio: ours, Iara: ours, Dalva: dalvas };

  /** The GM passes the turn on until it is someone's, whose board then looks from them by itself. */
  const turnOf = async (name: string) => {
    while ((await gm.evaluate(() => game.combat.combatant.name)) !== name) await driver.nextTurn(gm);
    const board = boards[name] ?? master;
    await expect(board.locator(".board-centre strong")).toHaveText(name);
    await expect(board.locator(".board-centre .up")).toBeVisible();
    return board;
  };
  const step = async (board: Locator, other: string, way: "toward" | "away", band: number, movesLeft: number) => {
    await stepButton(board, other, way).click();
    await expect(chip(board, other, band)).toBeVisible();
    await expect(board.locator(".moves")).toHaveText(`Moves left: ${movesLeft}`);
  };
  const strike = async (board: Locator, item: string, victim: string, dice: string, answer?: string) => {
    if ((await chip(board, victim).locator('[aria-pressed="true"]').count()) === 0) await pick(board, victim);
    await forceDice(gm, faces(dice));
    await attackButton(board, item).click({ modifiers: ["Shift"] });
    if (answer) await press(table, defence(lastCard(boards[victim].page()), answer));
    await expect.poll(() => unusedDice(gm)).toEqual([]);
  };

  await strike(await turnOf("Caio"), "Bow", "Goblin 1", "d20: 15 5, d6: 6");
  await expectState(gm, who["Goblin 1"], { life: 0 });
  await strike(await turnOf("Dalva"), "Dart", "Goblin 2", "d20: 15 5, d8: 7");
  await expectState(gm, who["Goblin 2"], { life: 0 });
  await step(await turnOf("Goblin 3"), "Iara", "toward", 1, 1);
  await step(master, "Iara", "toward", 0, 0);
  await step(await turnOf("Ogre"), "Dalva", "toward", 1, 1);
  await step(master, "Dalva", "toward", 0, 0);
  await strike(await turnOf("Iara"), "Sword", "Goblin 3", "d20: 6 12");
  await driver.openSidebar(gm, "combat");
  await expectLeft(gm, "Iara", 0, 1);
  await expectBands(dalvas, ["2 2 2 2", "2 2 2 0", "2 2 0 2"]);

  await strike(await turnOf("Caio"), "Bow", "Ogre", "d20: 15 5, d6: 5");
  await expectState(gm, who.Ogre, { life: 15 });
  await step(await turnOf("Dalva"), "Ogre", "away", 1, 1);
  await strike(dalvas, "Dart", "Ogre", "d20: 15 5, d8: 6");
  await expectState(gm, who.Ogre, { life: 9 });
  await strike(await turnOf("Goblin 3"), "Dagger", "Iara", "d20: 14 3, d4: 3", "dodge");
  await expectState(first, who.Iara, { life: 7 });
  await step(await turnOf("Ogre"), "Dalva", "toward", 0, 1);
  // 6 + 1 for impact, less her block of 1 + 1 for being the smaller.
  await strike(master, "Club", "Dalva", "d10: 6", "block");
  await expectState(second, who.Dalva, { life: 5 });
  await strike(await turnOf("Iara"), "Sword", "Goblin 3", "d20: 15 5, d8: 4");
  await expectState(gm, who["Goblin 3"], { life: 0 });
  await step(ours, "Ogre", "toward", 1, 0);

  await strike(await turnOf("Caio"), "Bow", "Ogre", "d20: 15 5, d6: 2");
  await expectState(gm, who.Ogre, { life: 7 });
  // The tie goes to her only because the smaller has +1.
  await strike(await turnOf("Ogre"), "Club", "Dalva", "d20: 11 10", "dodge");
  await step(await turnOf("Iara"), "Ogre", "toward", 0, 1);
  await strike(ours, "Sword", "Ogre", "d20: 15 5, d8: 5");
  await expectState(gm, who.Ogre, { life: 0 });
  await press(table, lastCard(first).locator('[data-choice="mercy"]'));

  await expect(dalvas.locator("thead .down")).toHaveCount(4);
  await expectBands(dalvas, ["2 2 2 2", "2 2 2 0", "2 2 0 0"]);
  await expectState(gm, who.Caio, { life: 10, items: ["1 Bow", "2 Arrows"] });
  await expectState(gm, who.Dalva, { life: 5, mana: 6 });
  await expectState(gm, who.Iara, { life: 7, courage: 1 });
  await expect(cards(gm).and(gm.locator(".card-attack"))).toHaveCount(11);
  await (await driver.openSidebar(gm, "combat")).locator('[data-action="endCombat"]').click();
  await gm.locator('dialog [data-action="yes"]').click();
  await expect(ours).toContainText("There is no fight to show yet.");
});
