import { sum } from "./arithmetic.ts";
import { ATTRIBUTES, type Attribute } from "./attributes.ts";
import { stepCost, type Growth, type GrowthRules } from "./growth.ts";
import { shownAttribute, type Ruleset } from "./rulesets.ts";

export type Scores = Record<Attribute, number>;

/** In steps, which are what players see: points of score, or of modifier where the ruleset shows those. */
export interface Budget {
  total: number;
  /** The most for any one attribute. */
  limit: number;
}

export function stepsIn(ruleset: Ruleset, points: number): number {
  return Math.floor(points / stepCost(ruleset));
}

export function stepsSpent(ruleset: Ruleset, scores: Scores): number {
  return sum(ruleset.attributes.map((key) => stepsIn(ruleset, scores[key])));
}

/** What a character's attributes may come to. The points that it keeps for later are not counted twice. */
export function budgetOf(
  ruleset: Ruleset,
  rules: GrowthRules,
  { level, points }: Pick<Growth, "level" | "points">,
): Budget {
  const gained = Math.max(0, level - 1);
  const [total, limit] =
    ruleset.mode === "modifier"
      ? [rules.modifierPoints, rules.modifierLimit]
      : [rules.pointsEach * ruleset.attributes.length, rules.limit];
  return {
    total: total + stepsIn(ruleset, Math.max(0, gained * rules.pointsPerLevel - points)),
    limit: limit + stepsIn(ruleset, gained * rules.limitPerLevel),
  };
}

/**
 * Shares a budget out in proportion to some wishes, a step at a time. An attribute that stands in for others is wished
 * for as much as any of them. Hidden ones get their wish, so that the character also works under other rules.
 */
export function spread(ruleset: Ruleset, wishes: Scores, { total, limit }: Budget): Scores {
  const shares = ruleset.attributes.map((key) => ({
    key,
    wish: Math.max(...ATTRIBUTES.map((other) => (shownAttribute(ruleset, other) === key ? wishes[other] : 0))),
    steps: 0,
  }));
  for (let left = total; left > 0; left--) {
    const open = shares.filter(({ steps }) => steps < limit);
    const [neediest] = open.toSorted((a, b) => b.wish * (a.steps + 1) - a.wish * (b.steps + 1));
    if (!neediest) break;
    neediest.steps++;
  }
  return { ...wishes, ...Object.fromEntries(shares.map(({ key, steps }) => [key, steps * stepCost(ruleset)])) };
}
