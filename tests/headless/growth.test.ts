/** Ten times the creatures may cost ten times the work, and no more. */
import { describe, expect, test } from "vitest";
import { addCreatures, use, weapon } from "./support/party.ts";
import { HIT, lifeOf } from "./support/skirmish.ts";
import { GENERATIONS, World } from "./support/world.ts";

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

describe.each(GENERATIONS)("on v%i", (generation) => {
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
