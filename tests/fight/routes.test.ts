import fc from "fast-check";
import { expect, test } from "vitest";
import { centreAt, spacesBetween } from "../../module/fight/field/footprint.ts";
import { cornersOf, Routes } from "../../module/fight/field/routes.ts";
import { between, forAll } from "../rules/support.ts";
import { aGround, aPlace } from "./maps.ts";

const routesOf = (ground, own, { gait = "walk", foes = [], friends = [] } = {}) =>
  new Routes(ground, own, gait, { foes, friends });

function costTo(ground, own, [x, y], options) {
  const goal = aPlace(ground, x, y, { wide: own.footprint.width / 100 });
  return routesOf(ground, own, options).find(Infinity, (at) => at.q === goal.q && at.r === goal.r)?.cost;
}

test.each([
  ["equidistant", 3],
  ["exact", 3 * Math.SQRT2],
  ["approximate", 4.5],
  ["rectilinear", 6],
  ["shortFirst", 4],
  ["longFirst", 5],
  ["illegal", 6],
])("three %s diagonals cost %d", (diagonals, metres) => {
  const ground = aGround({ diagonals });
  expect(costTo(ground, aPlace(ground, 0, 0), [3, 3])).toBeCloseTo(metres);
});

test("mud is skirted where that is cheaper, crossed where it is not, and nothing to a flier", () => {
  const [puddle, bog] = [aGround({ mud: [[1, 1, 4, 2]] }), aGround({ mud: [[1, 0, 4, 12]] })];
  expect(costTo(puddle, aPlace(puddle, 0, 1), [4, 1])).toBe(4);
  expect(costTo(bog, aPlace(bog, 0, 1), [4, 1])).toBe(7);
  expect(costTo(bog, aPlace(bog, 0, 1), [4, 1], { gait: "fly" })).toBe(4);
});

test.each(["squares", "none"])("on %s, a doorway lets through only those who fit it", (kind) => {
  const through = (gap, wide) => {
    const ground = aGround({
      kind,
      walls: [
        [5, 0, 5, 4],
        [5, 4 + gap, 5, 12],
      ],
    });
    return costTo(ground, aPlace(ground, 0, 4, { wide }), [8, 4]);
  };
  expect([through(1, 1), through(1, 2), through(2, 2), through(2, 3), through(3, 3)]).toEqual([
    8,
    undefined,
    8,
    undefined,
    8,
  ]);
});

test("one who was put astride a wall can walk off it", () => {
  const ground = aGround({ walls: [[5, 0, 5, 12]] });
  expect(costTo(ground, aPlace(ground, 4, 4, { wide: 2 }), [8, 4])).toBe(4);
});

test("in a corridor a friend is passed but not stood on, and a foe bars the way unless overhead", () => {
  const ground = aGround({ walls: [[0, 1, 12, 1]] });
  const [own, other] = [aPlace(ground, 0, 0), aPlace(ground, 2, 0)];
  expect(costTo(ground, own, [4, 0], { friends: [other] })).toBe(4);
  expect(costTo(ground, own, [2, 0], { friends: [other] })).toBeUndefined();
  expect(costTo(ground, own, [4, 0], { foes: [other] })).toBeUndefined();
  expect(costTo(ground, own, [2, 0], { foes: [{ ...other, elevation: 3 }] })).toBe(2);
  expect(costTo(ground, own, [4, 0], { foes: [own] })).toBe(4);

  const routes = routesOf(ground, own, { friends: [other] });
  expect(
    routes.routeTo(
      routes.find(9, (at) => at.q === 4),
      2,
    ),
  ).toMatchObject({ cells: [{ q: 1, r: 0 }], cost: 1 });
});

test("only a flier leaves a place in the air", () => {
  const ground = aGround();
  const perched = aPlace(ground, 2, 2, { elevation: 3 });
  expect([costTo(ground, perched, [3, 2]), costTo(ground, perched, [3, 2], { gait: "fly" })]).toEqual([undefined, 1]);
});

test("a route over open ground is one straight line", () => {
  const ground = aGround();
  const own = aPlace(ground, 0, 5);
  const routes = routesOf(ground, own);
  expect(cornersOf(own, routes.routeTo(routes.find(9, (at) => at.q === 8 && at.r === 5)))).toEqual([{ q: 8, r: 5 }]);
});

test("a search of a boundless map ends", () => {
  const ground = aGround({ side: 100_000 });
  expect(routesOf(ground, aPlace(ground, 500, 500)).find(Infinity, () => false)).toBeNull();
});

test("no route crosses a wall, enters a foe or leaves the map, and stops come cheapest first", () => {
  const spot = between(0, 10);
  const aWall = fc.tuple(spot, spot, spot, fc.boolean());
  const kinds = fc.constantFrom("squares", "hexRows", "hexColumns", "none");
  forAll(
    fc.tuple(kinds, fc.array(aWall, { maxLength: 5 }), spot, spot),
    ([kind, given, x, y]) => {
      const walls = given.map(([at, from, to, upright]) =>
        upright ? [at + 0.07, from, at + 0.07, to] : [from, at + 0.07, to, at + 0.07],
      );
      const ground = aGround({ kind, walls });
      const [own, foe] = [aPlace(ground, x, y), aPlace(ground, (x + 2) % 11, y)];
      const crosses = (a, b) =>
        ground.walls.some(({ from, to }) => {
          const [along, across] = from.x === to.x ? ["y", "x"] : ["x", "y"];
          const share = (from[across] - a[across]) / (b[across] - a[across]);
          const met = a[along] + share * (b[along] - a[along]);
          return share > 0 && share < 1 && (met - from[along]) * (met - to[along]) < 0;
        });
      const faults = [];
      let cheapest = 0;
      for (const { at, cost, previous } of routesOf(ground, own, { foes: [foe] }).within(6)) {
        const centre = centreAt(ground.grid, own.footprint, at);
        if (previous && crosses(previous.at.centre, centre)) faults.push("wall");
        if (spacesBetween(ground.grid, own.footprint, at, foe) < 0) faults.push("foe");
        if (Math.min(centre.x, centre.y) < 0 || Math.max(centre.x, centre.y) > 1200) faults.push("edge");
        if (cost < cheapest - 1e-6) faults.push("order");
        cheapest = cost;
      }
      expect(faults).toEqual([]);
    },
    60,
  );
});

test("the way that is kept for an empty map is never taken through a foe, nor is a dearer one found for it", () => {
  const ground = aGround({ mud: [[3, 3, 6, 6]] });
  const aSpot = fc.tuple(between(0, 7), between(0, 7));
  forAll(fc.tuple(aSpot, aSpot, fc.array(aSpot, { minLength: 12, maxLength: 12 })), ([from, [q, r], spots]) => {
    const routes = routesOf(ground, aPlace(ground, ...from), { foes: spots.map((spot) => aPlace(ground, ...spot)) });
    const isGoal = (at) => at.q === q && at.r === r;
    expect(routes.find(9, isGoal)?.cost).toBe(routes.within(9).find(({ at }) => isGoal(at))?.cost);
  });
});
