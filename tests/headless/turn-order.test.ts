import { describe, expect, test } from "vitest";
import { addCreatures, startFight } from "./support/party.ts";
import { EITHER_GENERATION, World } from "./support/world.ts";

async function fight(generation: number, creatures) {
  const world = new World({ generation });
  const gm = await world.join("gm");
  const uuids = await world.quiet(addCreatures(gm, creatures));
  await world.quiet(startFight(gm));
  return { world, gm, combat: gm.game.combats.contents[0], actors: uuids.map((uuid) => gm.fromUuidSync(uuid)) };
}

describe.each(EITHER_GENERATION)("on v%i", (generation) => {
  test("the turn passes over a monster that is down, but not over a character or a paralysed monster", async () => {
    const names = ["First", "Ana", "Stiff", "Out", "Well", "Last"];
    const cast = names.map((name) => ({ name, player: name === "Ana" ? "player" : undefined }));
    const { world, combat, actors } = await fight(generation, cast);
    const states = ["fallen", "fallen", "paralysed", "knockedOut", null, "dead"];
    for (const [index, state] of states.entries())
      if (state) await world.quiet(actors[index].toggleStatusEffect(state));
    const step = async (method = "nextTurn") => {
      await world.quiet(combat[method]());
      return `${combat.round} ${combat.combatant.name}`;
    };
    expect([await step(), await step(), await step(), await step()]).toEqual(["1 Ana", "1 Stiff", "1 Well", "2 Ana"]);
    expect([await step("previousTurn"), await step("nextRound")]).toEqual(["2 First", "3 Ana"]);
    await world.quiet(actors[0].toggleStatusEffect("fallen"));
    expect(await step("nextRound")).toBe("4 First");
    expect(world.errors).toEqual([]);
  });

  test("copies that tie act in the order of their numbers", async () => {
    const numbers = [8, 10, 7, 5, 1, 3, 9, 2, 6, 4];
    const { world, gm, combat } = await fight(generation, [{ name: "Orc", copies: numbers.length }]);
    const seats = combat.combatants.contents;
    const names = seats.map(({ id }, index) => ({ _id: id, name: `Orc ${numbers[index]}` }));
    await world.quiet(combat.updateEmbeddedDocuments("Combatant", names));
    const tied = seats.map(({ id }) => ({ _id: id, initiative: 12 }));
    await world.quiet(combat.updateEmbeddedDocuments("Combatant", tied));
    const order = numbers.map((_, index) => `Orc ${index + 1}`);
    const player = await world.quiet(world.join("player"));
    for (const { game } of [gm, player]) expect(game.combats.contents[0].turns.map(({ name }) => name)).toEqual(order);
  });

  test("a fight in which everyone is down still goes on by rounds", async () => {
    const { world, combat, actors } = await fight(generation, [{ name: "Orc", copies: 2 }]);
    for (const actor of actors) await world.quiet(actor.toggleStatusEffect("fallen"));
    await world.quiet(combat.nextTurn());
    expect([combat.round, combat.turn]).toEqual([2, 0]);
  });
});

test.each([
  [14, { messageMode: "blind" }],
  [14, { messageOptions: { messageMode: "blind" } }],
  [14, { messageMode: "blind", formula: "1d6" }],
  [13, { messageOptions: { rollMode: "blindroll" } }],
])("initiative on v%i is rolled blind with %j", async (generation, options) => {
  const { world, gm, combat } = await fight(generation, [{ name: "Orc" }]);
  await world.quiet(combat.rollInitiative([combat.combatant.id], options));
  expect(gm.game.messages.contents.at(-1).blind).toBe(true);
});
