import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { caughtIn, gapToSpot, layArea, outlineOf, spotOf, spotOnFloor } from "../../module/fight/field/areas.ts";
import { coverBetween } from "../../module/fight/field/cover.ts";
import { centreAt, spacesBetween, standOf } from "../../module/fight/field/footprint.ts";
import { cuts } from "../../module/fight/field/geometry.ts";
import { pixelsTo } from "../../module/fight/field/grid.ts";
import { edgesAlong, floorAt } from "../../module/fight/field/heights.ts";
import { bodyAt, pushAway, runsThrough } from "../../module/fight/field/push.ts";
import { usuallyHolds } from "../../module/rules/areas.ts";
import { diceFormula } from "../../module/rules/dice.ts";
import { dropDice } from "../../module/rules/ledges.ts";
import { pushMetres } from "../../module/rules/size.ts";
import { between } from "../rules/support.ts";
import { aGround, aPlace } from "./maps.ts";

const px = (x, y) => ({ x: x * 100, y: y * 100 });
const always = (values, check) => fc.assert(fc.property(values, check), { seed: 20_261_229, numRuns: 150 });

test.each([
  [1.9, 0.2, null],
  [2, 0.2, "1d6"],
  [2.2, 1.7, null],
  [3, 1.7, "1d6"],
  [3, 2.8, null],
  [5.9, 1.7, "2d6"],
  [6, 1.7, "3d6"],
  [1000, 1.7, "40d6"],
])("a drop of %d m deals one %d m tall %s", (metres, height, formula) => {
  const dice = dropDice({ metres, height });
  expect(dice && diceFormula(dice)).toBe(formula);
});

test("a push goes a metre farther for each step of size, and an area without a map holds more the longer it is", () => {
  expect(["giant", "normal", "mini"].map((size) => pushMetres(size, "medium"))).toEqual([3, 1, 1]);
  expect(["burst", "cone", "line"].map((shape) => usuallyHolds({ shape, metres: 6 }))).toEqual([7, 3, 2]);
});

describe("cover, for an archer at 1, 5 who shoots at 5, 5", () => {
  const cover = (ground, elevation = 0) => {
    const archer = aPlace(ground, 1, 5);
    return coverBetween(ground, archer, archer, aPlace(ground, 5, 5, { elevation }));
  };

  test.each([
    ["a wall across", [[3, 0, 3, 12]], "full"],
    [
      "two walls that meet on the line",
      [
        [3, 0, 3, 5.5],
        [3, 5.5, 3, 12],
      ],
      "full",
    ],
    ["a wall that hides half", [[4, 0, 4, 5.4]], "low"],
    [
      "a loophole",
      [
        [4, 0, 4, 5.4],
        [4, 5.6, 4, 12],
      ],
      "low",
    ],
    ["a wall at its back", [[6, 0, 6, 12]], "none"],
    [
      "a corridor",
      [
        [0, 5, 12, 5],
        [0, 6, 12, 6],
      ],
      "none",
    ],
  ])("%s", (_name, walls, expected) => expect(cover(aGround({ walls }))).toBe(expected));

  test("a wall of the ground floor does not hide one who stands on top of it", () => {
    const ground = aGround({ walls: [[5, 0, 5, 12]] });
    ground.walls[0].span = { bottom: 0, top: 3 };
    expect([cover(ground), cover(ground, 3)]).toEqual(["full", "none"]);
  });
});

