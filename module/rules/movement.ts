import { exact } from "./arithmetic.ts";
import { modifierOf } from "./attributes.ts";
import { SIZES, type Size } from "./size.ts";

/** What a trait can make easy: ledges, or a way of moving that it makes natural. */
export const EASES = ["ledges", "swim", "climb", "fly"] as const;
export type Ease = (typeof EASES)[number];

/** Metres in one move action. `base` replaces the size's own, as a ruleset may. */
export function stride({ size, score, base }: { size: Size; score: number; base?: number | null }): number {
  return (base ?? SIZES[size].stride) + Math.max(0, modifierOf(score));
}

/** The move actions that a path takes, given its cost in metres. */
export function movesNeeded(cost: number, metresPerMove: number): number {
  return cost > 0 ? Math.ceil(exact(cost / metresPerMove)) : 0;
}
