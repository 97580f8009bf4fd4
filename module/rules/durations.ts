import { keysOf } from "./arithmetic.ts";
import { diceOf, type Dice } from "./dice.ts";

/** Every duration is kept in rounds. These are the units that it is shown in, largest first. */
export const ROUNDS_IN = { days: 17_280, hours: 720, minutes: 12, rounds: 1 } as const;
export type TimeUnit = keyof typeof ROUNDS_IN;

export function roundsInHours(hours: number): number {
  return Math.round(hours * ROUNDS_IN.hours);
}

/** Under ten minutes, people count rounds. */
const SHORT = 10 * ROUNDS_IN.minutes;

/** A duration as people say it, with nothing lost: 20 rounds, 2 minutes, 1 hour and 30 minutes. */
export function partsOf(rounds: number): [unit: TimeUnit, count: number][] {
  if (rounds === 0 || (rounds < SHORT && rounds % ROUNDS_IN.minutes > 0)) return [["rounds", rounds]];
  let left = rounds;
  return keysOf(ROUNDS_IN).flatMap((unit) => {
    const count = Math.floor(left / ROUNDS_IN[unit]);
    left %= ROUNDS_IN[unit];
    return count > 0 ? [[unit, count]] : [];
  });
}

/** Rounded up to what matters at a glance: a long time to the minute, and days to the hour. */
export function roughly(rounds: number): number {
  const step = rounds > ROUNDS_IN.days ? ROUNDS_IN.hours : rounds > SHORT ? ROUNDS_IN.minutes : 1;
  return Math.ceil(rounds / step) * step;
}

/** It lasts the dice's total of its unit. */
export interface RolledDuration {
  dice: Dice;
  unit: TimeUnit;
}

/** Reads the stored form: a formula, and then its unit unless that is rounds, as in `1d4 hours`. */
export function rolledDurationOf(stored: string): RolledDuration | null {
  const unit = keysOf(ROUNDS_IN).find((key) => stored.endsWith(` ${key}`)) ?? "rounds";
  const dice = diceOf(stored.replace(` ${unit}`, ""));
  return dice && { dice, unit };
}
