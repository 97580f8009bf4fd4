/** How hard a fight is, from a tally of its playings. */
import type { Tally } from "../simulation/tally.ts";

export const AIMS = ["easy", "fair", "hard"] as const;
export type Aim = (typeof AIMS)[number];
export type Grade = Aim | "deadly" | "endless";

/** The peril that each grade stays below, and the one that is sought when that grade is asked for. */
export const PERILS: Record<Aim, { below: number; sought: number }> = {
  easy: { below: 0.08, sought: 0.04 },
  fair: { below: 0.28, sought: 0.17 },
  hard: { below: 0.62, sought: 0.42 },
};

/** The share of fights that are lost, and a quarter of the share in which one of the party falls. */
export function perilOf({ fights, won, unfinished, falls }: Tally): number {
  return (fights - won - unfinished + falls / 4) / fights;
}

export function gradeOf(tally: Tally): Grade {
  if (tally.unfinished * 2 >= tally.fights) return "endless";
  return AIMS.find((aim) => perilOf(tally) < PERILS[aim].below) ?? "deadly";
}

/** The normal deviate of 95% confidence. */
const Z = 1.96;

/** To the farther end of Wilson's interval, which is not nothing when every fight went one way. */
export function marginOf(count: number, fights: number): number {
  const middle = (count + (Z * Z) / 2) / (fights + Z * Z);
  const half = (Z * Math.sqrt((count * (fights - count)) / fights + (Z * Z) / 4)) / (fights + Z * Z);
  return half + Math.abs(middle - count / fights);
}

export type Frequency = { kind: "never" | "rarely" | "nearly" | "always" } | { kind: "some"; n: number; of: number };

/** A share as people say it, over the first of some denominators that fits it, or else over 100. */
export function frequencyOf(share: number, denominators: number[], slack: number): Frequency {
  if (share === 0 || share === 1) return { kind: share === 0 ? "never" : "always" };
  const fits = (of: number) =>
    Math.round(share * of) % of > 0 && Math.abs(Math.round(share * of) / of - share) <= slack;
  const of = [...denominators, 100].find(fits);
  return of ? { kind: "some", n: Math.round(share * of), of } : { kind: share < 0.5 ? "rarely" : "nearly" };
}
