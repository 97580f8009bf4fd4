import type { Dice } from "./dice.ts";

/** `chances[i]` is the chance of the total `min + i`. */
export interface Distribution {
  min: number;
  chances: Float64Array;
}

/** Adds a die that shows `lowest`, `lowest + step`, and so on. A sliding sum keeps it linear in the totals. */
function addDie({ min, chances }: Distribution, faces: number, lowest: number, step: number): Distribution {
  const next = new Float64Array(chances.length + (faces - 1) * step);
  const at = (values: Float64Array, index: number) => (index >= 0 && index < values.length ? values[index]! : 0);
  for (let index = 0; index < next.length; index++) {
    next[index] = at(next, index - step) + (at(chances, index) - at(chances, index - faces * step)) / faces;
  }
  return { min: min + lowest, chances: next };
}

/** The distribution after adding `factor` times the dice; a negative factor subtracts them. */
export function addDice(start: Distribution, { terms, bonus }: Dice, factor: number): Distribution {
  let result = { min: start.min + bonus * factor, chances: start.chances };
  for (const { count, faces } of terms) {
    const scale = Math.sign(count) * factor;
    for (let die = 0; die < Math.abs(count); die++) {
      result = addDie(result, faces, Math.min(scale, scale * faces), Math.abs(scale));
    }
  }
  return result;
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
