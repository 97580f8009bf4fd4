import { sum } from "./arithmetic.ts";
import { POINTS_PER_MODIFIER, type Attribute } from "./attributes.ts";
import type { Ruleset } from "./rulesets.ts";
import { tierOf, TIERS } from "./tiers.ts";

/** The texts give no budget and no price for a level, so the GM can change each of these, or turn it off. */
export const DEFAULT_GROWTH = {
  opensBuilder: true,
  budget: true,
  /** For each attribute that the ruleset shows. */
  pointsEach: 6,
  limit: 10,
  /** The same two, where attributes are modifiers. */
  modifierPoints: 7,
  modifierLimit: 2,
  fightXp: true,
  /** Per cent of a defeated creature's scale. */
  xpShare: 100,
  levels: true,
  levelFactor: 20,
  leastCost: 100,
  pointsPerLevel: 2,
  limitPerLevel: 1,
};
export type GrowthRules = typeof DEFAULT_GROWTH;

/** How far a character has come. */
export interface Growth {
  level: number;
  /** A running total, never spent. */
  xp: number;
  /** The total at which its present level began. */
  since: number;
  /** Attribute points that it has yet to spend. */
  points: number;
}

/** One of those numbers, or a stored score, as it changed. */
export interface GrowthChange {
  kind: "growth";
  key: keyof Growth | Attribute;
  from: number;
  to: number;
}

/** What a defeated creature gives each character in the fight. */
export function xpWorth(level: number, { xpShare }: GrowthRules = DEFAULT_GROWTH): number {
  return Math.floor((tierOf(level).scale * xpShare) / 100);
}

/** The XP from a level to the next. */
export function levelCost(level: number, { levelFactor, leastCost }: GrowthRules = DEFAULT_GROWTH): number {
  return Math.max(leastCost, levelFactor * tierOf(level).scale);
}

/** The total of one who has earned every level from the first. */
export function xpToReach(level: number, rules: GrowthRules = DEFAULT_GROWTH): number {
  const levelsIn = (from: number, next = Infinity) => Math.max(0, Math.min(next, level) - Math.max(from, 1));
  return sum(TIERS.map(({ from }, index) => levelsIn(from, TIERS[index + 1]?.from) * levelCost(from, rules)));
}

/** The XP that it lacks for its next level. */
export function xpMissing({ level, xp, since }: Growth, rules: GrowthRules): number {
  return Math.max(0, since + levelCost(level, rules) - xp);
}

/** A level that comes before its XP is a gift, and leaves what was earned towards the next. */
export function nextLevel(growth: Growth, rules: GrowthRules): Growth {
  const { level, since, points } = growth;
  const paid = xpMissing(growth, rules) === 0 ? levelCost(level, rules) : 0;
  return { ...growth, level: level + 1, since: since + paid, points: points + rules.pointsPerLevel };
}

/** The points that one step of an attribute takes, as the ruleset shows it. */
export function stepCost({ mode }: Ruleset): number {
  return mode === "modifier" ? POINTS_PER_MODIFIER : 1;
}
