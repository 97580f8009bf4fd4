import { describe, expect, test } from "vitest";
import { LOAD_KINDS, loadLimits, overload, OVERLOAD_FACTORS } from "../../module/rules/load.ts";

describe("the load table of Os Números", () => {
  test.each([
    [1, 6, 3],
    [4, 24, 12],
    [5, 40, 20],
    [9, 72, 36],
    [10, 100, 50],
    [14, 140, 70],
    [15, 180, 90],
    [19, 228, 114],
    [20, 400, 200],
  ])("strength %i lifts %i kg, and carries or throws %i", (strength, lift, half) => {
    expect(loadLimits(strength)).toEqual({ lift, carry: half, throw: half });
  });

  test.each([
    [0, 4, "0–16"],
    [25, 750, "600+"],
    [24, 480, "no row"],
    [-1, 0, "no row"],
  ])("ruling: strength %i lifts %i kg, where the text has %s", (strength, lift) => {
    expect(LOAD_KINDS.map((kind) => loadLimits(strength)[kind])).toEqual([lift, lift / 2, lift / 2]);
  });
});

describe("overload", () => {
  test.each([
    [49, null, false],
    [50, null, false],
    [50.1, 5, false],
    [55, 5, false],
    [56, 6, false],
    [58, 8, false],
    [58.2, 9, false],
    [60, 10, false],
    [100, 50, false],
    [100.5, 51, true],
  ])("%d kg against 50 has difficulty %s (implausible: %s)", (weight, difficulty, implausible) => {
    expect(overload({ weight, limit: 50 })).toEqual({ difficulty, implausible });
  });

  test("urgency, complexity and realism add 5 each, and only above the limit", () => {
    expect(OVERLOAD_FACTORS).toEqual(["urgency", "complexity", "realism"]);
    expect(overload({ weight: 58, limit: 50, factors: 3 }).difficulty).toBe(23);
    expect(overload({ weight: 50, limit: 50, factors: 3 }).difficulty).toBeNull();
  });
});
