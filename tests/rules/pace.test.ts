import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bandAfter } from "../../module/rules/bands.ts";
import { checkOdds, difficultyOf } from "../../module/rules/checks.ts";
import { CLIMB_WAYS, type ClimbWay, waysPast } from "../../module/rules/ledges.ts";
import { isSlowGoing, movesBegun, movesNeeded, paceOf, stepCost } from "../../module/rules/movement.ts";
import { correctTurn, spendTurn, turnLeft } from "../../module/rules/turn.ts";
import { payEffort, refundEffort } from "../../module/rules/vitals.ts";
import { aCreature, aTurn, between, forAll } from "./support.ts";

describe("slow going", () => {
  test.each([
    ["a human walking", "walk", [], false, false],
    ["the text's human swimming", "swim", [], false, true],
    ["the text's dolphin swimming", "swim", ["swim"], false, false],
    ["a dolphin climbing", "climb", ["swim"], true, true],
    ["the text's spider climbing", "climb", ["climb"], true, false],
    ["a human flying", "fly", [], true, true],
    ["a bat flying upward", "fly", ["fly"], true, false],
    ["a human on stairs", "steps", [], false, true],
    ["a human walking up a ramp", "walk", [], true, true],
    ["Parkour on stairs", "steps", ["ledges"], false, false],
    ["a crawl", "crawl", [], false, true],
    ["a jump", "jump", [], false, true],
    ["a burrower", "burrow", [], true, false],
  ])("%s", (_, action, eases, rising, slow) => expect(isSlowGoing(action, new Set(eases), rising)).toBe(slow));

  test("a walk is level unless said otherwise", () => expect(isSlowGoing("walk", new Set())).toBe(false));

  test.each([
    [3, false, 3],
    [6, false, 6],
    [3, true, 6],
    [6, true, 6],
    [12, false, 6],
    [1.5, false, 1.5],
    [Infinity, true, Infinity],
  ])("3 m on ground that charges %d (slow: %s) cost %d", (terrain, slow, cost) => {
    expect(stepCost(3, terrain, slow)).toBe(cost);
  });
});

describe("moves begun", () => {
  test.each([
    [0, 6, 9, 1],
    [6, 3, 9, 0],
    [6, 6, 9, 1],
    [0, 19, 9, 3],
    [12, -6, 9, -1],
    [0.1, 0.2, 0.3, 0],
    [0, 4, 0, 1],
    [4, 4, 0, 0],
    [0, 0, 0, 0],
  ])("after %d m, %d more at a stride of %d begin %i", (walked, metres, stride, moves) => {
    expect(movesBegun(walked, metres, stride)).toBe(moves);
  });

  test("a path takes the same moves however it is cut up or taken back", () => {
    forAll(fc.tuple(fc.array(between(-30, 90)), between(1, 12)), ([tenths, stride]) => {
      let [walked, moves] = [0, 0];
      for (const leg of tenths) {
        moves += movesBegun(walked / 10, Math.max(leg, -walked) / 10, stride);
        walked = Math.max(0, walked + leg);
      }
      expect(moves).toBe(movesNeeded(walked / 10, stride));
    });
  });
});

test.each([
  ["standard", {}, 0, 9, "one", 0],
  ["standard", {}, 9, 9, "one", 1],
  ["standard", {}, 9.1, 9, "two", 2],
  ["standard", {}, 18, 9, "two", 2],
  ["standard", {}, 18.1, 9, "tooFar", 3],
  ["standard", { moves: 1, metres: 6 }, 3, 9, "one", 1],
  ["standard", { moves: 1, metres: 6 }, 6, 9, "two", 2],
  ["standard", { actions: 1 }, 10, 9, "tooFar", 2],
  ["standard", { actions: 1, moves: 1 }, 1, 9, "tooFar", 1],
  ["standard", { grantedMoves: 1 }, 27, 9, "two", 3],
  ["standard", {}, 1, 0, "tooFar", 1],
  ["standard", {}, 0, 0, "one", 0],
  ["battle", {}, 10, 9, "tooFar", 2],
])("in a %s turn with %j spent, %d m at a stride of %d are %s", (kind, spent, metres, stride, pace, moves) => {
  expect(paceOf(aTurn(spent), kind, metres, stride)).toEqual({ pace, moves });
});

test("moves given back by hand give back their metres", () => {
  expect(correctTurn(aTurn({ moves: 2, metres: 14 }), "standard", "moves")).toEqual(aTurn());
});

test.each([0, 5])("taking back a move paid with a strength of %i leaves all as it was", (strength) => {
  expect(refundEffort(payEffort(aCreature(), "move", strength), "move")).toEqual(aCreature());
});

test.each([
  [0, null, 1],
  [1, 0, 2],
  [2, 1, 3],
  [3, 2, null],
  [4, null, null],
])("from band %i, a move toward leads to %s and one away to %s", (band, nearer, farther) => {
  expect([-1, 1, 0, 2].map((step) => bandAfter(band, step))).toEqual([nearer, farther, null, null]);
});

describe("the ways past a ledge", () => {
  test.each([
    ["low", [], ["step"]],
    ["low", ["ledges"], ["vault"]],
    ["medium", [], ["careful", "agile"]],
    ["medium", ["ledges"], ["careful", "agile"]],
    ["high", [], ["scale", "special"]],
    ["high", ["climb"], ["natural", "scale", "special"]],
    ["extreme", ["swim"], ["special"]],
    ["extreme", ["fly"], ["natural", "special"]],
  ])("a %s one, with %j", (kind, eases, ways) => expect(waysPast(kind, new Set(eases))).toEqual(ways));

  test("a long climb is kept up until its last turn, and can always be given up", () => {
    expect([1, 0].map((turns) => waysPast("high", new Set(), turns))).toEqual([
      ["hold", "scale", "abandon"],
      ["scale", "abandon"],
    ]);
  });

  test("a low one is as slow as difficult ground, and a natural climber's is as quick as a walk", () => {
    const metres = (way: ClimbWay) => 3 * CLIMB_WAYS[way].cost;
    expect([metres("step"), metres("natural")]).toEqual([stepCost(3, 3, true), stepCost(3, 3, false)]);
  });

  test.each([
    ["vaults a low one", "vault", "everything", 1],
    ["climbs a medium one carefully", "careful", "nothing", 1],
    ["climbs a medium one nimbly", "agile", "the action", 0.55],
    ["scales a high one", "scale", "nothing", 0.3],
    ["flies over one", "special", "the action", 1],
    ["hangs on", "hold", "nothing", 1],
    ["lets go", "abandon", "everything", 1],
  ])("one with Agility 5 who %s (%s) has %s left, and a chance of %d", (_, way, left, chance) => {
    const { cost, check } = CLIMB_WAYS[way];
    const { actions, moves } = turnLeft(cost === 0 ? aTurn() : spendTurn(aTurn(), cost), "standard");
    expect([actions, moves]).toEqual({ everything: [1, 2], "the action": [1, 1], nothing: [0, 0] }[left]);
    const odds = check ? checkOdds({ mode: "score", score: 5, difficulty: difficultyOf("score", check) }) : 1;
    expect(odds).toBeCloseTo(chance);
  });
});
