import fc from "fast-check";
import { expect, test } from "vitest";
import { elapse } from "../../module/fight/elapse.ts";
import { Play } from "../../module/fight/play.ts";
import { enduranceOf } from "../../module/rules/endurance.ts";
import { takeDamage } from "../../module/rules/harm.ts";
import { RULESETS } from "../../module/rules/index.ts";
import { plainRest } from "../../module/rules/rest.ts";
import { sufferTicks } from "../../module/rules/ticks.ts";
import { between, forAll } from "../rules/support.ts";
import { fighter } from "./fighters.ts";

const YEAR = 6_307_200;
const mortal = { ...RULESETS.complete, switches: { ...RULESETS.complete.switches, mortality: true } };
const vitalsWith = (conditions: object, value = 10, max = 10) => ({
  ...fighter("Ana").vitals,
  conditions,
  life: { value, max },
});

test("ticks dealt together come to the same as ticks dealt one by one", () => {
  const tick = fc.record({ key: fc.constant("bleeding"), amount: between(1, 6), times: between(0, 30) });
  forAll(fc.tuple(fc.array(tick, { maxLength: 3 }), between(0, 40), fc.boolean()), ([ticks, life, mortality]) => {
    const start = vitalsWith({ asleep: {} }, life, 40);
    let slowly = start;
    for (let round = 0; round < 30; round++)
      for (const { amount, times } of ticks) if (times > round) slowly = takeDamage(slowly, amount, { mortality });
    expect(sufferTicks(start, ticks, { mortality })).toEqual(slowly);
  });
});

test.each([
  [{ bleeding: { amount: 2 } }, 10, true, { falls: 5, dies: 10, over: 10, life: 0 }],
  [{ bleeding: { amount: 3 } }, 10, false, { falls: 4, dies: null, over: 4, life: 0 }],
  [{ bleeding: { amount: 4 } }, 0, true, { falls: 0, dies: 3, over: 3, life: 0 }],
  [{ corroding: { amount: 2, rounds: 3 } }, 10, true, { falls: null, dies: null, over: 3, life: 4 }],
  [{ corroding: { amount: 4, rounds: 2 }, onFire: {} }, 10, true, { falls: 2, dies: 12, over: 12, life: 0 }],
])("%j on %i life, with mortality %s, is borne for %j", (conditions, life, mortality, endurance) => {
  expect(enduranceOf(vitalsWith(conditions, life), { mortality })).toEqual(endurance);
});

test.each([
  ["no choice yet", 12, undefined, 10, { bleeding: { amount: 1 }, corroding: { amount: 2, rounds: 2 } }],
  ["treatment", 12, 0, 10, {}],
  ["three rounds and treatment", 12, 3, 3, {}],
  ["one round, let run", 1, null, 7, { bleeding: { amount: 1 }, corroding: { amount: 2, rounds: 1 } }],
  ["a year, let run", YEAR, null, 0, { bleeding: { amount: 1 }, fallen: {}, dead: {} }],
])("bleeding and acid after %s", (_name, rounds, care, life, conditions) => {
  const vitals = { conditions: { bleeding: { amount: 1 }, corroding: { amount: 2, rounds: 2 } } };
  const play = Play.of(mortal, [fighter("Ana", { vitals })]);
  elapse(play, "Ana", rounds, care);
  const after = play.fighter("Ana").vitals;
  expect([after.life.value, after.conditions]).toEqual([life, conditions]);
});

test("time and rest end what they outlast, to the round, and no more", () => {
  const conditions = { wet: { rounds: 10 }, asleep: { rounds: 11 }, prone: {} };
  const play = Play.of(mortal, [fighter("Ana", { vitals: { conditions } })]);
  elapse(play, "Ana", 10);
  const left = { asleep: { rounds: 11 }, prone: {} };
  expect(play.fighter("Ana").vitals.conditions).toEqual(left);
  expect(plainRest(vitalsWith(conditions), mortal.switches, 10).conditions).toEqual(left);
});
