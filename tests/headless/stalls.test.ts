/** The tab that commits is frozen, or its writes are slow to reach the server. */
import { describe, expect, test } from "vitest";
import { use } from "./support/party.ts";
import { addLife, HIT, lifeOf, MISS, skirmish } from "./support/skirmish.ts";
import { EITHER_GENERATION } from "./support/world.ts";

describe.each(EITHER_GENERATION)("on v%i", (generation) => {
  test.each(["gm", "gm2"] as const)("%s takes over from a frozen tab, which then writes nothing", async (user) => {
    const { world, gm, player, ana } = await skirmish(generation);
    await world.quiet(world.join(user));
    const lives = [];
    player.Hooks.on("updateActor", (actor) => lives.push(actor.system.life.value));
    gm.freeze(8000);
    const start = world.clock.now;
    await world.until(addLife(player, ana, -5));
    expect(world.clock.now - start).toBeLessThan(5000);
    await world.quiet(addLife(player, ana, -20));
    expect(lives).toEqual([95, 75]);
    expect(world.tabs.map((tab) => lifeOf(tab, ana))).toEqual([75, 75, 75]);
    expect(player.notifications).toEqual([expect.stringContaining("has taken over")]);
  });

  test("a player hears within 5 s that the only GM is frozen, and the request is kept", async () => {
    const { world, gm, player, ana } = await skirmish(generation);
    gm.freeze(20_000);
    const result = addLife(player, ana, -5);
    await world.clock.pass(5000);
    expect(player.notifications).toEqual([expect.stringContaining("not answering")]);
    expect([await world.quiet(result), lifeOf(player, ana), player.notifications.length]).toEqual(["done", 95, 1]);
  });

  test("a GM who is waiting for 3D dice is not called frozen", async () => {
    const { world, gm, player, ana, orc } = await skirmish(generation);
    gm.game.dice3d = { showForRoll: () => new Promise<void>((land) => world.clock.at(world.clock.now + 6000, land)) };
    gm.forceDice(HIT);
    await world.quiet(use(player, ana, "Axe", [orc]));
    expect([lifeOf(player, orc), player.notifications]).toEqual([93, []]);
  });

  test("a number that reaches the server late is put back", async () => {
    const { world, gm, player, ana } = await skirmish(generation);
    const other = await world.quiet(world.join("gm2"));
    world.holdUp(gm, { milliseconds: 12_000 });
    void addLife(player, ana, -5);
    await world.clock.pass(1000);
    await world.quiet(addLife(player, ana, -20));
    expect([gm, other, player].map((tab) => lifeOf(tab, ana))).toEqual([75, 75, 75]);
  });

  test("a late write is put back by a tab that heard it, though a newer tab holds the lease", async () => {
    const { world, gm, player, ana } = await skirmish(generation);
    const witness = await world.quiet(world.join("gm2"));
    world.holdUp(gm, { milliseconds: 12_000 });
    void addLife(player, ana, -5);
    void addLife(player, ana, -20);
    await world.clock.pass(11_000);
    witness.freeze(12_000);
    gm.freeze(12_000);
    await world.clock.pass(2000);
    expect(lifeOf(player, ana)).toBe(95);
    await world.quiet(world.reload(gm));
    expect(world.tabs.map((tab) => lifeOf(tab, ana))).toEqual([75, 75, 75]);
  });

  test("with no GM, two owners of one creature lose neither's change", async () => {
    const { world, gm, player, ana } = await skirmish(generation);
    const other = await world.quiet(world.join("player2"));
    await world.quiet(gm.fromUuidSync(ana).update({ "ownership.default": 3 }));
    await world.quiet(other.game.user.update({ character: gm.fromUuidSync(ana).id }));
    await world.quiet(gm.close());
    const results = Promise.all([addLife(player, ana, -5), addLife(other, ana, -20)]);
    expect([await world.quiet(results), lifeOf(player, ana)]).toEqual([["waiting", "done"], 80]);
    await world.quiet(world.join("gm"));
    expect(lifeOf(player, ana)).toBe(75);
  });

  test("a GM's own request counts once when its write is late", async () => {
    const { world, gm, player, ana, orc } = await skirmish(generation);
    await world.quiet(world.join("gm2"));
    world.holdUp(gm, { milliseconds: 12_000 });
    const result = addLife(gm, orc, -5);
    await world.quiet(addLife(player, ana, -20));
    expect([await result, lifeOf(player, orc), lifeOf(player, ana)]).toEqual(["done", 95, 80]);
  });

  test("a potion whose card comes just after the takeover is drunk once, on a card", async () => {
    const { world, gm, player, ana } = await skirmish(generation);
    await world.quiet(world.join("gm2"));
    world.holdUp(gm, { milliseconds: 2900 });
    await world.quiet(use(player, ana, "Potion", [ana]));
    expect(player.fromUuidSync(ana).items.getName("Potion").system.quantity).toBe(4);
    expect(player.game.messages.filter(({ type }) => type === "report")).toHaveLength(1);
  });

  test("a tab that opens between a late write and its slow repair lets the repair stand", async () => {
    const { world, gm, player, ana } = await skirmish(generation);
    const other = await world.quiet(world.join("gm2"));
    world.holdUp(gm, { milliseconds: 12_000 });
    void addLife(player, ana, -5);
    void addLife(player, ana, -20);
    await world.clock.pass(11_000);
    world.holdUp(other, { milliseconds: 9000 });
    await world.clock.pass(1500);
    expect(lifeOf(player, ana)).toBe(95);
    await world.quiet(world.reload(gm));
    expect(lifeOf(player, ana)).toBe(75);
  });

  test("an undo counts when a late copy of its card arrives just before it", async () => {
    const { world, gm, player, ana } = await skirmish(generation);
    const other = await world.quiet(world.join("gm2"));
    world.holdUp(gm, { milliseconds: 8000 });
    void use(player, ana, "Potion", [ana]);
    await world.clock.pass(7500);
    world.holdUp(other, { milliseconds: 1200 });
    expect(await world.quiet(other.game.system.api.undo(other.game.messages.contents.at(-1)))).toBe("done");
    expect(player.fromUuidSync(ana).items.getName("Potion").system.quantity).toBe(5);
  });

  test("a tab that wakes halfway through a blow does not take that blow's undo for finished", async () => {
    const { world, gm, player, ana, orc } = await skirmish(generation);
    const other = await world.quiet(world.join("gm2"));
    gm.forceDice(HIT);
    world.holdUp(gm, { afterWrites: 1, milliseconds: 12_000 });
    void use(player, ana, "Spear", [orc]);
    await world.clock.pass(8000);
    expect(lifeOf(player, orc)).toBe(92);
    world.cutOff({ afterWrites: 1 });
    void other.game.system.api.undo(other.game.messages.contents.at(-1));
    await world.quiet();
    expect(lifeOf(player, orc)).toBe(100);
  });

  test("a tab that opens before a late write keeps what was done meanwhile, to a creature in no fight too", async () => {
    const { world, gm, player, orc } = await skirmish(generation);
    const other = await world.quiet(world.join("gm2"));
    world.holdUp(gm, { milliseconds: 15_000 });
    await world.until(addLife(other, orc, -5));
    await world.join("gm2");
    await world.quiet();
    expect(lifeOf(player, orc)).toBe(95);
  });

  // The writes of this attack are its card, the bleeding and the life.
  test.each([
    [0, "Miss", 100, []],
    [1, "Hit", 92, ["bleeding"]],
    [2, "Hit", 92, ["bleeding"]],
  ])("an attack held up after %i writes ends as one %s", async (afterWrites, outcome, life, conditions) => {
    const { world, gm, player, ana, orc } = await skirmish(generation);
    const other = await world.quiet(world.join("gm2"));
    gm.forceDice(HIT);
    other.forceDice(MISS);
    world.holdUp(gm, { afterWrites, milliseconds: 12_000 });
    await world.quiet(use(player, ana, "Spear", [orc]));
    for (const tab of world.tabs) {
      expect([lifeOf(tab, orc), [...tab.fromUuidSync(orc).statuses]]).toEqual([life, conditions]);
      expect((await tab.draw(tab.game.messages.contents.at(-1).id)).text).toContain(outcome);
    }
  });

  test.each([0, 1, 2])("potions are counted when the first is held up after %i writes", async (afterWrites) => {
    const { world, gm, player, ana } = await skirmish(generation);
    await world.quiet(addLife(gm, ana, -50));
    await world.quiet(world.join("gm2"));
    world.holdUp(gm, { afterWrites, milliseconds: 12_000 });
    await world.quiet(Promise.all([use(player, ana, "Potion"), use(player, ana, "Potion")]));
    const cards = player.game.messages.filter(({ type }) => type === "report");
    expect(cards.map(({ system }) => system.record[0].parts[0].changes[0].to).toSorted()).toEqual([53, 56]);
    expect([lifeOf(player, ana), player.fromUuidSync(ana).items.getName("Potion").system.quantity]).toEqual([56, 3]);
  });

  test("requests that are alike each count, from a player, a GM, or with no GM there", async () => {
    const { world, gm, player, ana, orc } = await skirmish(generation);
    const thrice = (tab, uuid) => world.quiet(Promise.all([1, 2, 3].map(() => addLife(tab, uuid, -5))));
    expect([await thrice(player, ana), lifeOf(player, ana)]).toEqual([["done", "done", "done"], 85]);
    await thrice(gm, orc);
    gm.close();
    await world.quiet();
    await thrice(player, ana);
    expect([lifeOf(player, orc), lifeOf(player, ana)]).toEqual([85, 70]);
  });
});
