import { describe, expect, test } from "vitest";
import { addCreatures, startFight, use } from "./support/party.ts";
import { GENERATIONS, World } from "./support/world.ts";

const MIGHT = {
  name: "Might",
  img: "icons/svg/aura.svg",
  changes: [{ key: "system.protection", mode: 2, value: "4" }],
};

describe.each(GENERATIONS)("on v%i", (generation) => {
  /** What Foundry's effect sheet submits. */
  const typed = (units: string, value: number | null) => ({
    duration: generation === 14 ? { value, units } : { seconds: null, rounds: null, turns: null, [units]: value },
  });

  async function table(items = []) {
    const world = new World({ generation });
    const [gm] = [await world.join("gm"), await world.join("gm")];
    const uuids = await world.quiet(addCreatures(gm, [{ name: "Ana", player: "player", items }, { name: "Orc" }]));
    const [ana, orc] = uuids.map((uuid) => gm.fromUuidSync(uuid));
    const give = async (actor, data = {}) =>
      (await world.quiet(actor.createEmbeddedDocuments("ActiveEffect", [{ ...MIGHT, ...data }])))[0];
    const roundsOf = async (actor) => {
      let rounds = 0;
      for (; actor.effects.size > 0 && rounds < 9; rounds++) await world.quiet(gm.game.combats.contents[0].nextRound());
      return rounds;
    };
    return { world, gm, ana, orc, give, roundsOf };
  }

  test.each([
    ["rounds", 3, 3],
    ["turns", 2, 2],
    ["seconds", 18, 4],
  ])(
    "a duration typed in %s, late in a fight, counts from then and survives another save",
    async (units, value, rounds) => {
      const { world, gm, ana, give, roundsOf } = await table();
      await world.quiet(startFight(gm));
      const effect = await give(ana);
      for (let round = 0; round < 2; round++) await world.quiet(gm.game.combats.contents[0].nextRound());
      await world.quiet(effect.update(typed(units, value)));
      await world.quiet(effect.update({ name: "Great might", ...typed(units, null) }));
      expect([effect.isTemporary, ana.system.protection]).toEqual([true, 4]);
      expect([await roundsOf(ana), ana.system.protection, world.errors]).toEqual([rounds, 0, []]);
    },
  );

  test("a macro's hour ends by the world's clock, on characters and unlinked tokens", async () => {
    const { world, gm, ana, orc, give } = await table();
    await world.quiet(gm.game.time.advance(500));
    await give(ana, { duration: { seconds: 3600 } });
    await give(orc, generation === 14 ? typed("hours", 1) : typed("seconds", 3600));
    const after = async (seconds: number) => {
      await world.quiet(gm.game.time.advance(seconds));
      return [ana.effects.size, orc.effects.size];
    };
    expect([await after(3599), await after(1), world.errors]).toEqual([[1, 1], [0, 0], []]);
  });

  test("a new duration replaces the last, and 0 ends the count", async () => {
    const { world, gm, ana, give } = await table();
    const effect = await give(ana, { duration: { seconds: 10 } });
    await world.quiet(effect.update(typed("rounds", 5)));
    await world.quiet(gm.game.time.advance(20));
    expect([ana.effects.size, effect.flags.escala.rounds]).toEqual([1, 5]);
    await world.quiet(effect.update(typed("rounds", 0)));
    expect([effect.flags.escala.rounds, effect.isTemporary]).toEqual([null, false]);
  });

  test.each([
    [{ rounds: 2 }, null, 2],
    [{ seconds: 12 }, null, 3],
    [{ rounds: 2 }, 5, 5],
    [{}, null, null],
  ])("an effect of %j, given by a power of %j rounds, lasts %j and has a token icon", async (duration, own, rounds) => {
    const effects = [{ ...MIGHT, transfer: false, duration }];
    const { world, gm, ana } = await table([
      { name: "Bless", type: "power", system: { use: "effect", rounds: own }, effects },
    ]);
    await world.quiet(use(gm, ana.uuid, "Bless", [ana.uuid]));
    const [given] = ana.effects;
    expect([given.flags.escala.rounds, given.isTemporary]).toEqual([rounds, true]);
  });
});
