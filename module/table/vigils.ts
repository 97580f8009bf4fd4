import { cardOf } from "../data/cards/card.ts";
import { ReportCard } from "../data/cards/report.ts";
import { conditionEffects, conditionsOf, effectFlags } from "../data/conditions.ts";
import { isCreature } from "../data/creature.ts";
import { actorOf } from "../foundry/lookup.ts";
import { hurting } from "../rules/elapse.ts";
import { SECONDS_PER_ROUND } from "../rules/turn.ts";
import { isPatient } from "./bearers.ts";

export interface Patient {
  actor: Actor.Implementation;
  /** The world time since which nothing has been dealt to it. */
  since: number;
}

/** The cards that stand and have asked or answered about anyone, oldest first. */
export function vigils(): ReportCard[] {
  return game.messages.contents.flatMap((message) => {
    const card = cardOf(message);
    return card instanceof ReportCard && card.vigil && !card.undone ? card : [];
  });
}

/** It may have been treated since a card was posted, and wounded again. */
function hurtSince(actor: Actor.Implementation): number {
  const effects = hurting(conditionsOf(actor)).map((key) => conditionEffects(actor, key)[0]);
  return Math.min(...effects.map((effect) => effectFlags(effect).stopwatch?.time ?? -Infinity));
}

/** Those about whom a card's question is still open. */
export function waitingOn(card: ReportCard, all = vigils()): Patient[] {
  if (!card.vigil || !all.includes(card)) return [];
  const later = all.slice(all.indexOf(card) + 1).filter(({ parent }) => parent.author?.isGM);
  const replaced = new Set(later.flatMap(({ cast }) => cast.map(({ uuid }) => uuid)));
  return card.vigil.waiting.flatMap(({ actor: uuid, since }) => {
    const actor = replaced.has(uuid) ? null : actorOf(uuid);
    const open = isCreature(actor) && card.speaksFor(uuid) && isPatient(actor);
    return open ? { actor, since: Math.max(since, hurtSince(actor)) } : [];
  });
}

export function roundsOwed({ since }: Patient): number {
  return Math.max(1, Math.floor((game.time.worldTime - since) / SECONDS_PER_ROUND));
}
