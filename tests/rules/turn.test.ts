import { expect, test } from "vitest";
import { RULESETS } from "../../module/rules/rulesets.ts";
import {
  compareInitiative,
  effortAttribute,
  EFFORTS,
  spendTurn,
  turnAt,
  turnLeft,
  turnWarning,
} from "../../module/rules/turn.ts";
import { aTurn } from "./support.ts";

const spending = (...expenses) => expenses.reduce((turn, expense) => spendTurn(turn, expense, "persist"), aTurn());

test.each([
  ["standard", [], 1, 2],
  ["standard", ["move"], 1, 1],
  ["standard", ["action"], 0, 1],
  ["standard", ["move", "move"], 0, 0],
  ["standard", ["move", "move", "move"], 0, 0],
  ["standard", ["full"], 0, 0],
  ["standard", ["extra", "reaction"], 1, 2],
  ["battle", [], 1, 1],
  ["battle", ["move", "move"], 1, 0],
  ["battle", ["action", "action"], 0, 1],
])("a %s turn after %j has %i actions and %i moves", (kind, spent, actions, moves) => {
  expect(turnLeft(spending(...spent), kind)).toEqual({ actions, moves });
});

test.each([
  [[], "action", null],
  [[], "full", null],
  [["move"], "move", null],
  [["move"], "action", null],
  [["move"], "extra", null],
  [["action"], "move", null],
  [["full"], "reaction", null],
  [["action"], "action", "noAction"],
  [["move", "move"], "action", "noAction"],
  [["action", "move"], "move", "noMove"],
  [["move"], "full", "noFullRound"],
  [["action"], "full", "noFullRound"],
  [["action"], "extra", "extraAfterAction"],
  [["extra"], "extra", "extraRepeated"],
])("after %j, %s warns of %s", (spent, expense, warning) => {
  expect(turnWarning(spending(...spent), "standard", expense, "persist")).toBe(warning);
});

test("each extra action is counted apart, and once", () => {
  expect(turnWarning(spending("extra"), "battle", "extra", "shout")).toBeNull();
  expect(spendTurn(spending("extra", "extra"), "extra", "shout").extras).toEqual(["persist", "shout"]);
});

test("a granted turn is a whole new one", () => {
  const again = { ...spending("full"), grantedActions: 1, grantedMoves: 1 };
  expect(turnLeft(again, "battle")).toEqual({ actions: 1, moves: 1 });
  expect(["full", "extra"].map((expense) => turnWarning(again, "standard", expense))).toEqual([null, null]);
});

test("nothing is spent outside a combat", () => {
  expect(spendTurn(aTurn({ combat: "" }), "full")).toEqual(aTurn({ combat: "" }));
});

test("a new round returns the actions, and a new combat the free uses too", () => {
  const effort = { move: 1, dodge: 2, resist: 3 };
  const turn = { ...spending("extra", "full"), grantedActions: 1, effort };
  expect(turnAt(turn, { combat: "fight", round: 1 })).toEqual(turn);
  expect(turnAt(turn, { combat: "fight", round: 2 })).toEqual(aTurn({ round: 2, effort }));
  expect(turnAt(turn, { combat: "next", round: 1 })).toEqual(aTurn({ combat: "next" }));
});

test("free moves, dodges and resists come from strength, the dodge attribute and constitution", () => {
  expect(EFFORTS.map((effort) => effortAttribute(RULESETS.battle, effort))).toEqual([
    "strength",
    "dexterity",
    "constitution",
  ]);
  expect(effortAttribute(RULESETS.complete, "dodge")).toBe("agility");
});

test("initiative goes by total, attribute, player, name and id, with the unrolled last", () => {
  const order = [
    ["z", 18, 0, false],
    ["y", 12, 5, false],
    ["x", 12, 4, true],
    ["a", 12, 4, false],
    ["b", 12, 4, false],
    ["e", 12, 4, false, "Orc (2)"],
    ["d", 12, 4, false, "Orc (10)"],
    ["c", 12, 4, false, "Rat"],
    ["w", -40, 0, false],
    ["v", null, 9, true],
    ["u", null, 1, true],
  ].map(([id, initiative, score, player, name]) => ({ id, initiative, score, player, name }));
  for (const [i, a] of order.entries()) {
    expect(order.map((b) => Math.sign(compareInitiative(a, b)))).toEqual(order.map((_, j) => Math.sign(i - j)));
  }
});
