import { describe, expect, test } from "vitest";
import { GENERATIONS, World } from "./support/world.ts";

const SIZES = ["small", "normal", "large", "giant", "colossal"];

async function placed(generation: number, actorData = {}, gridType = 1) {
  const world = new World({ generation });
  const gm = await world.join("gm");
  const scene = gm.game.scenes.active;
  await world.quiet(scene.update({ "grid.type": gridType }));
  const actor = await world.quiet(gm.Actor.create({ name: "Ana", type: "character", ...actorData }));
  const draft = await actor.getTokenDocument({}, { parent: scene });
  const { x, y } = draft.getSnappedPosition({ x: 700, y: 700 });
  const place = { x: Math.round(x), y: Math.round(y) };
  const [token] = await world.quiet(scene.createEmbeddedDocuments("Token", [{ ...draft.toObject(), ...place }]));
  const become = (size: string) => world.quiet(actor.update({ "system.size": size }));
  return { world, gm, actor, token, become };
}

describe.each(GENERATIONS)("on v%i", (generation) => {
  test.each([
    ["squares", 1],
    ["no grid", 0],
  ])("a token on %s ends where it began, through any two sizes", async (_, grid) => {
    const { token, become } = await placed(generation, {}, grid);
    const start = [token.x, token.y];
    for (const path of SIZES.flatMap((first) => SIZES.map((second) => [first, second, "normal"]))) {
      for (const size of path) await become(size);
      expect([token.x, token.y], path.join()).toEqual(start);
    }
  });
});

describe("a depth set by hand on v14", () => {
  test.each([2, 0, 5])("stays %i through every size, until the switch is ticked again", async (depth) => {
    const { world, actor, token, become } = await placed(14);
    await world.quiet(token.update({ depth }));
    await world.quiet(actor.update({ prototypeToken: { depth } }));
    const shapes = () => [token, actor.prototypeToken].map((shape) => [shape.width, shape.depth]);
    for (const [size, width] of Object.entries({ large: 2, giant: 3, normal: 1 })) {
      await become(size);
      expect(shapes()).toEqual([
        [width, depth],
        [width, depth],
      ]);
    }
    for (const autoSize of [false, true]) await world.quiet(actor.update({ system: { autoSize } }));
    for (const size of ["large", "giant"]) await become(size);
    expect(shapes()).toEqual([
      [3, 3],
      [3, 3],
    ]);
  });

  test.each([
    [{ width: 2, height: 2, depth: 1 }, 1],
    [{ width: 2, height: 2 }, 2],
    [{}, 2],
  ])("goes with a large creature made with %j to its tokens", async (prototypeToken, depth) => {
    const { token } = await placed(14, { system: { size: "large" }, prototypeToken });
    expect([token.width, token.depth]).toEqual([2, depth]);
  });
});
