/** A copy of an NPC never stands for the actor that it was made from. */
import { describe, expect, test } from "vitest";
import { stableId } from "../../module/rules/pages.ts";
import { startFight } from "./support/party.ts";
import { skirmish } from "./support/skirmish.ts";
import { EITHER_GENERATION } from "./support/world.ts";

describe.each(EITHER_GENERATION)("on v%i", (generation) => {
  test("Backstage is not deleted while a fight needs it, and the GM is told why", async () => {
    const { world, gm, orc } = await skirmish(generation);
    const tokens = [gm.fromUuidSync(orc).token.toObject()];
    const data = { _id: stableId("escalaBackstage"), name: "Backstage", tokens };
    const scene = await world.quiet(gm.Scene.create(data, { keepId: true }));
    const combatants = scene.tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: scene.id }));
    const combat = await world.quiet(gm.Combat.create({ combatants }));
    await world.quiet(scene.delete());
    expect([gm.game.scenes.has(scene.id), gm.notifications]).toEqual([
      true,
      [expect.stringContaining("End that fight")],
    ]);
    await world.quiet(combat.delete());
    await world.quiet(scene.delete());
    expect(gm.game.scenes.has(scene.id)).toBe(false);
  });

  test.each([false, true])(
    "a map deleted in a fight takes its copies along (linked by default: %s)",
    async (actorLink) => {
      const { world, gm, ana, orc } = await skirmish(generation, { copies: 2 });
      await world.quiet(gm.fromUuidSync(orc).token.baseActor.update({ prototypeToken: { actorLink } }));
      await world.quiet(startFight(gm));
      const [combat] = gm.game.combats;
      await world.quiet(combat.update({ scene: null }));
      await world.quiet(gm.game.scenes.active.delete());
      expect(combat.turns.map(({ actor }) => actor?.uuid)).toEqual([ana, undefined, undefined]);
    },
  );

  test("undoing a blow to a token that has been linked since does not touch the directory's actor", async () => {
    const { world, gm, orc, hit } = await skirmish(generation);
    const card = await hit();
    const { token } = gm.fromUuidSync(orc);
    await world.quiet(token.baseActor.update({ "system.life.value": 50 }));
    await world.quiet(token.update({ actorLink: true }));
    await world.quiet(gm.game.system.api.undo(gm.game.messages.get(card)));
    expect(token.baseActor.system.life.value).toBe(50);
  });
});
