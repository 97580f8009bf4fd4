import { expect } from "vitest";
import { addCreatures, startFight, use, weapon } from "../support/party.ts";
import { World } from "../support/world.ts";

const power = (name: string, system: object) => ({ name, type: "power", system });
const blade = (amount: number) => weapon(`Cut ${amount}`, { formula: String(amount) });
const spike = (amount: number) => weapon(`Stab ${amount}`, { formula: String(amount), type: "piercing", bleeds: true });

export const KIT = [
  ...[4, 9].map(blade),
  ...[8, 12].map(spike),
  weapon("Torch", { formula: "8", type: "burning" }),
  power("Ward", { use: "protection", ward: 3, rounds: 3, cost: { amount: 2 } }),
  power("Spark", { use: "effect", cost: { amount: 4 } }),
  { name: "Potion", type: "gear", system: { use: "healing", healing: { formula: "5" }, quantity: 9 } },
];

/** A GM, the player's Ana and an orc, who both wait to be told how they defend. */
export async function duel({
  life = 30,
  ruleset = "complete",
  fight = true,
  generation = 14,
  seed = 1,
  ana: own = {},
} = {}) {
  const world = new World({ generation, seed });
  const gm = await world.join("gm");
  const { game } = gm;
  const { api } = game.system;
  await world.quiet(game.settings.set("escala", "ruleset", ruleset));
  const system = { life: { max: life }, money: 20, defence: "ask" };
  const uuids = await world.quiet(
    addCreatures(gm, [
      { name: "Ana", player: "player", system: { ...system, ...own }, items: KIT },
      { name: "Orc", system, items: KIT },
    ]),
  );
  if (fight) await world.quiet(startFight(gm));
  const [ana, orc] = uuids.map((uuid) => gm.fromUuidSync(uuid));
  const latest = () => game.messages.contents.at(-1);

  async function click(message, dataset: object, tab = gm): Promise<void> {
    (await tab.draw(message.id)).button(dataset).click();
    await world.quiet();
    expect(world.errors).toEqual([]);
  }

  /** Does something, and gives the card that it made. */
  async function card(action: () => unknown, dice: [number, number][] = []) {
    gm.forceDice(dice);
    await world.quiet(Promise.resolve(action()));
    return latest();
  }

  /** An attack that its target takes without a defence. */
  async function hit(item: string, target = ana, attacker = target === ana ? orc : ana) {
    const message = await card(() => use(gm, attacker.uuid, item, [target.uuid]), [[20, 10]]);
    if (message.system.progress.stage !== "done") await click(message, { defence: "none" });
    return message;
  }

  /** Leaves a request as a button of the sheet or the board does. */
  function ask(name: string, input: object) {
    const request = { [gm.foundry.utils.randomID()]: { name, input: JSON.stringify(input), at: 0 } };
    return game.user.update({ flags: { escala: { requests: request } } });
  }

  return {
    world,
    gm,
    game,
    api,
    ana,
    orc,
    latest,
    click,
    card,
    hit,
    ask,
    use: (item: string, user = ana, target = user) => card(() => use(gm, user.uuid, item, [target.uuid])),
    buy: (purchase: string, actor = ana) => card(() => ask("spendMotivation", { actor: actor.uuid, purchase })),
    sleep: (face: number, actor = ana) => card(() => actor.sleep({ fast: true, hours: 8, bed: true }), [[8, face]]),
    undo: async (message) => expect([await world.quiet(api.undo(message)), ...world.errors]).toEqual(["done"]),
    text: async (message, tab = gm) => (await tab.draw(message.id)).text,
    state: (actor = ana) => {
      const { life: pool, energy, mana, ...rest } = api.vitalsOf(actor);
      return JSON.parse(JSON.stringify({ ...rest, life: pool.value, energy: energy.value, mana: mana.value }));
    },
  };
}
