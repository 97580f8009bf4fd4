import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { sleepCeiling, sleepKind, sleepMotivation, sleepOutcome, SLEEPS } from "../../module/rules/sleep.ts";
import { between, forAll, upTo } from "./support.ts";

const percent = (value) => ({ value, max: 100 });
const sleeping = (kind, points, [life, energy, mana], more = {}) => {
  const { pools, motivation } = sleepOutcome({
    kind,
    points,
    pools: { life: percent(life), energy: percent(energy), mana: percent(mana) },
    ...more,
  });
  return [[pools.life, pools.energy, pools.mana], motivation];
};

describe("the examples of Batalha", () => {
  test("Félix, at 60%, rolls 8: 20% recovers and 6 points are left", () => {
    expect(sleeping("long", 8, [60, 60, 60])).toEqual([[80, 80, 80], 6]);
  });

  test("with 70% life and 60% mana, motivation counts from the mana", () => {
    expect(sleeping("long", 8, [70, 80, 60])).toEqual([[80, 80, 80], 6]);
  });

  test("100% energy wakes as 80%, for 2 points", () => {
    expect(sleeping("long", 2, [60, 100, 60])).toEqual([[80, 80, 80], 2]);
  });
});

test("ruling: the two parts of motivation are added", () => {
  const pools = { life: percent(60), energy: percent(99) };
  expect(sleepMotivation({ kind: "long", points: 8, pools })).toEqual({ leftOver: 6, surplus: 1 });
  expect(sleepOutcome({ kind: "long", points: 8, pools }).motivation).toBe(7);
});

test("ruling: the hours from 6 to 8, which the text skips, are a short sleep", () => {
  expect([1, 4, 4.5, 6, 7.9, 8].map((hours) => sleepKind(hours))).toEqual([
    "nap",
    "nap",
    "short",
    "short",
    "short",
    "long",
  ]);
});

test.each([
  ["long", 80, 3, 3],
  ["short", 60, 0, 2],
  ["nap", 40, 0, 0],
])("from nothing, 11 points of a %s sleep give %i percent and %i motivation", (kind, most, motivation, comfort) => {
  expect(sleeping(kind, 11, [0, 0, 0])).toEqual([[most, most, most], motivation]);
  expect(SLEEPS[kind]).toEqual({ faces: most / 10, comfort });
});

test("without the cut, a full pool stays full and gives no motivation", () => {
  expect(sleeping("long", 3, [100, 75, 10], { cuts: false })).toEqual([[100, 80, 40], 0]);
});

test("the ceiling is rounded down, at least 1, and a pool of 0 is ignored", () => {
  expect([1, 2, 11].map((max) => sleepCeiling(max))).toEqual([1, 1, 8]);
  const mana = { value: 0, max: 0 };
  expect(sleepOutcome({ kind: "long", points: 8, pools: { life: percent(60), mana } })).toEqual({
    pools: { life: 80, mana: 0 },
    motivation: 6,
  });
  expect(sleepOutcome({ kind: "long", points: 8, pools: { mana } })).toEqual({ pools: { mana: 0 }, motivation: 0 });
});

test("any sleep equals spending its points one at a time", () => {
  const pool = between(1, 60).chain((max) => fc.record({ value: between(0, max), max: fc.constant(max) }));
  const kinds = fc.constantFrom(["long", 8], ["short", 6], ["nap", 4]);
  forAll(fc.tuple(kinds, between(0, 11), pool, pool), ([[kind, most], points, life, mana]) => {
    const ceiling = ({ max }) => Math.max(1, Math.floor((max * 4) / 5));
    const rested = (each, spent) => Math.min(ceiling(each), each.value + Math.floor((spent * each.max) / 10));
    const needed = [0, ...upTo(most)].find((spent) =>
      [life, mana].every((each) => rested(each, spent) === ceiling(each)),
    );
    const surplus = [9, 10].filter((tenths) =>
      [life, mana].some(({ value, max }) => value * 10 >= tenths * max),
    ).length;
    expect(sleepOutcome({ kind, points, pools: { life, mana } })).toEqual({
      pools: { life: rested(life, Math.min(points, most)), mana: rested(mana, Math.min(points, most)) },
      motivation: Math.max(0, points - (needed ?? points)) + surplus,
    });
  });
});
