import { expect, test } from "vitest";
import { tableOf } from "../../module/rules/arithmetic.ts";
import { ATTRIBUTES } from "../../module/rules/attributes.ts";
import { budgetOf, spread, stepsIn, stepsSpent } from "../../module/rules/budget.ts";
import { DEFAULT_GROWTH, levelCost, nextLevel, xpMissing, xpToReach, xpWorth } from "../../module/rules/growth.ts";
import { RULESETS } from "../../module/rules/rulesets.ts";

test.each([
  [0, 0, 100, 0],
  [1, 5, 100, 0],
  [4, 5, 100, 300],
  [5, 10, 200, 400],
  [10, 15, 300, 1400],
  [24, 25, 500, 6900],
  [26, 30, 600, 8000],
])("level %i is worth %i XP, costs %i to leave, and is reached at %i", (level, ...numbers) => {
  expect([xpWorth(level), levelCost(level), xpToReach(level)]).toEqual(numbers);
});

test("the GM's numbers replace the defaults", () => {
  const rules = { ...DEFAULT_GROWTH, xpShare: 150, levelFactor: 3, leastCost: 20, pointsPerLevel: 4 };
  expect([xpWorth(1, rules), levelCost(1, rules), levelCost(5, rules), xpToReach(6, rules)]).toEqual([7, 20, 30, 110]);
  expect(nextLevel({ level: 1, xp: 25, since: 0, points: 1 }, rules)).toEqual({
    level: 2,
    xp: 25,
    since: 20,
    points: 5,
  });
});

test("earning every level in turn spends no XP, and ends where the running total says", () => {
  let growth = { level: 1, xp: xpToReach(30) + 7, since: 0, points: 0 };
  while (xpMissing(growth, DEFAULT_GROWTH) === 0) growth = nextLevel(growth, DEFAULT_GROWTH);
  expect(growth).toEqual({ level: 30, xp: xpToReach(30) + 7, since: xpToReach(30), points: 58 });
  expect(xpMissing(growth, DEFAULT_GROWTH)).toBe(593);
});

test("a level that is given early leaves what was earned towards the next", () => {
  const given = nextLevel({ level: 1, xp: 60, since: 0, points: 0 }, DEFAULT_GROWTH);
  expect([given.level, xpMissing(given, DEFAULT_GROWTH)]).toEqual([2, 40]);
});

test.each([
  ["complete", 1, 0, 42, 10],
  ["combat", 0, 0, 42, 10],
  ["numbers", 1, 0, 30, 10],
  ["complete", 3, 1, 45, 12],
  ["battle", 1, 0, 7, 2],
  ["battle", 4, 1, 8, 2],
  ["battle", 6, 10, 7, 3],
])("in %s, level %i with %i points kept has a budget of %i, and a limit of %i", (key, level, points, total, limit) => {
  expect(budgetOf(RULESETS[key], DEFAULT_GROWTH, { level, points })).toEqual({ total, limit });
});

test.each(Object.entries(RULESETS))(
  "in %s a spread spends all that the limit lets it, and no more",
  (_key, ruleset) => {
    const wishes = tableOf(ATTRIBUTES, (key) => (ATTRIBUTES.indexOf(key) * 7) % 11);
    for (const total of [0, 1, 7, 30, 42, 99]) {
      for (const limit of [0, 2, 10]) {
        const scores = spread(ruleset, wishes, { total, limit });
        expect(stepsSpent(ruleset, scores)).toBe(Math.min(total, limit * ruleset.attributes.length));
        expect(Math.max(...ruleset.attributes.map((key) => stepsIn(ruleset, scores[key])))).toBeLessThanOrEqual(limit);
      }
    }
  },
);

test("a stand-in gets what was wished for the attribute that it hides, which keeps its wish", () => {
  const wishes = { ...tableOf(ATTRIBUTES, () => 1), intelligence: 9 };
  expect(spread(RULESETS.numbers, wishes, { total: 13, limit: 10 })).toMatchObject({
    will: 9,
    strength: 1,
    intelligence: 9,
  });
});
