import { describe, expect, test } from "vitest";
import { damageDice } from "../../module/rules/damage-dice.ts";
import { aimPenalty, blastShare, blastShareAtBand, blowFactors, finalDamage } from "../../module/rules/damage.ts";

describe("the damage dice of Combate e Testes", () => {
  test.each([
    [[1, 2], "1d2", "1d2", "1d4"],
    [[3], "1d3", "1d4", "1d6"],
    [[4], "1d4", "1d6", "1d8"],
    [[5, 6], "1d4+1", "1d6+1", "1d8+1"],
    [[7, 8], "1d4+2", "1d6+2", "1d8+2"],
    [[9], "2d4", "2d6", "2d8"],
    [[10, 11], "2d4+1", "2d6+1", "2d8+1"],
    [[12, 13], "2d4+2", "2d6+2", "2d8+2"],
    [[14], "3d4", "3d6", "3d8"],
    [[15, 16], "3d4+1", "3d6+1", "3d8+1"],
    [[17, 18], "3d4+2", "3d6+2", "3d8+2"],
    [[19], "4d4", "4d6", "4d8"],
    [[24], "5d4", "5d6", "5d8"],
    [[100], "20d4+1", "20d6+1", "20d8+1"],
  ])("scores %j roll %s, %s and %s", (scores, ...row) => {
    for (const score of scores)
      expect(["unarmed", "weapon", "power"].map((ladder) => damageDice(ladder, score))).toEqual(row);
  });

  test("ruling: 2, printed on two rows, takes the lower, and 0 or less deals 1", () => {
    expect([2, 0, -20].map((score) => damageDice("weapon", score))).toEqual(["1d2", "1", "1"]);
  });
});

test.each([
  ["arm", -2, -1, 10, 10],
  ["leg", -2, -1, 10, 10],
  ["vitals", -4, -2, 15, 10],
  ["head", -6, -2, 20, 10],
  ["neck", -6, -2, 20, 20],
])(
  "ruling: aiming at the %s costs %i on a d20 and %i on a d6; 10 pierces for %i and cuts for %i",
  (location, ...row) => {
    const dealt = (type) => finalDamage({ rolled: 10, type, location });
    expect([aimPenalty(location, 20), aimPenalty(location, 6), dealt("piercing"), dealt("cutting")]).toEqual(row);
  },
);

test.each([
  ["burning", 24, 6],
  ["electric", 24, 6],
  ["explosion", 16, 10],
  ["piercing", 12, 12],
  ["blunt", 12, 12],
  ["cutting", 12, 12],
  ["crushing", 12, 12],
  ["chemical", 12, 12],
  [null, 12, 12],
])("12 %s damage is %i on fuel, %i on the wet, and 12 on both", (type, fuel, wet) => {
  const states = [{}, { fuel: true }, { wet: true }, { fuel: true, wet: true }];
  expect(states.map((state) => finalDamage({ rolled: 12, type, ...state }))).toEqual([12, fuel, wet, 12]);
});

test.each([
  ["a critical doubles before the block", { critical: true, blocked: 3 }, 11],
  ["a fumble halves before the block", { fumble: true, blocked: 1 }, 2],
  ["a block never heals", { blocked: 9 }, 0],
  ["a negative roll deals nothing", { rolled: -3 }, 0],
  ["the location multiplies what passed the block", { type: "piercing", location: "head", blocked: 3 }, 8],
  ["a location does nothing for a club", { location: "neck" }, 7],
  ["resisting halves", { resisted: true }, 3],
  ["a near miss deals half", { type: "explosion", share: "half" }, 3],
  ["a farther miss deals a third", { type: "explosion", share: "third" }, 2],
  ["damage is rounded once", { type: "piercing", location: "head", fumble: true }, 7],
])("%s", (_, blow, damage) => expect(finalDamage({ rolled: 7, type: "blunt", ...blow })).toBe(damage));

test("a card can name each multiplier that counts, in order", () => {
  const steps = (blow) => blowFactors(blow).map(({ step, times, over }) => [step, times / over]);
  expect(steps({ type: "cutting", location: "head" })).toEqual([]);
  expect(steps({ type: "burning", wet: true })).toEqual([["state", 0.5]]);
  expect(steps({ type: "piercing", location: "vitals", resisted: true })).toEqual([
    ["location", 1.5],
    ["resisted", 0.5],
  ]);
  expect(steps({ type: "explosion", fuel: true, share: "half" })).toEqual([
    ["state", 4 / 3],
    ["share", 0.5],
  ]);
});

test("ruling: an explosion that misses deals half near its centre and a third farther out", () => {
  expect([0, 1.9, 2, 3.9, 4].map((metres) => blastShare(metres, 4))).toEqual(["half", "half", "third", "third", null]);
  expect([0, 1, 2].map((band) => blastShareAtBand(band))).toEqual(["half", "third", null]);
});
