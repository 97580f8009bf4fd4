/** Ten times the creatures may cost ten times the work, and no more. */
import { describe, expect, test } from "vitest";
import { addCreatures, startFight, use, weapon } from "./support/party.ts";
import { HIT, lifeOf } from "./support/skirmish.ts";
import { EITHER_GENERATION, World } from "./support/world.ts";

const life = { value: 100, max: 100 };

async function crowd(generation: number, creatures: object[]) {
  const world = new World({ generation });
  const gm = await world.join("gm");
  const attacker = { name: "Ana", player: "player", items: [weapon("Axe", { formula: "7" })] };
  const [ana, ...targets] = await world.quiet(addCreatures(gm, [attacker, ...creatures]));
  const player = await world.quiet(world.join("player"));
  world.writes.length = 0;
  const strike = () => {
    gm.forceDice([HIT[0], ...targets.map(() => HIT[1])]);
    return world.quiet(use(gm, ana, "Axe", targets));
  };
  return { world, gm, player, targets, strike, card: () => gm.game.messages.contents.at(-1) };
}

const orcs = (copies: number, defence = "dodge") => [{ name: "Orc", system: { life, defence }, copies }];
const heroes = (count: number) =>
  Array.from({ length: count }, (_, index) => ({
    name: `H${index}`,
    player: "player",
    system: { life, defence: "dodge" },
  }));

async function answeredInTurn(generation: number, count: number) {
  const table = await crowd(generation, orcs(count, "ask"));
  const { world, gm, strike, card } = table;
  await strike();
  const [first] = (await gm.draw(card().id)).buttons.filter(({ dataset }) => dataset.defence === "none");
  // One button serves for all, which spares drawing the card thirty times.
  for (let target = 0; target < count; target++) {
    first.dataset.target = String(target);
    await world.quiet(first.click());
  }
  return { ...table, bytes: JSON.stringify(world.writes.map(({ entries, options }) => [entries, options])).length };
}

const reportsFor = ({ game }) => game.messages.filter(({ type }) => type === "report");

/** Ana and a crowd that bleeds 2 a round, at the start of a fight. Her turn comes first. */
async function bleedingCrowd(generation: number, count: number) {
  const table = await crowd(generation, orcs(count));
  const { world, gm, targets } = table;
  await world.quiet(startFight(gm));
  await world.quiet(Promise.all(targets.map((uuid) => gm.fromUuidSync(uuid).toggleStatusEffect("bleeding"))));
  const effects = targets.map((uuid) => gm.fromUuidSync(uuid).effects.contents[0]);
  await world.quiet(Promise.all(effects.map((effect) => effect.update({ flags: { escala: { amount: 2 } } }))));
  const combat = gm.game.combats.contents[0];
  const nextRound = async () => {
    world.writes.length = 0;
    await world.quiet(combat.nextRound());
    const writes = world.writes.map(({ documentName }) => documentName);
    return { writes, bytes: JSON.stringify(world.writes.map(({ entries }) => entries)).length };
  };
  return { ...table, combat, nextRound };
}

test("a round of ten times the bleeding takes the same writes, on one card that undoes them all", async () => {
  const few = await (await bleedingCrowd(14, 7)).nextRound();
  const { world, gm, player, targets, card, nextRound } = await bleedingCrowd(14, 70);
  const many = await nextRound();
  // The first is Foundry's own, of the world's time.
  for (const { writes } of [few, many]) expect(writes).toEqual(["Setting", "Combat", "ChatMessage", "Token", "User"]);
  expect(many.bytes / few.bytes).toBeLessThanOrEqual(10);
  expect(targets.map((uuid) => lifeOf(player, uuid))).toEqual(targets.map(() => 98));
  expect(reportsFor(gm)).toHaveLength(1);
  await world.quiet(gm.game.system.api.undo(card()));
  expect(targets.map((uuid) => lifeOf(player, uuid))).toEqual(targets.map(() => 100));
  expect(world.errors).toEqual([]);
}, 60_000);

