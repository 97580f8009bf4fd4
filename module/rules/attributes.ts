export const ATTRIBUTES = [
  "strength",
  "dexterity",
  "agility",
  "speed",
  "constitution",
  "intelligence",
  "will",
  "wisdom",
  "charisma",
] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const MIN_SCORE = -20;
export const MAX_SCORE = 100;
export const POINTS_PER_MODIFIER = 5;

export function modifierOf(score: number): number {
  return Math.floor(score / POINTS_PER_MODIFIER);
}

/** The score that has a modifier, with the points that another score had towards its next one. */
export function withModifier(score: number, modifier: number): number {
  return Math.min(score + (modifier - modifierOf(score)) * POINTS_PER_MODIFIER, MAX_SCORE);
}

export const POOLS = ["life", "energy", "mana"] as const;
export type PoolKey = (typeof POOLS)[number];

export interface Pool {
  value: number;
  max: number;
}

export const POOL_BASE = 10;

export function poolMaximum(score: number): number {
  return Math.max(1, POOL_BASE + score);
}
