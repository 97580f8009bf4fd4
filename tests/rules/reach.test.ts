import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { pairKey, rangeBand } from "../../module/rules/bands.ts";
import { attackRange, reach, standing, verticalGap } from "../../module/rules/reach.ts";
import { between, forAll } from "./support.ts";

const human = { size: "normal", reach: 1 };
const ogre = { size: "large", reach: 1 };
const giant = { size: "giant", reach: 2 };
const melee = (...properties) => ({ key: "melee", properties });

test.each([
  ["the text's human with a spear", { size: "normal", weapon: { reach: 2 } }, 2],
  ["the text's giant with a chain", { size: "giant", weapon: { reach: 2, size: "giant" } }, 2],
  ["the text's Colossal (ruling: its 5 m are typed on the sheet)", { size: "colossal", natural: 5 }, 5],
  [
    "that Colossal with a longer weapon of its size",
    { size: "colossal", natural: 5, weapon: { reach: 6, size: "colossal" } },
    6,
  ],
  ["that Colossal with a longer common weapon", { size: "colossal", natural: 5, weapon: { reach: 6 } }, 5],
  ["a human with a dagger", { size: "normal", weapon: { reach: 0.3 } }, 1],
  ["an ogre with a human's spear", { size: "large", weapon: { reach: 2 } }, 1],
  ["an ogre with an adjusted spear", { size: "large", weapon: { reach: 2, sizeAdjusted: true } }, 2],
  ["a fairy with a human's spear", { size: "small", weapon: { reach: 2 } }, 2],
])("reach of %s", (_, wielder, metres) => expect(reach(wielder)).toBe(metres));

test.each([
  ["a sword", human, { key: "melee" }, "melee", 1, false, false],
  ["a spear", human, melee("pole"), "extended", 2, true, true],
  ["a whip", human, melee("flexible"), "extended", 2, true, true],
  ["a large weapon", human, melee("large"), "extended", 1, false, true],
  ["a heavy weapon", human, { key: "extended", properties: ["heavy"] }, "extended", 1, false, true],
  ["a plain extended weapon", human, { key: "extended" }, "extended", 2, true, true],
  ["a sword of 1.5 m", human, { key: "melee", metres: 1.5 }, "melee", 1.5, true, false],
  ["a sword of 3 m", human, { key: "melee", metres: 3 }, "extended", 3, true, true],
  ["an ogre's borrowed spear", ogre, melee("pole"), "melee", 1, false, false],
  ["an ogre's adjusted spear", ogre, melee("pole", "sizeAdjusted"), "extended", 2, true, true],
  ["a giant's fist", giant, melee(), "extended", 2, false, false],
  ["a giant's own spear", giant, { ...melee("pole"), size: "giant" }, "extended", 2, false, false],
  ["a javelin", human, { key: "thrown" }, "thrown", 10, true, true],
  ["a bow", human, { key: "shot" }, "shot", 30, true, true],
  ["a rifle of 80 m", human, { key: "shot", metres: 80 }, "shot", 80, true, true],
  ["a spell", giant, { key: "spell" }, "spell", 10, false, false],
  ["a long spell", human, { key: "longSpell" }, "longSpell", 30, false, false],
])("range of %s", (name, wielder, thing, key, metres, map, board) => {
  expect(attackRange(wielder, thing)).toEqual({
    key,
    metres,
    cramped: { map, board },
    ignoresCover: name === "a whip",
  });
});

describe("on a map", () => {
  test.each([
    [3, 1.3],
    [1, 0],
    [-1, 0],
    [-5, -2.2],
  ])("from a human on the floor to an ogre at %d m the gap is %d", (elevation, up) => {
    expect(verticalGap({ elevation: 0, height: 1.7 }, { elevation, height: 2.8 })).toBe(up);
  });

  test("the gap is the same from either side", () => {
    const body = fc.record({ elevation: between(-20, 20), height: between(1, 8) });
    forAll(fc.tuple(body, body), ([a, b]) => expect(verticalGap(a, b) + verticalGap(b, a)).toBe(0));
  });

  test.each([
    [[], 0, 0, "adjacent", true, 0, 0],
    [[], 1, 0, "tooFar", false, 1, 0],
    [[], 0, 1.3, "tooHigh", false, 1.3, 0],
    [[], 1, -3, "tooLow", false, 3, 0],
    [[], 2, 2, "tooFar", false, 2, 0],
    [[], 2, -2, "tooFar", false, 2, 0],
    [["pole"], 0, 1.3, "inReach", true, 1.3, 0],
    [["pole"], 1, 0, "inReach", true, 1, 0],
    [["pole"], 0.9, 0, "adjacent", true, 0.9, -2],
    [["heavy"], 0, 0, "adjacent", true, 0, 0],
  ])("a weapon %j, %d m across and %d up: %s", (properties, across, up, verdict, reachable, amount, penalty) => {
    expect(standing(attackRange(human, melee(...properties)), { across, up })).toEqual({
      verdict,
      reachable,
      amount,
      penalty,
    });
  });
});

describe("range bands", () => {
  test.each([
    ["melee", [0, 1, 2, 3], 0],
    ["extended", [0, 0, 1, 2], -2],
    ["thrown", [0, 0, 0, 1], -2],
    ["shot", [0, 0, 0, 0], -2],
    ["spell", [0, 0, 0, 1], 0],
    ["longSpell", [0, 0, 0, 0], 0],
  ])("%s is %j moves short at bands 0 to 3, and takes %i when adjacent", (range, short, penalty) => {
    expect(short.map((_, band) => rangeBand({ range, band }))).toEqual(
      short.map((moves, band) => ({ moves, penalty: band === 0 ? penalty : 0 })),
    );
  });

  test.each([
    [[], 0, "adjacent", true, 0, 0],
    [["heavy"], 0, "adjacent", true, 0, -2],
    [["pole"], 1, "inBand", true, 0, 0],
    [["pole"], 3, "movesShort", false, 2, 0],
    [["pole"], 4, "outOfRange", false, 0, 0],
  ])("a weapon %j at band %i: %s", (properties, band, verdict, reachable, amount, penalty) => {
    expect(standing(attackRange(human, melee(...properties)), { band })).toEqual({
      verdict,
      reachable,
      amount,
      penalty,
    });
  });

  test("a band belongs to a pair, in either order", () => {
    expect(pairKey("b", "a")).toBe(pairKey("a", "b"));
    expect(pairKey("a", "bc")).not.toBe(pairKey("ab", "c"));
  });
});
