import { addCreatures, use, weapon } from "./party.ts";
import type { Tab } from "./tab.ts";
import { World } from "./world.ts";

const life = { value: 100, max: 100 };
const items = [
  weapon("Axe", { formula: "7" }),
  weapon("Spear", { formula: "8", type: "piercing", bleeds: true }),
  { name: "Potion", type: "gear", system: { use: "healing", healing: { formula: "3" }, quantity: 5 } },
];

export const HIT: [number, number][] = [
  [20, 15],
  [20, 2],
];
export const MISS = HIT.toReversed();

/** Ana and an unlinked orc, each with 100 life and both armed. The GM's tab commits, and the orc dodges unasked. */
export async function skirmish(generation: number, { seed = 1, copies = 1 } = {}) {
  const world = new World({ generation, seed });
  const gm = await world.join("gm");
  const [ana, ...orcs] = await world.quiet(
    addCreatures(gm, [
      { name: "Ana", player: "player", system: { life }, items },
      { name: "Orc", system: { life, defence: "dodge" }, items, copies },
    ]),
  );
  const player = await world.join("player");
  await world.quiet();
  const [orc] = orcs;
  /** Ana hits the orc, and gives the card's id. */
  const hit = async (means = "Axe") => {
    gm.forceDice(HIT);
    await world.quiet(use(gm, ana, means, [orc]));
    return gm.game.messages.contents.at(-1).id;
  };
  return { world, gm, player, ana, orc, orcs, hit };
}

export function lifeOf(tab: Tab, uuid: string): number {
  return tab.fromUuidSync(uuid).system.life.value;
}

export function addLife(tab: Tab, uuid: string, amount: number): Promise<string> {
  return tab.game.system.api.addToPool(tab.fromUuidSync(uuid), "life", amount);
}
