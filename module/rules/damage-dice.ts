import { diceFormula, dicePool, flat, type Dice } from "./dice.ts";

/** The faces of the one die at scores 1–2, at 3, and of every die from 4 up. A block rolls the unarmed ladder. */
export const LADDERS = {
  unarmed: [2, 3, 4],
  weapon: [2, 4, 6],
  power: [4, 6, 8],
} as const;
export type Ladder = keyof typeof LADDERS;

export function ladderDice(ladder: Ladder, score: number): Dice {
  const [weakest, weak, faces] = LADDERS[ladder];
  if (score <= 0) return flat(1);
  if (score <= 3) return dicePool(1, score === 3 ? weak : weakest);
  // A die more at 4, 9, 14…; in between, +1 for two points and then +2 for two.
  return dicePool(Math.floor((score + 1) / 5), faces, Math.ceil(((score + 1) % 5) / 2));
}

export function damageDice(ladder: Ladder, score: number): string {
  return diceFormula(ladderDice(ladder, score));
}
