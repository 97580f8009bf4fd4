import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  CHECK_MODES,
  checkFormula,
  checkOdds,
  checkOutcome,
  checkTotal,
  difficultyOf,
  isSuccess,
  opposedOdds,
  OUTCOMES,
  winsOpposed,
} from "../../module/rules/checks.ts";
import { dieFormula, tierOf } from "../../module/rules/tiers.ts";
import { aCheck, averageOf, between, everyNatural, forAll } from "./support.ts";

const d20 = (score, more = {}) => ({ mode: "score", score, ...more });
const tiered = (score) => ({ mode: "tier", score });

describe("the universal table of Os Números", () => {
  test.each([
    [0, 0, "1d4", 0],
    [1, 4, "1d6", 5],
    [5, 9, "1d8", 10],
    [10, 14, "1d10", 15],
    [15, 19, "1d12", 20],
    [20, 20, "1d20", 25],
    [25, 100, "2d20kh", 30],
  ])("levels %i to %i roll %s, at scale %i", (first, last, formula, scale) => {
    for (const row of [tierOf(first), tierOf(last)]) expect([dieFormula(row), row.scale]).toEqual([formula, scale]);
  });

  test("ruling: 21 to 24, which the text skips, read as 20, and negatives as 0", () => {
    expect([21, 24, -3].map((level) => dieFormula(tierOf(level)))).toEqual(["1d20", "1d20", "1d4"]);
  });
});

test.each([
  [d20(7), "1d20+7"],
  [d20(0), "1d20"],
  [d20(-1), "1d20-5"],
  [d20(-3, { everyday: true }), "1d20-6"],
  [d20(3, { everyday: true }), "1d20+3"],
  [d20(3, { bonus: -3 }), "1d20"],
  [tiered(-2), "1d4-10"],
  [tiered(25), "2d20kh+25"],
  [{ mode: "modifier", score: 14 }, "1d20+2"],
  [{ mode: "modifier", score: -1 }, "1d20-1"],
])("%j rolls %s", (check, formula) => expect(checkFormula(check)).toBe(formula));

test("the ladder is 10 to 30 and, by our ruling, 5 lower outside score mode", () => {
  const steps = ["veryEasy", "easy", "normal", "hard", "veryHard"];
  expect(Object.fromEntries(CHECK_MODES.map((mode) => [mode, steps.map((step) => difficultyOf(mode, step))]))).toEqual({
    score: [10, 15, 20, 25, 30],
    tier: [5, 10, 15, 20, 25],
    modifier: [5, 10, 15, 20, 25],
  });
});

test.each([
  ["the text's wall, on exactly 15", d20(4), 11, 15, "success"],
  ["the text's wall, on 14", d20(4), 10, 15, "failure"],
  ["a 20 that falls short", d20(0), 20, 30, "critical"],
  ["a 1 that would be enough", d20(30), 1, 10, "fumble"],
  ["a 20 in modifier mode", { mode: "modifier", score: 0 }, 20, 30, "critical"],
  ["a tier die's top face that is enough", tiered(5), 8, 13, "critical"],
  ["a tier die's top face that falls short", tiered(20), 20, 41, "failure"],
  ["a tier die's 1 that is enough", tiered(5), 1, 6, "success"],
  ["a tier die's 1 that falls short", tiered(5), 1, 7, "fumble"],
])("outcome of %s", (_, check, natural, difficulty, outcome) => {
  expect(checkOutcome(check, natural, difficulty)).toBe(outcome);
});

test("two of the four outcomes succeed", () => {
  expect(OUTCOMES.map((outcome) => [outcome, isSuccess(outcome)])).toEqual([
    ["critical", true],
    ["success", true],
    ["failure", false],
    ["fumble", false],
  ]);
});

describe("odds", () => {
  test.each([
    [d20(4), 15, 0.5],
    [d20(0), 99, 0.05],
    [d20(99), 10, 0.95],
    [tiered(0), 5, 0],
    [tiered(5), 6, 1],
    [tiered(25), 36, 0.75],
    [tiered(25), 45, 39 / 400],
  ])("%j against %i is exactly %d", (check, difficulty, chance) => {
    expect(checkOdds({ ...check, difficulty })).toBe(chance);
  });

  test("a tie goes to the side that resists", () => {
    expect([11, 12, 13].map((total) => winsOpposed(total, 12))).toEqual([false, false, true]);
    expect(opposedOdds(d20(3), d20(3))).toBe(190 / 400);
  });

  test("equal a count of every roll", () => {
    forAll(
      fc.tuple(aCheck, aCheck, between(0, 45)),
      ([check, other, difficulty]) => {
        const passes = (natural) => {
          if (check.mode !== "tier" && (natural === 1 || natural === 20)) return natural === 20;
          return checkTotal(check, natural) >= difficulty;
        };
        expect(checkOdds({ ...check, difficulty })).toBe(averageOf(everyNatural(check).map(passes).map(Number)));
        const theirs = everyNatural(other).map((natural) => checkTotal(other, natural));
        const wins = everyNatural(check).map((a) => theirs.filter((total) => checkTotal(check, a) > total).length);
        expect(opposedOdds(check, other)).toBeCloseTo(averageOf(wins) / theirs.length, 12);
      },
      50,
    );
  });
});
