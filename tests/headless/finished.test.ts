/** A commit that is over is not made again, whatever becomes of its creatures. */
import { describe, expect, test } from "vitest";
import { lifeOf, skirmish } from "./support/skirmish.ts";
import { EITHER_GENERATION } from "./support/world.ts";

describe.each(EITHER_GENERATION)("on v%i", (generation) => {
  test("linking a token that was hit spares the actor of the directory", async () => {
    const { world, gm, orc, hit } = await skirmish(generation);
    await hit();
    const { token } = gm.fromUuidSync(orc);
    await world.quiet(token.update({ actorLink: true }));
    const again = await world.quiet(world.reload(gm));
    expect(lifeOf(again, token.baseActor.uuid)).toBe(100);
  });

  test.each(["gm", "gm2"] as const)("a scene imported again stays fresh when %s comes in", async (user) => {
    const { world, gm, orc, hit } = await skirmish(generation);
    const fresh = gm.game.scenes.active.toObject();
    await hit();
    await world.quiet(gm.Scene.updateDocuments([fresh], { diff: false, recursive: false, noHook: true }));
    gm.close();
    const again = await world.quiet(world.join(user));
    expect(lifeOf(again, orc)).toBe(100);
  });

  test("deleting the latest card does not bring back the one before it", async () => {
    const { world, gm, orc, hit } = await skirmish(generation);
    const fresh = gm.game.scenes.active.toObject();
    await hit();
    await world.quiet(gm.game.messages.get(await hit()).delete());
    await world.quiet(gm.Scene.updateDocuments([fresh], { diff: false, recursive: false, noHook: true }));
    expect(lifeOf(await world.quiet(world.reload(gm)), orc)).toBe(100);
  });
});
