/**
 * An effect stores the rounds that it had when they were last written, and when that was. What is left is worked out
 * from the world's clock, so time passes with no write until something ends.
 */
import { clockActs } from "../foundry/settings.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { seatsOf } from "../foundry/whereabouts.ts";
import { sum } from "../rules/arithmetic.ts";
import { SECONDS_PER_ROUND, type Moment } from "../rules/turn.ts";

type Effect = ActiveEffect.Implementation;

export interface Stopwatch {
  /** On the world's clock. */
  time: number;
  /** The round that each running fight was in. */
  fights: Moment[];
}

function runningFights(): Moment[] {
  return game.combats.contents.flatMap(({ started, id, round }) => (started && id ? { combat: id, round } : []));
}

/** The update that makes an effect's rounds count from a time. */
export function startedAt(time = game.time.worldTime): object {
  return { flags: { [SYSTEM_ID]: { stopwatch: { time, fights: runningFights() } } } };
}

/** A fighter counts its turns, so the clock does not count those rounds again, nor those of a fight beside its own. */
function roundsFought(actor: Actor.Implementation, { fights }: Stopwatch): number {
  const seats = seatsOf(actor).filter(({ parent }) => parent?.started);
  if (seats.length === 0) return 0;
  const rounds = runningFights().map(({ combat, round }) => {
    const missed = seats.find(({ parent }) => parent?.id === combat)?.flags[SYSTEM_ID]?.missed ?? 0;
    return round - Math.max(missed + 1, fights.find((fight) => fight.combat === combat)?.round ?? 0);
  });
  return sum(rounds);
}

/** The rounds that only the clock has seen. Negative where it has been turned back to before the count began. */
export function roundsByClock({ active, parent, flags }: Effect, time = game.time.worldTime): number {
  const { stopwatch } = flags[SYSTEM_ID] ?? {};
  if (!stopwatch || stopwatch.time === time || !active || !(parent instanceof Actor)) return 0;
  if (parent.pack || !clockActs()) return 0;
  return Math.floor((time - stopwatch.time) / SECONDS_PER_ROUND) - roundsFought(parent, stopwatch);
}

/** Null for an effect that lasts until it is removed. */
export function roundsLeft(effect: Effect, time = game.time.worldTime): number | null {
  const { rounds, until } = effect.flags[SYSTEM_ID] ?? {};
  if (typeof rounds === "number") return Math.max(0, rounds - Math.max(0, roundsByClock(effect, time)));
  return typeof until === "number" ? Math.max(0, Math.ceil((until - time) / SECONDS_PER_ROUND)) : null;
}