describe("an area, used from 1, 5", () => {
  const holds = (shape, metres, aim, [x, y, more], given = {}, user = {}) => {
    const ground = aGround(given);
    const own = aPlace(ground, 1, 5, user);
    const laid = layArea(ground, own, { shape, metres }, spotOnFloor(ground, own, px(...aim)));
    return caughtIn(ground, laid, aPlace(ground, x, y, more)) !== null;
  };
  const EAST = [9, 5.5];

  test.each([
    ["cone", EAST, [5, 5], true],
    ["cone", EAST, [6, 5], false],
    ["cone", EAST, [5, 7], true],
    ["cone", EAST, [5, 8], false],
    ["cone", EAST, [2, 6], false],
    ["cone", EAST, [3, 6], true],
    ["cone", EAST, [0, 5], false],
    ["cone", EAST, [5, 5, { elevation: 2 }], true],
    ["cone", EAST, [5, 5, { elevation: 3 }], false],
    ["line", EAST, [5, 5, { height: 0.2 }], true],
    ["line", EAST, [5, 6], false],
    ["line", EAST, [4, 4, { wide: 2 }], true],
    ["line", EAST, [5, 5, { elevation: 1 }], false],
    ["burst", [6, 6], [9, 6], true],
    ["burst", [6, 6], [10, 6], false],
    ["burst", [6, 6], [9, 9], false],
    ["burst", [6, 6], [6, 6, { elevation: 3 }], true],
    ["burst", [6, 6], [9, 6, { elevation: 3 }], false],
  ])("a %s of 4 m aimed at %j holds %j: %s", (shape, aim, at, expected) => {
    expect(holds(shape, 4, aim, at)).toBe(expected);
  });

  test("a wall stops a cone that starts on it, and a burst that is centred on it", () => {
    expect(holds("cone", 4, EAST, [3, 5], { walls: [[2, 0, 2, 12]] })).toBe(false);
    const walled = { walls: [[6, 0, 6, 12]] };
    expect([5, 6].map((x) => holds("burst", 2, [6, 6], [x, 6], walled))).toEqual([true, false]);
  });

  test("a dragon's line holds the rat at its feet, and one aimed at a roof passes over the yard", () => {
    expect(holds("line", 9, EAST, [2, 5, { height: 0.2 }], {}, { height: 8 })).toBe(true);
    const roof = { raised: [[8, 0, 12, 12, 5]] };
    expect([holds("line", 9, EAST, [8, 5, { elevation: 5 }], roof), holds("line", 9, EAST, [5, 5], roof)]).toEqual([
      true,
      false,
    ]);
  });

  test("a flier's cone goes down as far as it is long", () => {
    expect([4, 9].map((elevation) => holds("cone", 4, [1.5, 5.5], [1, 5], {}, { elevation }))).toEqual([true, false]);
  });

  test("a cone is drawn from the edge of the space, as wide as it is long, and needs a direction", () => {
    const ground = aGround();
    const own = aPlace(ground, 1, 5);
    const lay = (aim) => layArea(ground, own, { shape: "cone", metres: 4 }, aim);
    const corners = outlineOf(ground.grid, lay({ ...px(...EAST), elevation: 0 }));
    expect(new Set(corners.map(({ x, y }) => `${Math.round(x)} ${Math.round(y)}`))).toEqual(
      new Set(["200 550", "600 350", "600 750"]),
    );
    expect(lay(spotOf(ground, own))).toBeNull();
  });

  test.each([
    ["squares", [6.5, 9.5], 4],
    ["squares", [7, 5], 4],
    ["none", [7, 5.5], 5],
  ])("on %s the gap to %j is %d m", (kind, point, across) => {
    const ground = aGround({ kind });
    expect(gapToSpot(ground, aPlace(ground, 1, 5), { ...px(...point), elevation: 0 })).toEqual({ across, up: 0 });
  });
});

