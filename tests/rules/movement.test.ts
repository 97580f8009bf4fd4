import { describe, expect, test } from "vitest";
import { diceFormula } from "../../module/rules/dice.ts";
import { fallDice, ledge } from "../../module/rules/ledges.ts";
import { movesNeeded, stride } from "../../module/rules/movement.ts";

test.each([
  [4, 5],
  [5, 6],
  [14, 7],
  [-10, 5],
])("a human with a score of %i strides %i m", (score, metres) => {
  expect(stride({ size: "normal", score })).toBe(metres);
});

test("Batalha strides 6 m and 1 m a modifier, whatever the size", () => {
  expect(stride({ size: "giant", score: 10, base: 6 })).toBe(8);
});

test.each([
  [0, 5, 0],
  [0, 0, 0],
  [0.5, 5, 1],
  [5, 5, 1],
  [5.1, 5, 2],
  [12, 9, 2],
])("%d m at a stride of %d takes %i moves", (cost, metres, moves) => {
  expect(movesNeeded(cost, metres)).toBe(moves);
});

describe("ledges", () => {
  test.each([
    [1.02, "low"],
    [1.03, "medium"],
    [2.21, "medium"],
    [2.22, "high"],
    [3.4, "high"],
    [3.41, "extreme"],
    [-3, "high"],
  ])("%d m is %s for a human", (rise, kind) => expect(ledge({ rise, height: 1.7 })).toBe(kind));

  test("a 3 m balcony is extreme for a goblin, high for a human, medium for an ogre and low for a dragon", () => {
    expect([8, 2.8, 1.7, 1.1].map((height) => ledge({ rise: 3, height }))).toEqual([
      "low",
      "medium",
      "high",
      "extreme",
    ]);
  });

  test.each([
    [0.5, "1d6"],
    [3.9, "1d6"],
    [4, "2d6"],
    [-7, "3d6"],
  ])("ruling: a fall of %d m deals %s", (metres, formula) => {
    expect(diceFormula(fallDice(metres))).toBe(formula);
  });
});
