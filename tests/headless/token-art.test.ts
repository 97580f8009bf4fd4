import { expect, test } from "vitest";
import { World } from "./support/world.ts";

async function made(source: object) {
  const world = new World({ generation: 14 });
  const gm = await world.join("gm");
  return { world, gm, actor: await world.quiet(gm.Actor.create({ name: "Ana", type: "npc", ...source })) };
}

test.each([
  [{ type: "character" }, "friend"],
  [{}, "foe"],
  [{ img: "icons/svg/mystery-man.svg" }, "foe"],
  [{ prototypeToken: { disposition: 0 } }, "neutral"],
])("a creature made as %j has a %s's ring, until it is given a portrait", async (source, side) => {
  const { world, actor } = await made(source);
  expect(actor.prototypeToken.texture.src).toBe(`systems/escala/tokens/${side}/cowled.svg`);
  await world.quiet(actor.update({ img: "ana.png" }));
  expect(actor.prototypeToken.texture.src).toBe("ana.png");
});

test("a token that has its own picture and name keeps them, and one that has its actor's name follows it", async () => {
  const { world, actor } = await made({ prototypeToken: { texture: { src: "token.png" } } });
  await world.quiet(actor.update({ name: "Bia", img: "bia.png" }));
  expect(actor.prototypeToken).toMatchObject({ name: "Bia", texture: { src: "token.png" } });
  await world.quiet(actor.update({ "prototypeToken.name": "Stranger" }));
  await world.quiet(actor.update({ name: "Cid" }));
  expect(actor.prototypeToken.name).toBe("Stranger");
});

test.each([
  ["https://assets.example/bazaar/systems/escala/assets/tokens/foe/wolf.svg", "assets/tokens/friend/wolf.svg"],
  ["systems/escala/tokens/neutral/wolf.svg", "escala/tokens/friend/wolf.svg"],
  ["worlds/mine/tokens/foe/wolf.svg", "mine/tokens/foe/wolf.svg"],
])("%s on a creature that turns friendly ends in %s", async (src, end) => {
  const { world, actor } = await made({ prototypeToken: { texture: { src } } });
  await world.quiet(actor.update({ "prototypeToken.disposition": 1 }));
  expect(actor.prototypeToken.texture.src.slice(-end.length)).toBe(end);
});

test("the default artwork can be asked for with no data, as Foundry allows", async () => {
  const { gm } = await made({});
  for (const type of ["Actor", "Item"]) expect(gm.CONFIG[type].documentClass.getDefaultArtwork().img).toMatch(/svg$/);
});
