import { sum } from "./arithmetic.ts";
import type { Dice } from "./dice.ts";

/** `chances[i]` is the chance of the total `min + i`. */
export interface Distribution {
  min: number;
  chances: Float64Array;
}

/** Adds, in place, a die whose faces are `step` totals apart. A sliding sum keeps it linear in the totals. */
function addDie(chances: Float64Array, faces: number, step: number): void {
  const span = faces * step;
  for (let index = chances.length - 1; index >= span; index--) chances[index]! -= chances[index - span]!;
  for (let index = 0; index < chances.length; index++) {
    chances[index] = chances[index]! / faces + (index < step ? 0 : chances[index - step]!);
  }
}

/** The distribution after adding `factor` times the dice; a negative factor subtracts them. */
export function addDice(start: Distribution, { terms, bonus }: Dice, factor: number): Distribution {
  const step = Math.abs(factor);
  let [min, length] = [start.min + bonus * factor, start.chances.length];
  const chances = new Float64Array(length + step * sum(terms.map(({ count, faces }) => Math.abs(count) * (faces - 1))));
  chances.set(start.chances);
  for (const { count, faces } of terms) {
    const scale = Math.sign(count) * factor;
    for (let die = 0; die < Math.abs(count); die++) {
      min += Math.min(scale, scale * faces);
      length += (faces - 1) * step;
      addDie(chances.subarray(0, length), faces, step);
    }
  }
  return { min, chances };
}

export function distributionOf(dice: Dice): Distribution {
  return addDice({ min: 0, chances: Float64Array.of(1) }, dice, 1);
}

/** The distribution of `factor` times the total, where a total below zero counts as zero. */
export function scaled({ min, chances }: Distribution, factor: number): Distribution {
  const floor = Math.max(min, 0);
  const result = new Float64Array((Math.max(min + chances.length - 1, 0) - floor) * factor + 1);
  chances.forEach((chance, index) => (result[(Math.max(min + index, 0) - floor) * factor]! += chance));
  return { min: floor * factor, chances: result };
}

export function mean({ min, chances }: Distribution, valueOf: (total: number) => number): number {
  let total = 0;
  for (let index = 0; index < chances.length; index++) total += chances[index]! * valueOf(min + index);
  return total;
}
