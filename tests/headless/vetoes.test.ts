/** A module refuses or alters one of a commit's writes. */
import { describe, expect, test } from "vitest";
import { use } from "./support/party.ts";
import { addLife, lifeOf, skirmish } from "./support/skirmish.ts";
import { EITHER_GENERATION } from "./support/world.ts";

const REFUSED = "Refused by a module";

async function withModule(generation: number) {
  const table = await skirmish(generation);
  const { world, gm, orc } = table;
  /** Runs something while a hook is listened to. */
  const during = async (hook: string, listener, action: () => Promise<unknown>) => {
    const id = gm.Hooks.on(hook, listener);
    const result = await action();
    gm.Hooks.off(hook, id);
    return result;
  };
  return {
    ...table,
    during,
    vetoing: (hook: string, action) => during(hook, () => false, action),
    undo: (id) => world.quiet(gm.game.system.api.undo(gm.game.messages.get(id))),
    state: (tab = gm) => [lifeOf(tab, orc), ...tab.fromUuidSync(orc).statuses],
  };
}

describe.each(EITHER_GENERATION)("on v%i", (generation) => {
  test("a refused blow says so, leaves no bleeding, gives nothing back and does not come later", async () => {
    const { world, gm, orc, hit, vetoing, state } = await withModule(generation);
    await world.quiet(addLife(gm, orc, -50));
    const card = await vetoing("preUpdateActor", () => hit("Spear"));
    const { text } = await gm.draw(card);
    expect([text.includes(REFUSED), text.includes("→"), state()]).toEqual([true, false, [50]]);
    const again = await world.quiet(world.reload(gm));
    expect(state(again)).toEqual([50]);
    await world.quiet(again.game.system.api.undo(again.game.messages.get(card)));
    expect(state(again)).toEqual([50]);
  });

  test("a refused blow fells no one", async () => {
    const { world, gm, orc, hit, vetoing, state } = await withModule(generation);
    await world.quiet(addLife(gm, orc, -99));
    const card = await vetoing("preUpdateActor", hit);
    expect([state(), gm.game.messages.get(card).system.defeats]).toEqual([[1], []]);
  });

  test("a refused condition leaves the damage, which undo gives back", async () => {
    const { gm, hit, vetoing, undo, state } = await withModule(generation);
    const card = await vetoing("preCreateActiveEffect", () => hit("Spear"));
    const { text } = await gm.draw(card);
    expect([text.includes(REFUSED), text.includes("100 → 92"), state()]).toEqual([true, true, [92]]);
    expect(text).not.toContain("Bleeding");
    await undo(card);
    expect(state()).toEqual([100]);
  });

  test("a number that a module altered is shown, and undone, as it was stored", async () => {
    const { world, gm, orc, hit, during, undo, state } = await withModule(generation);
    await world.quiet(addLife(gm, orc, -50));
    const card = await during("preUpdateActor", (_, { system }) => void (system.life.value = 48), hit);
    expect((await gm.draw(card)).text).toContain("50 → 48");
    await undo(card);
    expect(state()).toEqual([50]);
  });

  test("a potion that could not be spent is not given back", async () => {
    const { world, gm, ana, vetoing, undo } = await withModule(generation);
    await world.quiet(addLife(gm, ana, -50));
    await vetoing("preUpdateItem", () => world.quiet(use(gm, ana, "Potion")));
    await undo(gm.game.messages.contents.at(-1).id);
    expect([lifeOf(gm, ana), gm.fromUuidSync(ana).items.getName("Potion").system.quantity]).toEqual([50, 5]);
  });

  test("a refused amendment leaves the hit as it was", async () => {
    const { world, gm, hit, vetoing, undo, state } = await withModule(generation);
    const id = await hit();
    const amend = () => world.quiet(gm.game.system.api.amend(gm.game.messages.get(id), { add: -20 }));
    await vetoing("preUpdateActor", amend);
    expect([state(), (await gm.draw(id)).text]).toEqual([[93], expect.stringMatching(/7 damage Hit.*Refused/)]);
    await undo(id);
    expect(state()).toEqual([100]);
  });

  test("an undo that the next GM finishes, and a module refuses, can be made again", async () => {
    const { world, gm, player, hit, state } = await withModule(generation);
    const id = await hit();
    const next = await world.quiet(world.join("gm2"));
    const hook = next.Hooks.on("preUpdateActor", () => false);
    world.cutOff({ afterWrites: 1 });
    void gm.game.system.api.undo(gm.game.messages.get(id));
    await world.quiet();
    expect([state(player), (await player.draw(id)).text]).toEqual([[93], expect.stringContaining(REFUSED)]);
    next.Hooks.off("preUpdateActor", hook);
    await world.quiet(next.game.system.api.undo(next.game.messages.get(id)));
    expect(state(player)).toEqual([100]);
  });

  test("a refusal is told by the next GM when the first crashes before it can", async () => {
    const { world, gm, player, ana, vetoing } = await withModule(generation);
    await world.quiet(addLife(gm, ana, -50));
    world.cutOff({ afterWrites: 2 });
    await vetoing("preUpdateItem", () => world.quiet(use(player, ana, "Potion")));
    const next = await world.quiet(world.join("gm2"));
    const card = next.game.messages.contents.at(-1);
    expect((await player.draw(card.id)).text).toContain(REFUSED);
    await world.quiet(next.game.system.api.undo(card));
    expect([lifeOf(next, ana), next.fromUuidSync(ana).items.getName("Potion").system.quantity]).toEqual([50, 5]);
  });

  test.each([
    ["an effect", { use: "protection", ward: 2, rounds: 5 }],
    ["a condition", { use: "effect", inflicts: "wet", rounds: 5 }],
  ])("%s that has aged since its GM crashed is not taken for refused", async (_kind, system) => {
    const { world, gm, player, ana } = await withModule(generation);
    await world.quiet(gm.fromUuidSync(ana).createEmbeddedDocuments("Item", [{ name: "Spell", type: "power", system }]));
    await world.quiet(use(gm, ana, "Spell", [ana]));
    const { id } = gm.game.messages.contents.at(-1);
    await world.quiet(gm.game.user.update({ "flags.escala.finished": 0 }));
    await world.quiet(gm.game.time.advance(10));
    expect(player.fromUuidSync(ana).effects.size).toBe(1);
    gm.close({ crash: true });
    const next = await world.quiet(world.join("gm2"));
    await world.quiet(addLife(player, ana, 0));
    expect((await player.draw(id)).text).not.toContain(REFUSED);
    await world.quiet(next.game.system.api.undo(next.game.messages.get(id)));
    expect(player.fromUuidSync(ana).effects.size).toBe(0);
  });

  test.each(["preUpdateActor", "preDeleteActiveEffect"])("an undo stopped in %s can be made again", async (hook) => {
    const { world, gm, orc, hit, vetoing, undo, state } = await withModule(generation);
    await world.quiet(addLife(gm, orc, -50));
    const card = await hit("Spear");
    expect(await vetoing(hook, () => undo(card))).toBe("refused");
    expect(gm.game.messages.get(card).system.undone).toBe(false);
    expect([await undo(card), state()]).toEqual(["done", [50]]);
  });

  test.each([
    ["gm", "preUpdateActor"],
    ["player", "preUpdateUser"],
  ])("a typed number that the %s's module refuses in %s is not called done", async (user, hook) => {
    const table = await withModule(generation);
    const { world, player, ana } = table;
    table[user].Hooks.on(hook, () => false);
    expect([await world.quiet(addLife(player, ana, -5)), lifeOf(player, ana)]).toEqual(["refused", 100]);
    expect(player.notifications).toEqual([expect.stringContaining("A module refused")]);
  });

  test("nothing is spent for a card that was refused", async () => {
    const { world, gm, ana, vetoing } = await withModule(generation);
    expect(await vetoing("preCreateChatMessage", () => world.quiet(use(gm, ana, "Potion")))).toBe("refused");
    expect([gm.fromUuidSync(ana).items.getName("Potion").system.quantity, world.errors]).toEqual([5, []]);
  });
});
