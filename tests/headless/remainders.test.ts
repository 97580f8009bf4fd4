/** A pool that is larger under other rules keeps what these have no room for. */
import { describe, expect, test } from "vitest";
import { addCreatures } from "./support/party.ts";
import { EITHER_GENERATION, World } from "./support/world.ts";

async function willful(generation: number, creature: object = {}) {
  const world = new World({ generation });
  const gm = await world.join("gm");
  const [uuid] = await world.quiet(addCreatures(gm, [{ name: "Ana", scores: { will: 8, strength: 2 }, ...creature }]));
  const actor = gm.fromUuidSync(uuid);
  const under = async (ruleset: string) => {
    await world.quiet(gm.game.settings.set("escala", "ruleset", ruleset));
    return `${actor.system.energy.value}/${actor.system.energy.max}`;
  };
  const add = (amount: number) => world.quiet(gm.game.system.api.addToPool(actor, "energy", amount));
  return { world, actor, under, add };
}

describe.each(EITHER_GENERATION)("on v%i", (generation) => {
  test.each([{ player: "player" }, {}])("1 spent under Battle is 1 spent under Complete: %o", async (creature) => {
    const { under, add } = await willful(generation, creature);
    expect([await under("complete"), await under("battle")]).toEqual(["18/18", "12/12"]);
    await add(-1);
    expect([await under("battle"), await under("complete")]).toEqual(["11/12", "17/18"]);
    await add(-10);
    expect([await under("complete"), await under("battle")]).toEqual(["7/18", "7/12"]);
  });

  test("a macro's own write keeps the remainder, and is shown as written", async () => {
    const { world, actor, under } = await willful(generation);
    await under("battle");
    await world.quiet(actor.update({ "system.energy.value": 10 }));
    expect([await under("battle"), await under("complete")]).toEqual(["10/12", "16/18"]);
    await world.quiet(actor.update({ "system.energy.value": 5 }));
    expect(await under("complete")).toBe("5/18");
  });

  test("what a lowered maximum cut off does not come back with other rules", async () => {
    const { world, actor, under, add } = await willful(generation);
    await world.quiet(actor.update({ "system.energy.max": 9 }));
    await add(-1);
    await world.quiet(actor.update({ "system.energy.max": 15 }));
    expect(await under("battle")).toBe("8/15");
  });
});
