/** The field is a second measure of a scene, so it must agree with the first, which is Foundry's. */
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { separationOn, withPlace } from "../../module/fight/field/field.ts";
import { Routes } from "../../module/fight/field/routes.ts";
import { readEnglish } from "../../tools/simulate/packs.ts";
import { openWorld } from "../../tools/simulate/world.ts";
import { between } from "../rules/support.ts";

let read, actor;

beforeAll(async () => {
  await openWorld(readEnglish());
  const modules = await Promise.all([
    import("../../module/table/field.ts"),
    import("../../module/table/separation.ts"),
  ]);
  read = Object.assign({}, ...modules);
  actor = await Actor.create({ name: "Orc", type: "npc", system: { autoSize: false } });
});

const SIZE = 100;
const SQUARE_RULES = [0, 1, 2, 3, 4, 5, 6].map((diagonals) => ({ type: 1, diagonals }));
const GRIDS = [...SQUARE_RULES, ...[0, 2, 3, 4, 5].map((type) => ({ type, diagonals: 0 }))];
const NOBODY = { foes: [], friends: [] };

const aScale = fc.constantFrom({ distance: 1, units: "m" }, { distance: 5, units: "ft" }, { distance: 2, units: "yd" });
const aToken = fc.record({
  x: between(100, 900),
  y: between(100, 900),
  size: fc.constantFrom([0.5, 0.5], [1, 1], [1, 1], [2, 2], [3, 3], [2, 4]),
  shape: fc.constantFrom(0, 4),
  elevation: fc.constantFrom(0, 0, 0, 3, 20),
  snapped: fc.boolean(),
});

const slowing = (walk, shape, more = {}) => ({
  name: "Mud",
  shapes: [shape],
  behaviors: [{ type: "modifyMovementCost", system: { difficulties: { walk } } }],
  ...more,
});
const box = (x, y, width, height) => ({ type: "rectangle", x, y, width, height });
const aRegion = fc
  .tuple(fc.constantFrom(0.5, 1.5, 2, 3, null), between(1, 9), between(1, 9), between(1, 4), fc.boolean())
  .map(([walk, x, y, side, round]) => {
    const corner = { x: x * SIZE + 11, y: y * SIZE + 11 };
    const circle = { type: "circle", ...corner, radius: side * 61 };
    return slowing(walk, round ? circle : box(corner.x, corner.y, side * SIZE, 2 * SIZE));
  });

async function aScene(data, tokens) {
  const scene = await Scene.create({ name: "Map", width: 1400, height: 1400, padding: 0, active: false, ...data });
  const sources = tokens.map(({ size: [width, height] = [1, 1], snapped = true, ...given }) => {
    const source = { actorId: actor.id, width, height, ...given };
    const { x, y } = snapped ? new TokenDocument(source, { parent: scene }).getSnappedPosition() : source;
    return { ...source, x: Math.round(x), y: Math.round(y) };
  });
  const placed = await scene.createEmbeddedDocuments("Token", sources);
  return { scene, tokens: placed, ids: placed.map((token) => token.actor.uuid), field: read.fieldOfScene(scene) };
}

const always = (values, check) =>
  fc.assert(fc.asyncProperty(values, check), { seed: 20_261_225, numRuns: 12, endOnFailure: true });

/** Walks a token, and gives what the ruler charged, in the scene's units. */
async function charged(token, waypoints) {
  let cost = 0;
  Hooks.once("moveToken", (_token, { passed }) => (cost = passed.cost));
  await token.move(waypoints);
  return cost;
}

