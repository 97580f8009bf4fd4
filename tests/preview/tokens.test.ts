import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { occupiedOffsets, snappedPosition } from "../../preview/client/grid/footprint.ts";
import { createGrid } from "../../preview/client/grid/grids.ts";
import { catchUp, GENERATIONS, makeHero, placeToken, useBench } from "./support/bench.ts";

const { join } = useBench();
const HEX_TYPES = [2, 3, 4, 5];

describe("grids", () => {
  test.each([
    [0, 4],
    [1, 1 + 3 * Math.SQRT2],
    [2, 5.5],
    [3, 7],
    [4, 5],
    [5, 6],
    [6, 7],
  ])("diagonal rule %i makes 3 rows by 4 columns %d long", (diagonals, length) => {
    const path = createGrid({ type: 1, size: 100, distance: 2, diagonals }).measurePath([
      { i: 0, j: 0 },
      { i: 3, j: 4 },
    ]);
    expect(path.distance).toBeCloseTo(length * 2);
    expect(path.cost).toBeCloseTo(length * 2);
    expect(path.spaces).toBe(diagonals === 6 ? 7 : 4);
  });

  test("without a grid, distance is straight and there are no spaces", () => {
    const grid = createGrid({ type: 0, size: 100 });
    expect(
      grid.measurePath([
        { x: 0, y: 0 },
        { x: 300, y: 400 },
      ]),
    ).toMatchObject({ distance: 5, cost: 5, spaces: 0 });
    expect(occupiedOffsets(grid, { x: 0, y: 0, width: 2, height: 2 })).toEqual([]);
  });

  test.each(HEX_TYPES)("on hex type %i a cell holds its centre and has six neighbours one space away", (type) => {
    const grid = createGrid({ type, size: 100 });
    const cell = fc.record({ i: fc.nat(30), j: fc.nat(30) });
    const holds = fc.property(cell, cell, (a, b) => {
      expect(grid.getOffset(grid.getCenterPoint(a))).toEqual({ ...a });
      const steps = grid.getAdjacentOffsets(a).map((next) => grid.measurePath([a, next]));
      expect(steps.map(({ distance, euclidean }) => [distance, Number(euclidean.toFixed(6))])).toEqual(
        Array.from({ length: 6 }, () => [1, 1]),
      );
      const { distance, spaces } = grid.measurePath([a, b]);
      expect([distance, grid.measurePath([b, a]).distance]).toEqual([spaces, spaces]);
    });
    fc.assert(holds, { seed: 1 });
  });

  test.each(HEX_TYPES)("on hex type %i a snapped token covers 1, 3, 7 or 12 cells", (type) => {
    const grid = createGrid({ type, size: 100 });
    const counts = [1, 2, 3, 4].map((width) => {
      const loose = { x: 512, y: 487, width, height: width };
      return occupiedOffsets(grid, { ...loose, ...snappedPosition(grid, loose) }).length;
    });
    expect(counts).toEqual([1, 3, 7, 12]);
  });
});

