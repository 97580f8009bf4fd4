import { exact } from "./arithmetic.ts";
import type { Difficulty } from "./checks.ts";
import { dicePool, type Dice } from "./dice.ts";
import { LIMITS } from "./limits.ts";
import type { Ease } from "./movement.ts";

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

/** The damage of a drop, a push over an edge or a flier's collapse; null for one too short to hurt that body. */
export function dropDice({ metres, height }: { metres: number; height: number }): Dice | null {
  const kind = ledge({ rise: metres, height });
  if (exact(metres) < 2 || kind === "low" || kind === "medium") return null;
  return fallDice(Math.min(metres, 2 * LIMITS.dice));
}

/** Metres. */
export const MOST_RISE = 1000;

/** What Parkour and Favoured Terrain add to a nimble climb. */
export const EASED_CLIMB_BONUS = 5;

export interface ClimbRule {
  /** What it takes of the turn: a kind of action, or this many metres of stride for each metre of height. */
  cost: "move" | "full" | number;
  check?: Difficulty;
}

const WAYS = {
  natural: { cost: 1 },
  vault: { cost: 0 },
  step: { cost: 2 },
  careful: { cost: "full" },
  agile: { cost: "move", check: "easy" },
  scale: { cost: "full", check: "normal" },
  special: { cost: "move" },
  drop: { cost: 0 },
  // In the middle of a climb of several turns.
  hold: { cost: "full" },
  abandon: { cost: 0 },
} satisfies Record<string, ClimbRule>;
export type ClimbWay = keyof typeof WAYS;
export const CLIMB_WAYS: Record<ClimbWay, ClimbRule> = WAYS;

/** The ways past a ledge, the usual one first. `turnsToGo` is null unless a long climb has been begun. */
export function waysPast(kind: Ledge, eases: ReadonlySet<Ease>, turnsToGo: number | null = null): ClimbWay[] {
  if (turnsToGo !== null) return turnsToGo > 0 ? ["hold", "scale", "abandon"] : ["scale", "abandon"];
  if (kind === "low" && eases.has("ledges")) return ["vault"];
  const ways: Record<Ledge, ClimbWay[]> = {
    low: ["step"],
    medium: ["careful", "agile"],
    high: ["scale", "special"],
    extreme: ["special"],
  };
  return eases.has("climb") || eases.has("fly") ? ["natural", ...ways[kind]] : ways[kind];
}
