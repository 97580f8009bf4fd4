/** Faults that the model found, each played on purpose. */
import { describe, expect, test } from "vitest";
import { addCreatures, startFight, use, weapon } from "./support/party.ts";
import { EITHER_GENERATION, World } from "./support/world.ts";

const ward = { name: "Ward", type: "power", system: { use: "protection", ward: 2, cost: { amount: 3 } } };
const potion = { name: "Potion", type: "gear", system: { use: "healing", quantity: 5 } };

async function camp(generation: number) {
  const world = new World({ generation });
  const gm = await world.join("gm");
  const [ana, orc] = await world.quiet(
    addCreatures(gm, [
      { name: "Ana", player: "player", items: [ward, potion] },
      { name: "Orc", items: [weapon("Axe", { formula: "4" })] },
    ]),
  );
  const left = (tab) => {
    const { system, items } = tab.fromUuidSync(ana);
    return { mana: system.mana.value, potions: items.getName("Potion").system.quantity };
  };
  return { world, gm, player: await world.join("player"), ana, orc, left };
}

describe.each(EITHER_GENERATION)("on v%i", (generation) => {
  test("a creature deleted during a commit does not cost the others their share", async () => {
    const { world, gm, player, ana, orc, left } = await camp(generation);
    gm.Hooks.once("createChatMessage", () => gm.fromUuidSync(orc).token.delete());
    await world.quiet(use(player, ana, "Ward", [orc]));
    expect(left(player).mana).toBe(7);
  });

  test("a GM's second tab finishes what the first left halfway, unasked", async () => {
    const { world, gm, ana, left } = await camp(generation);
    const second = await world.join("gm");
    world.cutOff({ afterWrites: 1 });
    void use(gm, ana, "Ward");
    await world.quiet();
    expect([gm.open, left(second).mana]).toEqual([false, 7]);
  });

  test("a player left alone waits for a GM to finish what the last one began", async () => {
    const { world, gm, player, ana, left } = await camp(generation);
    world.cutOff({ afterWrites: 1 });
    void use(gm, ana, "Potion");
    await world.quiet();
    expect(await world.quiet(use(player, ana, "Potion"))).toBe("waiting");
    await world.join("gm2");
    await world.quiet();
    expect(left(player).potions).toBe(3);
  });

  test("a lone player who reloads halfway through a commit finishes it", async () => {
    const { world, gm, player, ana, left } = await camp(generation);
    gm.close();
    await world.quiet();
    world.cutOff({ afterWrites: 1 });
    void use(player, ana, "Ward");
    await world.quiet();
    const again = await world.reload(player);
    await world.quiet();
    expect(left(again).mana).toBe(7);
  });

  test("a card deleted while its commit is halfway still counts once", async () => {
    const { world, player, ana, left } = await camp(generation);
    const other = await world.join("gm2");
    await world.quiet();
    other.Hooks.once("createChatMessage", (message) => message.delete());
    world.cutOff({ afterWrites: 2 });
    await world.quiet(use(player, ana, "Potion"));
    expect([world.cutOffs, left(player).potions]).toEqual([1, 4]);
  });

  test("a turn passed to a combatant who is just being removed is the same turn on every tab", async () => {
    const { world, gm } = await camp(generation);
    await world.quiet(startFight(gm));
    const [combat] = gm.game.combats;
    const removal = combat.turns[1].delete();
    await world.clock.pass(0);
    await world.quiet(Promise.all([removal, combat.nextTurn()]));
    await world.join("gm2");
    expect(world.data.Combat[0].turn).toBe(1);
    expect(world.tabs.map(({ game }) => game.combats.contents[0].turn)).toEqual([0, 0, 0]);
  });

  test("importing an older export does not make the latest card count again", async () => {
    const { world, gm, ana, left } = await camp(generation);
    const backup = JSON.stringify(gm.fromUuidSync(ana).toCompendium(null, {}));
    await world.quiet(use(gm, ana, "Ward"));
    await world.quiet(gm.fromUuidSync(ana).importFromJSON(backup));
    const again = await world.reload(gm);
    await world.quiet();
    expect(left(again).mana).toBe(10);
  });
});
