/** A table with something to hide, and what each user has on screen. */
import { addCreatures, startFight, weapon, type Creature } from "../support/party.ts";
import type { Tab } from "../support/tab.ts";
import { World } from "../support/world.ts";

export const gear = (name: string, system = {}) => ({ name, type: "gear", system });
export const life = (value: number) => ({ life: { value, max: value } });

export const AXE = weapon("Axe", { type: "cutting", formula: "4" });
export const BOMB = weapon("Bomb", { type: "explosion", formula: "8", radius: 3 });
export const POTION = gear("Potion", { use: "healing", healing: { formula: "1d4" }, quantity: 99 });

export async function tableWith(creatures: Creature[], { seed = 1, generation = 13, ruleset = "complete" } = {}) {
  const world = new World({ seed, generation });
  const gm = await world.join("gm");
  await world.quiet(gm.game.settings.set("escala", "ruleset", ruleset));
  const cast = await world.quiet(addCreatures(gm, creatures));
  await world.quiet(startFight(gm));
  await world.quiet(gm.ChatMessage.deleteDocuments([], { deleteAll: true }));
  const [player, other] = [await world.join("player"), await world.join("player2")];
  return { world, gm, player, other, cast };
}

export function tokenOn({ game }: Tab, uuid: string) {
  return game.scenes.active.tokens.find(({ actor }) => actor?.uuid === uuid);
}

/** Hides or reveals a token on the map, and nothing else. */
export function hide(gm: Tab, uuid: string, hidden = true): Promise<unknown> {
  return tokenOn(gm, uuid).update({ hidden });
}

/** Makes every die of every tab fall at one share of its faces, so that no roll depends on how many came before. */
export function loadDice(world: World, share: number): void {
  for (const tab of world.tabs) tab.CONFIG.Dice.randomUniform = () => 1 - share;
}

/** A card as a user has it: its sender, its words and its pictures. Null if it is not in their log. */
export async function shown(tab: Tab, id: string): Promise<string | null> {
  const message = tab.game.messages.get(id);
  if (!message.visible) return null;
  const { sender, text, innerHTML } = await tab.draw(id);
  const pictures = Array.from(innerHTML.matchAll(/src="([^"]*)"/g), ([, source]) => source);
  return `${sender}: ${text} ${pictures.join(" ")}`;
}

export async function logOf(tab: Tab): Promise<string[]> {
  const cards = await Promise.all(tab.game.messages.map(({ id }) => shown(tab, id)));
  return cards.filter((card) => card !== null);
}

export const lastCard = ({ game }: Tab): string => game.messages.contents.at(-1).id;

/** Clicks a button of the latest card, and waits for what follows. */
export async function press(world: World, tab: Tab, dataset: Record<string, string>): Promise<void> {
  (await tab.draw(lastCard(tab))).button(dataset).click();
  await world.quiet();
}
