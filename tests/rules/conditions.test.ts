import { expect, test } from "vitest";
import { CONDITION_KEYS, CONDITIONS, isDefeated, isHelpless, tickOf, worstOf } from "../../module/rules/conditions.ts";
import { RULE_PAGES } from "../../module/rules/pages.ts";
import { afflict } from "../../module/rules/vitals.ts";
import { aCreature } from "./support.ts";

const having = (holds) => CONDITION_KEYS.filter(holds).toSorted();

test("which conditions tick, leave helpless and defeat", () => {
  expect(having((key) => CONDITIONS[key].ticks)).toEqual(["bleeding", "corroding", "internalBleeding", "onFire"]);
  expect(having((key) => isHelpless({ wet: {}, [key]: {} }))).toEqual([
    "asleep",
    "dead",
    "fallen",
    "knockedOut",
    "paralysed",
  ]);
  expect(having((key) => isDefeated({ [key]: {} }))).toEqual(["dead", "fallen", "knockedOut"]);
});

test("every condition links to a rule page", () => {
  for (const { rule } of Object.values(CONDITIONS)) expect(RULE_PAGES).toContain(rule);
});

test("a tick is a quarter, rounded down, at least 1", () => {
  expect([1, 7, 8, 45].map((taken) => tickOf(taken))).toEqual([1, 1, 2, 11]);
});

test.each([
  [{ amount: 3 }, { amount: 1 }, { amount: 3 }],
  [
    { amount: 3, rounds: 1 },
    { amount: 1, rounds: 4 },
    { amount: 3, rounds: 4 },
  ],
  [{ rounds: 2 }, {}, {}],
  [{ amount: 2 }, { rounds: 2 }, { amount: 2 }],
])("the worst of %j and %j is %j", (a, b, worst) => {
  expect([worstOf(a, b), worstOf(b, a)]).toStrictEqual([worst, worst]);
});

test("a lesser bleeding leaves the worse one, and other conditions stay", () => {
  const conditions = { bleeding: { amount: 3 }, onFire: { amount: 1 } };
  expect(afflict(aCreature({ conditions }), "bleeding", { amount: 1 }).conditions).toEqual(conditions);
});

test("water puts out fire, and keeps it out", () => {
  const soaked = afflict(aCreature({ conditions: { onFire: { amount: 2 } } }), "wet");
  expect(soaked.conditions).toEqual({ wet: {} });
  expect(afflict(soaked, "onFire", { amount: 2 })).toEqual(soaked);
});
