import fc from "fast-check";
import { expect, test } from "vitest";
import { countDown, sufferTicks } from "../../module/rules/ticks.ts";
import { correctTurn, turnLeft } from "../../module/rules/turn.ts";
import { aCreature, aTurn, between, forAll } from "./support.ts";

test.each([
  ["bleeding goes on", { amount: 3 }, 1, false, { amount: 3 }, 3],
  ["with no amount it deals 1", {}, 1, false, {}, 1],
  ["no turn has begun", { amount: 3, rounds: 2 }, 0, true, { amount: 3, rounds: 2 }, 0],
  ["a round is counted", { amount: 3, rounds: 2 }, 1, true, { amount: 3, rounds: 1 }, 3],
  ["the last round lasts through its turn", { amount: 3, rounds: 1 }, 1, false, { amount: 3, rounds: 0 }, 3],
  ["and ends with it", { amount: 3, rounds: 0 }, 0, true, undefined, 0],
  ["missed rounds tick only while it lasted", { amount: 3, rounds: 2 }, 5, false, undefined, 6],
])("%s", (_name, bleeding, turns, over, left, damage) => {
  const { conditions, ticks } = countDown({ bleeding }, () => ({ turns, over }));
  expect(conditions.bleeding).toEqual(left);
  expect(sufferTicks(aCreature(), ticks, { mortality: true }).life.value).toBe(20 - damage);
});

test("a condition that does not tick only counts down", () => {
  expect(countDown({ paralysed: { rounds: 3 }, climbing: { amount: 2 } }, () => ({ turns: 1, over: false }))).toEqual({
    conditions: { paralysed: { rounds: 2 }, climbing: { amount: 2 } },
    ticks: [],
  });
});

test("catching up on many turns equals playing them one by one", () => {
  const condition = fc.record({ amount: between(1, 9), rounds: between(1, 6) }, { requiredKeys: ["amount"] });
  const pass = (vitals, turns) => {
    const { conditions, ticks } = countDown(vitals.conditions, () => ({ turns, over: true }));
    return sufferTicks({ ...vitals, conditions }, ticks, { mortality: true });
  };
  forAll(fc.tuple(fc.record({ bleeding: condition, onFire: condition }), between(1, 8)), ([conditions, turns]) => {
    let stepped = aCreature({ conditions });
    for (let turn = 0; turn < turns; turn++) stepped = pass(stepped, 1);
    expect(pass(aCreature({ conditions }), turns)).toEqual(stepped);
  });
});

test.each([
  ["standard", {}, "actions", { actions: 0, moves: 1 }],
  ["standard", {}, "moves", { actions: 1, moves: 1 }],
  ["standard", { moves: 2 }, "actions", { actions: 1, moves: 1 }],
  ["standard", { actions: 1, moves: 1 }, "moves", { actions: 0, moves: 1 }],
  ["battle", {}, "moves", { actions: 1, moves: 0 }],
  ["battle", { actions: 3, moves: 1 }, "actions", { actions: 1, moves: 0 }],
])("in a %s turn that spent %j, a click on its %s leaves %j", (kind, spent, part, left) => {
  expect(turnLeft(correctTurn(aTurn(spent), kind, part), kind)).toEqual(left);
});
