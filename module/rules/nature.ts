/** What a creature is made of: how it takes each type of damage, and what cannot be done to it. */
import { kindsOf, type Condition, type ConditionKey } from "./conditions.ts";
import type { DamageType } from "./damage-types.ts";

export const AGAINST = ["normal", "resistant", "immune", "vulnerable"] as const;
export type Against = (typeof AGAINST)[number];

/** Halves of a point that each point of damage is worth. */
export const HALVES_AGAINST: Record<Against, number> = { normal: 2, resistant: 1, immune: 0, vulnerable: 4 };

export interface Nature {
  against: Record<DamageType, Against>;
  /** The keys of the conditions that it cannot be given, a world's own among them. */
  immunities: readonly string[];
  /** No blow gains from where it is aimed. */
  noVitals: boolean;
}

/** These follow from a creature's life, or from what it does, and are never given to it. */
const UNAVOIDABLE: readonly string[] = ["fallen", "nearDeath", "climbing", "dead"];

export function isAvoidable(key: string): boolean {
  return !UNAVOIDABLE.includes(key);
}

/** To be immune to a condition is to be immune to all that counts as it. */
export function isImmune(
  { immunities }: Pick<Nature, "immunities">,
  key: ConditionKey,
  condition?: Condition,
): boolean {
  return (
    immunities.length > 0 && kindsOf(key, condition).some((kind) => immunities.includes(kind) && isAvoidable(kind))
  );
}

/** Sources do not stack: immune wins, and resistant with vulnerable is normal. */
export function joinAgainst(sources: readonly string[]): Against {
  if (sources.includes("immune")) return "immune";
  const resistant = sources.includes("resistant");
  if (resistant === sources.includes("vulnerable")) return "normal";
  return resistant ? "resistant" : "vulnerable";
}

/** The keys in an effect's value: one, several with commas, or a list as Foundry writes it. */
export function keysIn(value: string): string[] {
  return value.match(/[^\s,;"[\]]+/g) ?? [];
}