describe.each(GENERATIONS)("tokens on v%i", (generation) => {
  test("an unlinked token is a delta on its base actor, for every client and after a reload", async () => {
    const [gm, watcher] = [await join({ generation }), await join({ generation, user: "player" })];
    const base = await makeHero(gm, { items: ["Club", "Rope", "Sack"].map((name) => ({ name, type: "tool" })) });
    const [hurt, sibling] = [await placeToken(gm, base), await placeToken(gm, base)];
    const { actor } = hurt;
    await actor.update({ "system.life.value": 4 });
    await actor.items.getName("Club").update({ "system.uses": 1 });
    await actor.items.getName("Club").createEmbeddedDocuments("ActiveEffect", [{ name: "Sharp" }]);
    await actor.items.getName("Rope").delete();
    await actor.toggleStatusEffect("prone");
    await base.update({ system: { power: 2, life: { value: 8 } } });
    await base.updateEmbeddedDocuments(
      "Item",
      base.items.map(({ id }) => ({ _id: id, "system.uses": 9 })),
    );
    await catchUp(watcher);

    const summary = (a) => [a.system.life, a.items.map(({ system }) => system.uses), a.appliedEffects.length];
    for (const { fromUuidSync } of [gm, watcher, await join({ generation })]) {
      expect(summary(fromUuidSync(actor.uuid))).toEqual([{ value: 4, max: 20 }, [1, 9], 2]);
      expect(summary(fromUuidSync(sibling.actor.uuid))).toEqual([{ value: 8, max: 20 }, [9, 9, 9], 0]);
    }
    expect([hurt.actor === actor, actor.id, actor.uuid]).toEqual([true, base.id, `${hurt.uuid}.Actor.${base.id}`]);
    expect(hurt.getBarAttribute("bar1")).toMatchObject({ type: "bar", value: 4, max: 20 });
    await expect(watcher.fromUuidSync(actor.uuid).update({ name: "Mine" })).rejects.toThrow("lacks permission");
  });

  test("resize keeps the centre, and only v13 rounds a size to halves", async () => {
    const gm = await join({ generation });
    const token = await placeToken(gm, await makeHero(gm), { x: 200, y: 200, width: 2, height: 2 });
    expect(token.getOccupiedGridSpaceOffsets()[3]).toEqual(generation === 13 ? { i: 3, j: 3 } : { i: 3, j: 3, k: 0 });
    await token.resize({ width: 3, height: 3 });
    expect([token.x, token.getCenterPoint().x, token.getSnappedPosition().x]).toEqual([150, 300, 200]);
    await token.update({ width: 0.3 });
    expect([token.width, token.depth]).toEqual(generation === 13 ? [0.5, undefined] : [0.3, 1]);
  });
});

test("a linked token shares its actor, and the prototype changes only later tokens", async () => {
  const gm = await join();
  const hero = await makeHero(gm, { prototypeToken: { actorLink: true } });
  const first = await placeToken(gm, hero);
  await hero.update({ "prototypeToken.width": 2 });
  await placeToken(gm, hero, { actorLink: false });
  expect(first.actor).toBe(hero);
  expect(hero.getDependentTokens().map(({ width }) => width)).toEqual([1, 2]);
  expect(hero.getDependentTokens({ linked: true })).toHaveLength(1);
});

test("movement can be vetoed, is priced by terrain and action, and is recorded from turn to turn in combat", async () => {
  const gm = await join();
  const token = await placeToken(gm, await makeHero(gm));
  const behaviors = [{ type: "modifyMovementCost", system: { difficulties: { walk: 3 } } }];
  const shapes = [{ type: "polygon", points: [300, 0, 500, 0, 500, 100, 300, 100] }];
  await token.parent.createEmbeddedDocuments("Region", [{ name: "Mud", shapes, behaviors }]);
  const costs = [];
  gm.Hooks.on("moveToken", (_token, { passed }) => costs.push(passed.cost));
  gm.Hooks.once("preMoveToken", () => false);
  expect([await token.move({ x: 100 }), await token.move({ x: 100 })]).toEqual([false, true]);
  expect(token.movementHistory).toEqual([]);

  await token.toggleCombatant();
  await gm.game.combat.startCombat();
  await token.move({ x: 300 });
  await token.move({ x: 500, action: "crawl" });
  await token.move({ x: 0, action: "fly" });
  await token.move({ x: 900, action: "displace" });
  expect(costs).toEqual([1, 1 + 3, 2 * (3 + 1), 5, 0]);
  expect(token.movementHistory.reduce((sum, { cost }) => sum + cost, 0)).toBe(17);
  expect(token.measureMovementPath(token.movementHistory).distance).toBe(9);
  await token.revertRecordedMovement(token.movementHistory.find(({ action }) => action === "fly").movementId);
  expect([token.x, token.movementHistory.reduce((sum, { cost }) => sum + cost, 0)]).toEqual([500, 12]);
  await gm.game.combat.nextTurn();
  await expect.poll(() => token.movementHistory).toEqual([]);
});