describe("raised ground", () => {
  const raised = [
    [3, 0, 8, 12, 1],
    [5, 0, 8, 12, 4],
    [9, 0, 10, 12, -2],
  ];
  const row = (from, to) => Array.from({ length: to - from + 1 }, (_, n) => px(from + n + 0.5, 5.5));
  const rises = (kind, path, elevation) =>
    edgesAlong(aGround({ kind, raised }), path, elevation).map(({ rise }) => rise);

  test("the highest wins, also for a centre that is exactly on an edge", () => {
    expect([2, 3, 4, 5, 8, 9, 9.5].map((x) => floorAt(aGround({ raised }), px(x, 5), 0))).toEqual([
      0, 1, 1, 4, 4, 0, -2,
    ]);
  });

  test("a walk meets each edge, with or without a grid", () => {
    expect(rises("squares", row(0, 11), 0)).toEqual([1, 3, -4, -2, 2]);
    expect(rises("none", [px(0.5, 5.5), px(11.5, 5.5)], 0)).toEqual([1, 3, -4, -2, 2]);
  });

  test("one who is in the air meets only what is higher, and one under the ground nothing", () => {
    expect([2, 5, -1].map((elevation) => rises("squares", row(0, 7), elevation))).toEqual([[2], [], []]);
  });
});

describe("a push of 3 m from 1, 5 on one at 2, 5", () => {
  const pushed = (given, { elevation = 0, others = [], flies = false } = {}) => {
    const ground = aGround(given);
    const [pusher, target] = [1, 2].map((x) => aPlace(ground, x, 5, { elevation }));
    const crowd = others.map((x) => aPlace(ground, x, 5));
    const { place, metres, drop, stoppedBy } = pushAway(ground, pusher, target, 3, { others: crowd, flies });
    return [metres, place.elevation, drop, stoppedBy];
  };
  const balcony = { raised: [[0, 0, 3, 12, 3]] };

  test.each([
    ["open ground", {}, {}, [3, 0, 0, null]],
    ["no grid", { kind: "none" }, {}, [3, 0, 0, null]],
    ["a wall", { walls: [[4, 0, 4, 12]] }, {}, [1, 0, 0, "wall"]],
    ["a wall, with no grid", { kind: "none", walls: [[4.5, 0, 4.5, 12]] }, {}, [1.5, 0, 0, "wall"]],
    ["a wall alongside", { walls: [[0, 5.1, 12, 5.1]] }, {}, [3, 0, 0, null]],
    ["a creature", {}, { others: [5] }, [2, 0, 0, "creature"]],
    ["a low ledge", { raised: [[4, 0, 12, 12, 1]] }, {}, [3, 1, 0, null]],
    ["a medium ledge", { raised: [[4, 0, 12, 12, 1.1]] }, {}, [1, 0, 0, "ledge"]],
    ["a balcony", balcony, { elevation: 3 }, [3, 0, 3, null]],
    ["a balcony with someone right below", balcony, { elevation: 3, others: [3] }, [0, 3, 0, "creature"]],
    ["a balcony and wings", balcony, { elevation: 3, flies: true }, [3, 3, 0, null]],
    ["a narrow pit", { raised: [[3, 0, 4, 12, -4]] }, {}, [1, -4, 4, "ledge"]],
    ["a height that the GM gave it", {}, { elevation: 3 }, [3, 3, 0, null]],
  ])("%s", (_name, given, more, expected) => expect(pushed(given, more)).toEqual(expected));

  test.each([
    [1.5, 1, 1.5],
    [1.5, 2, 1.5],
    [1.5, 3, 3],
  ])("with squares of %d m, a push of %d m goes %d", (metres, push, gone) => {
    const ground = aGround();
    ground.grid.metres = metres;
    expect(
      pushAway(ground, aPlace(ground, 1, 5), aPlace(ground, 2, 5), push, { others: [], flies: false }).metres,
    ).toBe(gone);
  });
});

