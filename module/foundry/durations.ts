import { SECONDS_PER_ROUND } from "../rules/turn.ts";
import { isV14 } from "./generation.ts";

/** An effect's duration as Foundry holds it: a field for each unit on v13, a value and its units on v14. */
export interface CoreDuration {
  seconds?: number | null;
  rounds?: number | null;
  turns?: number | null;
  value?: number | null;
  units?: string;
}

export interface Length {
  rounds: number;
}

const DAY = 86_400;
const SECONDS_IN: Record<string, number> = {
  seconds: 1,
  minutes: 60,
  hours: 3600,
  days: DAY,
  months: 30 * DAY,
  years: 365 * DAY,
};

/** Null where no duration is set. A creature has one turn a round, so turns count as rounds. */
export function lengthOf({ seconds, rounds, turns, value, units = "seconds" }: CoreDuration): Length | null {
  const given = Object.entries(isV14() ? { [units]: value } : { seconds, rounds, turns });
  const set = given.flatMap(([unit, amount]) => (typeof amount === "number" ? { unit, amount } : []));
  const chosen = set.find(({ amount }) => amount > 0);
  if (!chosen) return set.length > 0 ? { rounds: 0 } : null;
  const time = chosen.amount * (SECONDS_IN[chosen.unit] ?? 0);
  return { rounds: Math.ceil(time / SECONDS_PER_ROUND || chosen.amount) };
}

export function noDuration(): { duration: object } {
  return {
    duration: isV14() ? { value: null, expiry: null, expired: false } : { seconds: null, rounds: null, turns: null },
  };
}
