import { exact } from "./arithmetic.ts";
import { tierOf } from "./tiers.ts";

export const LOAD_KINDS = ["lift", "carry", "throw"] as const;
export type LoadKind = (typeof LOAD_KINDS)[number];

export const OVERLOAD_FACTORS = ["urgency", "complexity", "realism"] as const;

/** Kilograms that need no check. Strength 0 is weak but functional, so it counts as one point. */
export function loadLimits(strength: number): Record<LoadKind, number> {
  const lift = strength < 0 ? 0 : Math.max(strength, 1) * tierOf(strength).loadMultiplier;
  return { lift, carry: lift / 2, throw: lift / 2 };
}

export function overload({ weight, limit, factors = 0 }: { weight: number; limit: number; factors?: number }): {
  difficulty: number | null;
  implausible: boolean;
} {
  const excess = exact(weight - limit);
  if (excess <= 0) return { difficulty: null, implausible: false };
  return { difficulty: Math.max(5, Math.ceil(excess)) + 5 * factors, implausible: excess > 50 };
}
