import { exact, isOneOf } from "./arithmetic.ts";
import { modifierOf } from "./attributes.ts";
import type { TurnKind } from "./rulesets.ts";
import { SIZES, type Size } from "./size.ts";
import { turnLeft, type Turn } from "./turn.ts";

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

/** Ways of moving that a creature may not be made for, and that may then call for a check. */
export const ELEMENTS = ["swim", "climb", "fly"] as const;

/** Whether a movement action is slow going for a creature. To walk upward is to take steps. */
export function isSlowGoing(action: string, eases: ReadonlySet<Ease>, rising = false): boolean {
  if (isOneOf(ELEMENTS, action)) return !eases.has(action);
  if (action === "steps" || (action === "walk" && rising)) return !eases.has("ledges");
  return action === "crawl" || action === "jump";
}

/** Slow going and difficult terrain cost double, together or alone. Ground that cannot be crossed stays so. */
export function stepCost(distance: number, terrainCost: number, slow: boolean): number {
  if (terrainCost === Infinity) return terrainCost;
  return slow ? 2 * distance : Math.min(terrainCost, 2 * distance);
}

/** The moves that going on by some metres begins. Negative metres take a walk back, and give moves back. */
export function movesBegun(walked: number, metres: number, metresPerMove: number): number {
  const needed = (cost: number) => movesNeeded(cost, metresPerMove || Number.MAX_VALUE) || Number(cost > 0);
  return needed(walked + metres) - needed(walked);
}

export type Pace = "one" | "two" | "tooFar";

/** How a path that goes on from what was walked this turn stands to the turn, and the moves that it takes in all. */
export function paceOf(
  turn: Turn,
  kind: TurnKind,
  metres: number,
  metresPerMove: number,
): { pace: Pace; moves: number } {
  const moves = movesBegun(0, turn.metres + metres, metresPerMove);
  const stuck = metresPerMove === 0 && moves > 0;
  const spent = turn.moves + movesBegun(turn.metres, metres, metresPerMove);
  if (stuck || spent > turnLeft({ ...turn, moves: 0 }, kind).moves) return { pace: "tooFar", moves };
  return { pace: moves > 1 ? "two" : "one", moves };
}
