import { creature } from "../../../data/creature.ts";
import { onDemand } from "../../../foundry/on-demand.ts";
import { recipeAttacks } from "../../../table/recipes.ts";
import type { Panel } from "./panel.ts";

function isBlank(actor: Actor.Implementation): boolean {
  const scores = Object.values(creature(actor)._source.attributes);
  return actor.type === "npc" && actor.items.size === 0 && scores.every(({ value }) => value === 0);
}

/** Offered on an NPC that has no numbers yet. */
export const newMonster: Panel = {
  name: "monster",
  slot: "main",
  context: (actor) => (isBlank(actor) ? { blank: true } : null),
  actions: { makeMonster: async (actor) => (await onDemand(import("../../dialogs/monster.ts"))).promptMonster(actor) },
};

/** One that was made so can be made again, from where it is out of the way. */
export const remadeMonster: Panel = {
  name: "monster",
  slot: "effects",
  context: (actor) => (actor.type === "npc" && recipeAttacks(actor).length > 0 ? {} : null),
};