describe.each(GRIDS)("on grid type $type, with diagonal rule $diagonals", ({ type, diagonals }) => {
  beforeAll(() => game.settings.set("core", "gridDiagonals", diagonals));

  test("every gap is the one that an attack measures", () =>
    always(fc.tuple(aScale, fc.array(aToken, { minLength: 4, maxLength: 4 })), async ([scale, given]) => {
      const { tokens, ids, field } = await aScene({ grid: { type, size: SIZE, ...scale } }, given);
      const copy = structuredClone(field);
      for (const [a, from] of tokens.entries()) {
        for (const [b, to] of tokens.entries()) {
          const measured = read.separationBetween({ actor: from.actor, token: from }, { actor: to.actor, token: to });
          expect(separationOn(copy, ids[a], ids[b])).toEqual({
            ...measured,
            across: expect.closeTo(measured.across, 5),
          });
        }
      }
    }));

  test("a route costs what the ruler charges for its waypoints, and ends where the field says", () =>
    always(
      fc.tuple(aScale, aToken, fc.array(aRegion, { maxLength: 3 }), between(1, 120)),
      async ([scale, given, drawn, nth]) => {
        // Without a grid the preview averages a leg's terrain before the rule's ceiling of double, and not after.
        const gentle = drawn.filter(({ behaviors }) => behaviors[0].system.difficulties.walk !== 3).slice(0, 1);
        const regions = type === 0 ? gentle : drawn;
        const walker = { ...given, elevation: 0, snapped: true };
        const grid = { type, size: SIZE, ...scale };
        const { scene, tokens, ids, field } = await aScene({ grid, regions }, [walker, { x: 0, y: 0 }]);
        const routes = new Routes(field.ground, field.places[ids[0]], "walk", NOBODY);
        let passed = 0;
        const stop = routes.find(Infinity, () => passed++ === nth);
        fc.pre(stop !== null);
        const route = routes.routeTo(stop);

        const units = await charged(tokens[0], read.waypointsOf(field, ids[0], route));
        const metres = (units * field.ground.grid.metres) / scale.distance;
        // Without a grid, the two sample the edge of a region at different points.
        const slack = type === 0 && regions.length > 0 ? 0.05 * metres + 0.1 : 1e-5;
        expect(Math.abs(route.cost - metres)).toBeLessThan(slack);
        const foreseen = withPlace(field, ids[0], route.cells.at(-1));
        expect(separationOn(read.fieldOfScene(scene), ...ids)).toEqual(separationOn(foreseen, ...ids));
      },
    ));
});

describe("a scene that nobody is viewing", () => {
  beforeAll(() => game.settings.set("core", "gridDiagonals", 0));

  /** The metres from one square to the square two to its east. */
  async function crossing(data, elevation = 0) {
    const { field, ids } = await aScene(data, [{ x: 200, y: 200, elevation }]);
    const routes = new Routes(field.ground, field.places[ids[0]], "walk", NOBODY);
    return routes.find(Infinity, (at) => at.q === 4 && at.r === 2)?.cost;
  }

  test.each([
    ["a wall", {}, 7],
    ["a closed door", { door: 1 }, 7],
    ["a locked door", { door: 1, ds: 2 }, 7],
    ["an open door", { door: 1, ds: 1 }, 2],
    ["a wall that was an open door", { ds: 1 }, 7],
    ["a curtain", { move: 0 }, 2],
  ])("%s", async (_name, wall, metres) => {
    expect(await crossing({ walls: [{ c: [300, 0, 300, 500], ...wall }] })).toBe(metres);
  });

  const band = box(300, 0, 100, 1400);
  const disabled = [{ type: "modifyMovementCost", disabled: true, system: { difficulties: { walk: 2 } } }];
  test.each([
    ["mud", slowing(2, band), 3],
    ["a chasm", slowing(null, band), undefined],
    ["a chasm with a bridge", slowing(null, band, { shapes: [band, { ...box(300, 500, 100, 100), hole: true }] }), 6],
    ["mud that is switched off", slowing(2, band, { behaviors: disabled }), 2],
    ["mud overhead", slowing(2, band, { elevation: { bottom: 3, top: 6 } }), 2],
  ])("%s", async (_name, region, metres) => {
    expect(await crossing({ regions: [region] })).toBe(metres);
  });

  test("a region whose bottom is underfoot is a floor", async () => {
    const balcony = (width) => ({ name: "Balcony", shapes: [box(200, 200, width, 100)], elevation: { bottom: 3 } });
    expect(await crossing({ regions: [balcony(300)] }, 3)).toBe(2);
    expect(await crossing({ regions: [balcony(200)] }, 3)).toBeUndefined();
  });

  test("a combat on the range board has bands and no map", async () => {
    const { scene, tokens, ids } = await aScene({}, [
      { x: 0, y: 0 },
      { x: 100, y: 0 },
      { x: 500, y: 0 },
    ]);
    const combatants = tokens.map(({ id }) => ({ tokenId: id, sceneId: scene.id, actorId: actor.id }));
    const combat = await Combat.create({ combatants });
    const from = (field) => ids.map((id) => separationOn(field, ids[0], id));
    expect(from(read.fieldOfCombat(combat))).toEqual([0, 0, 4].map((across) => ({ across, up: 0 })));

    const pair = tokens.slice(0, 2).map(({ id }) => combat.combatants.find(({ tokenId }) => tokenId === id).id);
    await combat.update({ system: { mapless: true, bands: { [pair.toSorted().join("_")]: 3 } } });
    expect(from(read.fieldOfCombat(combat))).toEqual([0, 3, 2].map((band) => ({ band })));
  });
});
