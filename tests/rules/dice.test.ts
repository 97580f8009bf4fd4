import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { sum } from "../../module/rules/arithmetic.ts";
import { diceFormula, diceOf, parseDice, plus } from "../../module/rules/dice.ts";
import { between, forAll } from "./support.ts";

test.each([
  ["2d6+1", "2d6+1"],
  ["d20", "1d20"],
  ["  2D6  +  d4 − 1 ", "2d6+1d4-1"],
  ["2 d 6", "2d6"],
  ["+3+1d8-3", "1d8"],
  ["12", "12"],
  ["0", "0"],
  ["-4", "-4"],
  ["1d8-1d4-1d6", "1d8-1d4-1d6"],
  ["-1d4+10", "0-1d4+10"],
  ["40d100+1000000", "40d100+1000000"],
  ["1d6".padEnd(300), "1d6"],
])("%j is rolled as %s", (text, formula) => expect(diceFormula(parseDice(text))).toBe(formula));

test.each([
  "",
  "d",
  "2d",
  "0d6",
  "1d6+1d0",
  "1d6+",
  "1d6++1",
  "1d6 2",
  "1d6 d4",
  "1.5d6",
  "1d6*2",
  "1d6²",
  "2d20kh",
  "@life",
  "1d6[fire]",
  "alert(1)",
])("%j is no formula", (text) => {
  expect(parseDice(text)).toEqual({ problem: "notFormula" });
});

test.each([
  "99999d99999",
  "41d6",
  "21d6-20d6",
  "1d6+1d101",
  "1000001",
  "-600000-600000",
  "90000000000000001-90000000000000000",
  "1d6".padEnd(301),
])("%j is too large", (text) => {
  expect(parseDice(text)).toEqual({ problem: "formulaTooLarge" });
});

test("an unreadable formula has no dice, and a bonus adds to a readable one", () => {
  expect([diceOf(""), diceOf("99999d99999")]).toEqual([null, null]);
  expect(plus(diceOf("2d6+1"), 2)).toEqual({ terms: [{ count: 2, faces: 6 }], bonus: 3 });
});

describe("fuzzing", () => {
  test("dice read back from their own formula", () => {
    const term = fc.record({ count: between(-10, 10).filter(Boolean), faces: between(1, 100) });
    forAll(fc.record({ terms: fc.array(term, { maxLength: 4 }), bonus: between(-1_000_000, 1_000_000) }), (dice) => {
      expect(parseDice(diceFormula(dice))).toEqual(dice);
    });
  });

  test("any text gives plain dice within the limits, or a named problem", () => {
    const pieces = fc.constantFrom("d", "D", "+", "-", " ", "0", "1", "6", "20", "99999", "2d6", "+d4", "@", "(");
    forAll(
      fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: pieces, maxLength: 6 })),
      (text) => {
        const dice = parseDice(text);
        if ("problem" in dice) {
          expect(["notFormula", "formulaTooLarge"]).toContain(dice.problem);
          return;
        }
        expect(diceFormula(dice)).toMatch(/^-?\d+(d\d+)?([+-]\d+(d\d+)?)*$/);
        expect(sum(dice.terms.map(({ count }) => Math.abs(count)))).toBeLessThanOrEqual(40);
        expect(dice.terms.filter(({ faces }) => faces < 1 || faces > 100)).toEqual([]);
      },
      1000,
    );
  });
});
