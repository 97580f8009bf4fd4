import { expect, test, vi } from "vitest";
import { catchUp, forceDice, GENERATIONS, makeHero, useBench } from "./support/bench.ts";

const { join } = useBench();

/** A, B and C, in that order. Every player owns A. */
async function encounter(gm) {
  const combatants = [];
  for (const [index, name] of ["A", "B", "C"].entries()) {
    const actor = await makeHero(gm, { name, ownership: { default: index ? 0 : 3 } });
    combatants.push({ actorId: actor.id, initiative: 9 - index });
  }
  return gm.Combat.create({ active: true, combatants });
}

const events = ({ log }) => log.splice(0).filter((entry) => typeof entry === "string" && /^(start|end) /.test(entry));

test("turn events run in order, skipped turns included, in both tabs of the designated GM and nowhere else", async () => {
  const [gm, tab, other] = [await join(), await join(), await join({ user: "gm2" })];
  const combat = await encounter(gm);
  await combat.startCombat();
  await combat.nextTurn();
  await combat.nextRound();
  await catchUp(gm, tab, other);
  const expected = [
    "start round 1",
    "start A",
    "end A",
    "start B",
    "end B",
    "start C skipped",
    "end C skipped",
    "end round 1",
    "start round 2",
    "start A",
  ];
  expect([gm, tab, other].map(events)).toEqual([expected, expected, []]);
  expect(other.game.time.worldTime).toBe(6);
  await combat.previousTurn();
  expect([combat.round, combat.combatant.name, gm.game.time.worldTime]).toEqual([1, "C", 0]);
});

test("with no GM a player can end the turn, no event runs, and the hook still fires", async () => {
  const [gm, player] = [await join(), await join({ user: "player" })];
  await (await encounter(gm)).startCombat();
  gm.game.connection.close();
  await expect.poll(() => player.game.users.activeGM).toBeNull();
  const changed = vi.fn();
  player.Hooks.on("combatTurnChange", changed);
  const { combat } = player.game;
  await combat.nextRound();
  expect([combat.round, events(player), changed.mock.calls.length, player.game.time.worldTime]).toEqual([2, [], 1, 6]);
  await expect(combat.update({ turn: 1, "flags.bench.note": 1 })).rejects.toThrow("lacks permission");
  await expect(combat.turns[1].update({ initiative: 1 })).rejects.toThrow("lacks permission");
  await expect(combat.turns[0].update({ hidden: true })).rejects.toThrow("lacks permission");
  expect((await combat.turns[0].update({ initiative: 20 })).initiative).toBe(20);
});

test("the turn is an index: sorting again changes who is up, and a departure does not", async () => {
  const combat = await encounter(await join());
  await combat.startCombat();
  await combat.setInitiative(combat.turns[2].id, 30);
  expect(combat.combatant.name).toBe("C");
  await combat.nextTurn();
  await combat.turns[0].delete();
  expect([combat.combatant.name, (await join()).game.combat.combatant.name]).toEqual(["A", "A"]);
});

test.each(GENERATIONS)(
  "on v%i initiative uses the manifest's formula, and a hidden combatant's is private",
  async (generation) => {
    const gm = await join({ generation });
    const combat = await encounter(gm);
    await combat.turns[2].update({ hidden: true });
    await combat.resetAll();
    forceDice(gm, 20, [5, 15, 10]);
    await combat.rollNPC();
    await combat.rollAll();
    expect(combat.turns.map(({ name, initiative }) => `${name} ${initiative}`)).toEqual(["C 16", "A 11", "B 6"]);
    expect(gm.game.messages.map(({ alias, whisper }) => [alias, whisper.length])).toEqual([
      ["B", 0],
      ["C", 2],
      ["A", 0],
    ]);
  },
);
