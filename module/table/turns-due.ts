/** What the turns that have passed owe a fight's creatures. */
import { AttackCard } from "../data/cards/attack.ts";
import { cardOf } from "../data/cards/card.ts";
import type { Part } from "../data/cards/record.ts";
import { RequestCard } from "../data/cards/request.ts";
import type { FightEnding } from "../data/cards/vigil.ts";
import { elapsedFor, type Clock } from "../data/clock.ts";
import { isOfParty } from "../data/combat.ts";
import { conditionEffects, conditionsOf, timedEffects } from "../data/conditions.ts";
import { creature, isCreature } from "../data/creature.ts";
import { checksDue, passTurns } from "../fight/afflictions.ts";
import type { Step } from "../fight/dice.ts";
import type { Play } from "../fight/play.ts";
import { isWorseOff, type TimeDue } from "../fight/time.ts";
import { seatsOf } from "../foundry/whereabouts.ts";
import { keysOf } from "../rules/arithmetic.ts";
import { same } from "../rules/changes.ts";
import { isDefeated, ruleOf } from "../rules/conditions.ts";
import { isDown } from "../rules/defeat.ts";
import { LIMITS } from "../rules/limits.ts";
import type { Tick } from "../rules/ticks.ts";

export interface Due {
  actor: Actor.Implementation;
  clock: Clock;
}

export interface Counted {
  ticks: Tick[];
  counts: boolean;
  shows: boolean;
  falls: boolean;
}

function timeDue(actor: Actor.Implementation, clock: Clock): TimeDue {
  return {
    condition(key) {
      const effect = conditionEffects(actor, key)[0] ?? actor.appliedEffects.find(({ statuses }) => statuses.has(key));
      return elapsedFor(actor, effect, clock);
    },
    effect: (id) => elapsedFor(actor, actor.effects.get(id), clock).turns,
  };
}

/** Counts the turns not yet counted, and says what came of it. */
export function* countTime(play: Play, actor: Actor.Implementation, clock: Clock): Step<Counted> {
  const before = play.fighter(actor.uuid);
  const due = timeDue(actor, clock);
  const rolls = checksDue(before, due).length > 0;
  const ticks = yield* passTurns(play, actor.uuid, due);
  const { vitals, effects } = play.fighter(actor.uuid);
  const hurts = isWorseOff(vitals, before.vitals);
  // That surprise is over is not worth a card for each of those caught.
  const ends =
    keysOf(before.vitals.conditions).some((key) => !vitals.conditions[key] && !ruleOf(key).untilTurn) ||
    effects.length < before.effects.length;
  const counts =
    rolls || ticks.length > 0 || effects !== before.effects || !same(vitals.conditions, before.vitals.conditions);
  return {
    ticks,
    counts,
    shows: rolls || hurts || ends,
    falls: ticks.length > 0 && isDown(vitals) && !isDown(before.vitals),
  };
}

/** Whoever acted on the latest card that gave a creature one of some conditions. */
export function causeOf(bearer: Actor.Implementation, ticks: Tick[]): Actor.Implementation | null {
  const { key } = ticks.toSorted((a, b) => b.amount - a.amount)[0] ?? {};
  const gives = ({ actor, changes }: Part) =>
    actor === bearer.uuid && changes.some((change) => change.kind === "condition" && change.key === key && change.to);
  const cards = game.messages.contents.flatMap((message) => cardOf(message) ?? []);
  const card = cards.findLast(({ played }) => played.some(({ parts }) => parts.some(gives)));
  // Loose damage and hazards come from nobody.
  const fromNobody = card instanceof RequestCard || (card instanceof AttackCard && !card.declared.check);
  return fromNobody ? null : (card?.actor() ?? null);
}

export function seatUuids({ actor, clock }: Due): string[] {
  return seatsOf(actor)
    .flatMap(({ parent, uuid }) => (parent?.id === clock.combat ? uuid : []))
    .slice(0, 1);
}

/** The creatures of a combat that time can do anything to. */
export function afflicted({ turns }: Combat.Implementation): Actor.Implementation[] {
  const creatures = [...new Set(turns.map(({ actor }) => actor))].filter(isCreature);
  return creatures.filter((actor) => actor.statuses.size + timedEffects(actor).length > 0);
}

export function endingOf({ turns }: Combat.Implementation): FightEnding {
  const seats = turns.filter(({ actor }, index) => turns.findIndex((seat) => seat.actor === actor) === index);
  const party = seats.flatMap(({ actor }) => (actor?.type === "character" ? actor.uuid : []));
  const defeated = seats.flatMap((seat) => {
    const { actor, name } = seat;
    const foe = isCreature(actor) && actor.type === "npc" && !isOfParty(seat);
    if (!foe || !(seat.isDefeated || isDefeated(conditionsOf(actor)))) return [];
    return { uuid: actor.uuid, name: (name ?? actor.name).slice(0, LIMITS.text), level: creature(actor).level };
  });
  return { party, defeated };
}
