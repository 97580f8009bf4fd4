import { conditionsOf } from "../data/conditions.ts";
import { creature, isCreature } from "../data/creature.ts";
import { roundsLeft } from "../data/stopwatch.ts";
import { switches } from "../foundry/settings.ts";
import { hurting } from "../rules/elapse.ts";

/** Every creature that has effects, but for the unlinked tokens that have none of their own. */
export function bearers(): Actor.Implementation[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  const own = tokens.filter(({ actorLink, _source }) => !actorLink && _source.delta?.effects?.length);
  return [...game.actors, ...own.map(({ actor }) => actor)]
    .filter(isCreature)
    .filter(({ effects, statuses }) => effects.size + statuses.size > 0);
}

/** Its conditions and effects that have an end. */
export function countingDown(actor: Actor.Implementation): ActiveEffect.Implementation[] {
  return actor.effects.filter((effect) => effect.active && roundsLeft(effect) !== null);
}

/** Whether the GM must choose for it before time passes. Nobody is asked about a fallen NPC that cannot die. */
export function isPatient(actor: Actor.Implementation): boolean {
  const conditions = conditionsOf(actor);
  const matters = actor.type === "character" || switches().mortality || creature(actor).life.value > 0;
  return matters && !conditions.dead && hurting(conditions).length > 0;
}