test("in a crowd's round, the hidden are told to the GM alone, and one who falls has its own victor", async () => {
  const { world, gm, player, targets, nextRound } = await bleedingCrowd(14, 5);
  const [hidden, weak] = targets.map((uuid) => gm.fromUuidSync(uuid));
  const ana = gm.game.actors.getName("Ana");
  await world.quiet(hidden.token.update({ hidden: true }));
  await world.quiet(weak.toggleStatusEffect("bleeding"));
  const thorn = { name: "Thorn", type: "power", system: { damage: { formula: "7" }, inflicts: "bleeding" } };
  await world.quiet(ana.createEmbeddedDocuments("Item", [thorn]));
  gm.forceDice(HIT);
  await world.quiet(use(gm, ana.uuid, "Thorn", [weak.uuid]));
  await world.quiet(weak.update({ system: { life: { value: 1 } } }));
  await nextRound();
  const told = reportsFor(player).map(({ visible, system }) => ({
    visible,
    cast: system.cast.map(({ uuid }) => targets.indexOf(uuid)),
    victors: system.defeats.map(({ victor }) => victor),
  }));
  expect(told).toEqual([
    { visible: false, cast: [0], victors: [] },
    { visible: true, cast: [1], victors: [ana.uuid] },
    { visible: true, cast: [2, 3, 4], victors: [] },
  ]);
});

describe.each(EITHER_GENERATION)("on v%i", (generation) => {
  test.each([
    ["unlinked tokens", orcs(30)],
    ["world actors", heroes(30)],
  ])("a blow to thirty %s is one write to them, and each hears of it", async (_kind, creatures) => {
    const { world, player, targets, strike } = await crowd(generation, creatures);
    const heard = [];
    player.Hooks.on("updateActor", (actor, { system }) => heard.push([actor.uuid, system.life.value]));
    await strike();
    expect(world.writes.filter(({ documentName }) => ["Actor", "Token"].includes(documentName))).toHaveLength(1);
    expect(heard).toEqual(targets.map((uuid) => [uuid, 93]));
    expect(targets.map((uuid) => lifeOf(player, uuid))).toEqual(targets.map(() => 93));
  });

  test("a module can refuse one of a crowd", async () => {
    const { gm, targets, strike, card } = await crowd(generation, orcs(8));
    gm.Hooks.on("preUpdateActor", ({ uuid }) => uuid !== targets[2]);
    await strike();
    expect(targets.map((uuid) => lifeOf(gm, uuid))).toEqual([93, 93, 100, 93, 93, 93, 93, 93]);
    expect((await gm.draw(card().id)).text.match(/Refused by a module/g)).toHaveLength(1);
  });

  test("a crowd's write that comes late is put back", async () => {
    const { world, gm, player, targets, strike } = await crowd(generation, orcs(8));
    const other = await world.quiet(world.join("gm2"));
    world.holdUp(gm, { afterWrites: 2, milliseconds: 20_000 });
    other.Hooks.once("escala.leaseTaken", () =>
      other.game.system.api.addToPool(other.fromUuidSync(targets[0]), "life", -50),
    );
    await strike();
    expect(targets.map((uuid) => lifeOf(player, uuid))).toEqual([43, 93, 93, 93, 93, 93, 93, 93]);
  });

  test("thirty targets who each answer send at most ten times what three do, and the card holds it all", async () => {
    const few = await answeredInTurn(generation, 3);
    const { world, gm, targets, card, bytes } = await answeredInTurn(generation, 30);
    expect(bytes / few.bytes).toBeLessThanOrEqual(10);

    const late = await world.quiet(world.join("gm2"));
    const { id, system } = card();
    const told = ({ record, notes, progress }) => JSON.stringify({ record, notes, progress });
    expect(told(late.game.messages.get(id).system)).toBe(told(system));
    expect(targets.map((uuid) => lifeOf(late, uuid))).toEqual(targets.map(() => 93));
    await world.quiet(late.game.system.api.undo(late.game.messages.get(id)));
    expect(targets.map((uuid) => lifeOf(gm, uuid))).toEqual(targets.map(() => 100));
  }, 60_000);
});
