import { describe, expect, test } from "vitest";
import { finalDamage } from "../../module/rules/damage.ts";
import { averageAfterPassive, PASSIVE_THRESHOLD, passiveDice } from "../../module/rules/passive-resistance.ts";
import { averageOf, seededDie, upTo } from "./support.ts";

/** Rolls a formula such as `3d8x1`, where every 1 counts and adds a die. */
function rollExploding(formula, roll) {
  const [, count, faces] = /^(\d)d(\d+)x1$/.exec(formula).map(Number);
  let total = 0;
  for (let left = count; left > 0;) {
    const face = roll(faces);
    total += face;
    if (face !== 1) left--;
  }
  return total;
}

test.each([
  [-1, null],
  [0, null],
  [1, "1d12x1"],
  [2, "2d10x1"],
  [3, "3d8x1"],
  [4, "4d6x1"],
  [5, "5d4x1"],
  [9, "5d4x1"],
])("a modifier of %i rolls %s", (bonus, formula) => expect(passiveDice(bonus)).toBe(formula));

test("Batalha: Lucy, with 3, rolls 5, 5, 1 and then 8, and takes 26 of 45", () => {
  const faces = [5, 5, 1, 8];
  const blow = finalDamage({ rolled: 45, type: "blunt" });
  expect(blow).toBeGreaterThanOrEqual(PASSIVE_THRESHOLD);
  expect(blow - rollExploding(passiveDice(3), () => faces.shift())).toBe(26);
  expect(faces).toEqual([]);
});

test("a blow under 40, or on one without dice, is not reduced", () => {
  expect([averageAfterPassive(3)(39), averageAfterPassive(0)(80)]).toEqual([39, 80]);
});

describe.each([
  [1, 12],
  [2, 10],
  [3, 8],
  [4, 6],
  [5, 4],
])("the average with %id%i", (count, faces) => {
  test("is the blow less the dice's expectation", () => {
    const stopped = (count * ((faces + 1) / 2) * faces) / (faces - 1);
    for (const blow of [40, 63, 64, 65, 500]) expect(averageAfterPassive(count)(blow)).toBeCloseTo(blow - stopped, 6);
  });

  test("agrees with a seeded simulation", () => {
    const [roll, formula] = [seededDie(), passiveDice(count)];
    const taken = upTo(10_000).map(() => Math.max(0, 40 - rollExploding(formula, roll)));
    // About four standard errors.
    expect(Math.abs(averageOf(taken) - averageAfterPassive(count)(40))).toBeLessThan(0.15);
  });
});

test.each([80, 1000, 100_000])("a blow of %i loses the whole average of an exploding d12", (damage) => {
  expect(averageAfterPassive(1)(damage)).toBeCloseTo(damage - (6.5 * 12) / 11, 6);
});
