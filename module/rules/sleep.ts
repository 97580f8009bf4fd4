import { clamp, keysOf, tableOf } from "./arithmetic.ts";
import type { Pool, PoolKey } from "./attributes.ts";

/** `faces` is the die and also the most points that recover; in a bed, `comfort` or less adds another die. */
export const SLEEPS = {
  long: { faces: 8, comfort: 3 },
  short: { faces: 6, comfort: 2 },
  nap: { faces: 4, comfort: 0 },
} as const;
export type SleepKind = keyof typeof SLEEPS;

export const SLEEP_HOURS = { min: 0.1, max: 168 };

export function sleepKind(hours: number): SleepKind {
  if (hours >= 8) return "long";
  return hours > 4 ? "short" : "nap";
}

/** Sleep brings a pool to 80% of its maximum at most. */
export function sleepCeiling(max: number): number {
  return Math.max(1, Math.floor((max * 8) / 10));
}

export interface Sleep<Key extends PoolKey> {
  kind: SleepKind;
  /** The dice, less discomfort and exhaustion. */
  points: number;
  pools: Record<Key, Pool>;
  /** Whether a pool above the ceiling is cut to it. */
  cuts?: boolean;
}

/** Motivation's two parts: points that the neediest pool left over, and what the fullest had above the ceiling. */
export function sleepMotivation<Key extends PoolKey>({
  kind,
  points,
  pools,
  cuts = true,
}: Sleep<Key>): { leftOver: number; surplus: number } {
  const counted = Object.values<Pool>(pools).filter(({ max }) => max > 0);
  if (counted.length === 0) return { leftOver: 0, surplus: 0 };
  const needed = Math.max(0, ...counted.map(({ value, max }) => Math.ceil(((sleepCeiling(max) - value) * 10) / max)));
  const surplus = Math.max(0, ...counted.map(({ value, max }) => Math.floor((value * 10) / max) - 8));
  return { leftOver: needed > SLEEPS[kind].faces ? 0 : Math.max(0, points - needed), surplus: cuts ? surplus : 0 };
}

export function sleepOutcome<Key extends PoolKey>(
  sleep: Sleep<Key>,
): { pools: Record<Key, number>; motivation: number } {
  const { kind, points, pools, cuts = true } = sleep;
  const recovering = clamp(points, 0, SLEEPS[kind].faces);
  const wakeWith = ({ value, max }: Pool) => {
    if (max === 0) return value;
    const rested = Math.min(sleepCeiling(max), value + Math.floor((recovering * max) / 10));
    return cuts ? rested : Math.max(value, rested);
  };
  const { leftOver, surplus } = sleepMotivation(sleep);
  return { pools: tableOf(keysOf<Key>(pools), (key) => wakeWith(pools[key])), motivation: leftOver + surplus };
}
