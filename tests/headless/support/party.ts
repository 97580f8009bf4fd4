import { USERS } from "../../../preview/shared/protocol.ts";
import type { Tab, UserName } from "./tab.ts";

export const weapon = (name: string, damage: object, system: object = {}) => ({
  name,
  type: "weapon",
  system: { damage, ...system },
});

export interface Creature {
  name: string;
  /** The user who plays it, which makes it a character with a linked token. */
  player?: UserName;
  scores?: Record<string, number>;
  system?: object;
  items?: object[];
  /** How many tokens it gets. */
  copies?: number;
}

/** Creates creatures, with their tokens in a row, and gives the UUID of each token's actor. */
export async function addCreatures(gm: Tab, creatures: Creature[]): Promise<string[]> {
  const scene = gm.game.scenes.active;
  const tokens = [];
  for (const { name, player, scores = {}, system, items = [], copies = 1 } of creatures) {
    const attributes = Object.fromEntries(Object.entries(scores).map(([key, value]) => [key, { value }]));
    const ownership = { default: 0, ...(player && { [USERS[player]._id]: 3 }) };
    const type = player ? "character" : "npc";
    const actor = await gm.Actor.create({ name, type, system: { attributes, ...system }, items, ownership });
    for (let copy = 0; copy < copies; copy++) {
      tokens.push((await actor.getTokenDocument({ x: tokens.length * scene.grid.size, y: 0 })).toObject());
    }
  }
  return (await scene.createEmbeddedDocuments("Token", tokens)).map(({ actor }) => actor.uuid);
}

/** Starts a combat of every token, in the order in which they were placed. */
export async function startFight(gm: Tab): Promise<void> {
  const scene = gm.game.scenes.active;
  const combat = await gm.Combat.create({ scene: scene.id, active: true });
  const combatants = scene.tokens.contents.map(({ id, actorId }, index) => ({
    actorId,
    tokenId: id,
    sceneId: scene.id,
    initiative: 1000 - index,
  }));
  await combat.createEmbeddedDocuments("Combatant", combatants);
  await combat.startCombat();
}

/** Uses an item as a Shift-click on the sheet does. */
export function use(tab: Tab, uuid: string, item: string, targets: string[] = [], options = {}): Promise<unknown> {
  const actors = targets.map((target) => tab.fromUuidSync(target));
  return tab
    .fromUuidSync(uuid)
    .items.getName(item)
    .use({ fast: true, targets: actors, ...options });
}

/** Turns a user to a scene. A headless tab has no canvas, so the one that it has before it is set by hand. */
export function view(tab: Tab, id: string): void {
  const get = () => tab.game.scenes.get(id);
  Object.defineProperty(tab.game.scenes, "current", { get, configurable: true });
}
