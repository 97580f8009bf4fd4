import { exact } from "./arithmetic.ts";
import { dicePool, type Dice } from "./dice.ts";

export const LEDGES = ["low", "medium", "high", "extreme"] as const;
export type Ledge = (typeof LEDGES)[number];

/** The top of each class, as a share of the climber's height: the waist, raised arms, twice the body. */
export const LEDGE_RATIOS = { low: 0.6, medium: 1.3, high: 2 } as const;

/** Classes a ledge for one body. Going down is classed as going up. */
export function ledge({ rise, height }: { rise: number; height: number }): Ledge {
  const within = (key: keyof typeof LEDGE_RATIOS) => exact(Math.abs(rise)) <= exact(height * LEDGE_RATIOS[key]);
  return (["low", "medium", "high"] as const).find(within) ?? "extreme";
}

export function fallDice(metres: number): Dice {
  return dicePool(Math.max(1, Math.floor(exact(Math.abs(metres) / 2))), 6);
}
