import { sum } from "./arithmetic.ts";

export const PASSIVE_THRESHOLD = 40;
/** One die of the first for a modifier of 1, two of the second for 2, and so on. */
const FACES = [12, 10, 8, 6, 4];
/** Totals from here up are less likely than a double can add to 1. */
const LONGEST_TOTAL = 64;

export function passivePool(modifier: number): { count: number; faces: number } | null {
  const count = Math.min(modifier, FACES.length);
  const faces = FACES[count - 1];
  return faces ? { count, faces } : null;
}

/** The dice that soften a huge blow, by constitution modifier. Every 1 counts and adds a die. */
export function passiveDice(modifier: number): string | null {
  const pool = passivePool(modifier);
  return pool && `${pool.count}d${pool.faces}x1`;
}

function addExplodingDie(before: number[], faces: number): number[] {
  const after: number[] = [];
  for (let total = 0; total < LONGEST_TOTAL; total++) {
    const stopping = sum(before.slice(Math.max(0, total - faces), Math.max(0, total - 1)));
    after.push((stopping + (after[total - 1] ?? 0)) / faces);
  }
  return after;
}

const averages: number[][] = [];

/** What is left on average of each amount of damage, up to the longest total. */
function averagesLeft({ count, faces }: { count: number; faces: number }): number[] {
  if (averages[count]) return averages[count];
  let chances = [1];
  for (let die = 0; die < count; die++) chances = addExplodingDie(chances, faces);
  const left = (damage: number) => sum(chances.map((chance, total) => chance * Math.max(0, damage - total)));
  return (averages[count] = Array.from({ length: LONGEST_TOTAL + 1 }, (_, damage) => left(damage)));
}

/** Gives the average that is left of a blow once passive resistance is rolled. */
export function averageAfterPassive(modifier: number): (damage: number) => number {
  const pool = passivePool(modifier);
  if (!pool) return (damage) => damage;
  const left = averagesLeft(pool);
  return (damage) => {
    if (damage < PASSIVE_THRESHOLD) return damage;
    const longest = Math.min(damage, LONGEST_TOTAL);
    return (left[longest] ?? 0) + damage - longest;
  };
}