describe.each(["squares", "hexRows", "hexColumns", "none"])("on %s", (kind) => {
  const grid = { ...aGround({ kind }).grid, origin: { x: 0, y: 0 } };
  const hexagons = kind.startsWith("hex");
  const aCell = fc.record({ q: between(-4, 4), r: between(-4, 4) }).map((cell) => pixelsTo(grid, cell));
  const aPoint = fc.record({ x: between(-8, 8), y: between(-8, 8) }).map(({ x, y }) => ({ x: x * 50, y: y * 50 }));
  const aBody = fc.record({
    at: aCell,
    big: fc.boolean(),
    round: fc.boolean(),
    elevation: fc.constantFrom(0, 0, 0, 1, 3),
  });
  const aScene = fc.record({
    bodies: fc.array(aBody, { minLength: 5, maxLength: 5 }),
    walls: fc.array(fc.record({ from: aPoint, to: aPoint }), { maxLength: 4 }),
    aim: aPoint,
    shape: fc.constantFrom("burst", "cone", "line"),
    metres: between(1, 6),
  });

  /** The scene with every point mapped. A big creature takes a block of four squares, or three hexagons. */
  function build({ bodies, walls, aim }, map = (point) => point) {
    const block = [
      [0, 0],
      [1, 0],
      [0, 1],
      [1, 1],
    ]
      .slice(0, hexagons ? 3 : 4)
      .map(([q, r]) => pixelsTo(grid, { q, r }));
    const places = bodies.map(({ at, big, round, elevation }) => {
      const spaces = block.slice(0, big ? 4 : 1).map(({ x, y }) => map({ x: at.x + x, y: at.y + y }));
      const mean = (axis) => spaces.reduce((total, space) => total + space[axis], 0) / spaces.length;
      const side = big ? 200 : 100;
      const box = { x: mean("x") - side / 2, y: mean("y") - side / 2, width: side, height: side, round };
      return { ...standOf(grid, box, spaces), elevation, height: 1.7 };
    });
    const bounds = { x: -5000, y: -5000, width: 10_000, height: 10_000 };
    const ground = {
      ...aGround(),
      grid,
      bounds,
      walls: walls.map(({ from, to }) => ({ from: map(from), to: map(to) })),
    };
    return { ground, places, aim: { ...map(aim), elevation: 0 } };
  }

  test("cover and areas are the same when the map is turned or mirrored", () => {
    const met = new Set();
    always(fc.tuple(aScene, between(0, 5), fc.boolean()), ([scene, turns, mirrored]) => {
      const angle = (turns * Math.PI) / (hexagons ? 3 : 2);
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      const moved = ({ x, y }) => ({ x: (x * cos - y * sin) * (mirrored ? -1 : 1), y: x * sin + y * cos });
      const answers = ({ ground, places: [own, ...others], aim }) => {
        const laid = layArea(ground, own, scene, aim);
        return others.flatMap((other) => [
          coverBetween(ground, own, own, other),
          `caught ${laid && caughtIn(ground, laid, other)?.cover}`,
        ]);
      };
      const plain = answers(build(scene));
      expect(answers(build(scene, moved))).toEqual(plain);
      for (const answer of plain) met.add(answer);
    });
    expect([...met]).toEqual(
      expect.arrayContaining(["none", "low", "full", "caught none", "caught low", "caught undefined"]),
    );
  });

  test("a push never passes a wall, nor ends inside one or a creature", () => {
    const met = new Set();
    always(aScene, (scene) => {
      const { ground, places } = build({ ...scene, bodies: scene.bodies.map((body) => ({ ...body, elevation: 0 })) });
      const [target, ...others] = places;
      const { place, stoppedBy } = pushAway(ground, others[0], target, scene.metres, { others, flies: false });
      const inWay = (at) => [
        ...ground.walls.filter((wall) => runsThrough(wall, bodyAt(grid, target, at))),
        ...others.filter((other) => spacesBetween(grid, target.footprint, at, other) < -1e-6),
      ];
      expect(inWay(place).filter((thing) => !inWay(target).includes(thing))).toEqual([]);
      const [from, to] = [target, place].map((at) => centreAt(grid, target.footprint, at));
      expect(ground.walls.filter((wall) => cuts(wall, from, to))).toEqual([]);
      met.add(stoppedBy);
    });
    expect(met).toEqual(new Set([null, "wall", "creature"]));
  });
});
