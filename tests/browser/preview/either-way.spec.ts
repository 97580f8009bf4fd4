// Where no source says what Foundry does, the other tests see the preview's guess. These turn each guess around.
import { expectLeft, nextRound } from "../support/combat.ts";
import { lastCard } from "../support/fight.ts";
import { expect, forceDice, test } from "../support/index.ts";
import { addCreature, startFight } from "../support/world.ts";

for (const [history, method] of [
  ["never cleared", "clearMovementHistory"],
  ["never recorded", "_shouldRecordMovementHistory"],
]) {
  test(`moves are counted by the turn when a token's movement history is ${history} @node`, async ({ table }) => {
    const gm = await table.join("gm");
    await gm.evaluate((name) => void (CONFIG.Token.documentClass.prototype[name] = () => false), method);
    const ana = await addCreature(gm, { name: "Ana", system: { stride: 3 }, at: [1, 2] });
    await startFight(gm, [ana]);
    await table.driver.openSidebar(gm, "combat");
    const token = await gm.evaluate((id) => fromUuidSync(id).token.id, ana);
    const drag = (column: number, moves: string) =>
      table.driver.dragToken(gm, token, { x: column * 100 + 50, y: 250 }, () =>
        expect(gm.locator(".waypoint-label")).toContainText(moves),
      );
    await drag(3, "1 move");
    await expectLeft(gm, "Ana", 1, 1);
    await drag(5, "2 moves");
    await expectLeft(gm, "Ana", 0, 0);
    await nextRound(gm);
    await drag(7, "1 move");
    await expectLeft(gm, "Ana", 1, 1);
  });
}

for (const keeps of [false, true]) {
  test(`a late initiative leaves the turn where it is, ${keeps ? "with" : "without"} Foundry's help @node`, async ({
    table,
  }) => {
    const gm = await table.join("gm");
    const ana = await addCreature(gm, { name: "Ana", at: [1, 1] });
    const orc = await addCreature(gm, { name: "Orc", at: [2, 1], scores: { speed: 100 } });
    await startFight(gm, [ana]);
    if (keeps)
      await gm.evaluate(() => {
        Combatant._preUpdateOperation = async (_documents, operation) => void (operation.combatTurn = 1);
      });
    await forceDice(gm, [[20, 10]]);
    await gm.evaluate(
      (id) =>
        fromUuidSync(id)
          .rollInitiative({ createCombatants: true })
          .then(() => {}),
      orc,
    );
    expect(await gm.evaluate(() => [game.combat.turn, game.combat.combatant.name])).toEqual([1, "Ana"]);
  });
}

test("the welcome card opens an adventure importer of the older kind @node", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    const [adventure] = await game.packs.get("escala.adventure-en").getDocuments();
    const sheet = { render: (force) => (globalThis.forced = force) };
    Object.defineProperty(Object.getPrototypeOf(adventure), "sheet", { value: sheet });
    await ChatMessage.create({ type: "welcome" });
  });
  await lastCard(gm).locator('[data-escala="adventure"]').click();
  await expect.poll(() => gm.evaluate(() => globalThis.forced)).toBe(true);
});
