import { describe, expect, test } from "vitest";
import { stride } from "../../module/rules/movement.ts";
import { reach } from "../../module/rules/reach.ts";
import { shiftSize, SIZE_KEYS, sizeBonus, sizeDifference, SIZES, tokenFootprint } from "../../module/rules/size.ts";

test.each([
  ["mini", 0.2, 2, 0.5, 0.2],
  ["small", 0.5, 5, 1, 0.5],
  ["medium", 1, 5, 1, 1.1],
  ["normal", 1, 5, 1, 1.7],
  ["large", 2, 5, 1, 2.8],
  ["giant", 3, 10, 2, 4.5],
  ["colossal", 4, 10, 2, 8],
])("%s takes %d m, strides %d, reaches %d and, by our ruling, stands %d tall", (size, ...row) => {
  expect([SIZES[size].space, stride({ size, score: 0 }), reach({ size }), SIZES[size].height]).toEqual(row);
});

describe("size difference", () => {
  const body = (size, typed = {}) => ({ size, sizeBonus: { larger: null, smaller: null, ...typed } });

  test.each([
    ["a rat and a giant robot", "mini", "giant", 4],
    ["a goblin (ruling: Médio as in the table, not Pequeno as in the example) and an ogre", "medium", "large", 1],
  ])("%s", (_, little, big, bonus) => {
    expect([sizeBonus("smaller", body(little), big), sizeBonus("larger", body(big), little)]).toEqual([bonus, bonus]);
    expect([sizeBonus("larger", body(little), big), sizeBonus("smaller", body(big), little)]).toEqual([0, 0]);
  });

  test("ruling: Médio and Normal share a step, unless seven are counted", () => {
    expect(SIZE_KEYS.map((size) => sizeDifference(size, "normal"))).toEqual([-2, -1, 0, 0, 1, 2, 3]);
    expect(SIZE_KEYS.map((size) => sizeDifference(size, "normal", { sevenSteps: true }))).toEqual([
      -3, -2, -1, 0, 1, 2, 3,
    ]);
    expect(sizeBonus("larger", body("giant"), "mini", { sevenSteps: true })).toBe(5);
  });

  test("a typed bonus prevails, but only where the sizes differ", () => {
    const dragon = body("colossal", { larger: 7 });
    expect([sizeBonus("larger", dragon, "giant"), sizeBonus("larger", dragon, "colossal")]).toEqual([7, 0]);
    expect(sizeBonus("smaller", body("mini", { smaller: 0 }), "giant")).toBe(0);
  });
});

test.each([
  ["normal", 1, false, "large"],
  ["normal", -1, false, "small"],
  ["normal", -1, true, "medium"],
  ["small", 1, false, "normal"],
  ["medium", 0, false, "medium"],
  ["giant", 9, false, "colossal"],
  ["giant", 9, true, "colossal"],
  ["small", -9, false, "mini"],
])("%s shifted by %i (seven steps: %s) is %s", (size, steps, sevenSteps, shifted) => {
  expect(shiftSize(size, steps, { sevenSteps })).toBe(shifted);
});

test.each([
  [0.2, 1, 0.5, 0.4],
  [0.5, 1, 0.5, 1],
  [1, 1, 1, 1],
  [3, 1, 3, 1],
  [1, 2, 1, 1],
  [2, 1.5, 2, 1],
  [3, 1.5, 2, 1],
  [0.5, 0.5, 1, 1],
  [2.1, 0.3, 7, 1],
])("%d m on squares of %d m takes %d, with art at %d", (space, square, squares, artScale) => {
  expect(tokenFootprint(space, square)).toEqual({ squares, artScale });
});
