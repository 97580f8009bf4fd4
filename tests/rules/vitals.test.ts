import { describe, expect, test } from "vitest";
import { MAX_SCORE, MIN_SCORE, modifierOf, poolMaximum } from "../../module/rules/attributes.ts";
import { modifier, modifierTotal, withTicks } from "../../module/rules/modifiers.ts";
import { payPower, PURCHASES } from "../../module/rules/motivation.ts";
import { addToCounter, addToPool, luckModifiers, payEffort, stateModifiers } from "../../module/rules/vitals.ts";
import { aCreature, aTurn, upTo } from "./support.ts";

test("a modifier is a fifth of the score, and a pool 10 more than it, at least 1", () => {
  expect([-20, -1, 0, 4, 5, 100].map((score) => modifierOf(score))).toEqual([-4, -1, 0, 0, 1, 20]);
  expect([-20, -9, 0, 7].map((score) => poolMaximum(score))).toEqual([1, 1, 10, 17]);
  expect([MIN_SCORE, MAX_SCORE]).toEqual([-20, 100]);
});

test("only courage goes below zero", () => {
  expect(addToCounter(aCreature(), "courage", -1)).toEqual(aCreature({ courage: -1 }));
  expect(addToCounter(aCreature({ money: 4 }), "money", -13)).toEqual(aCreature());
});

describe("motivation", () => {
  test("costs 1, 1, 1, 3 and 5", () => {
    expect(PURCHASES).toEqual({ inspiration: 1, vigour: 1, stimulus: 1, motivated: 3, lucky: 5 });
  });

  test.each([
    ["inspiration", "mana", 14],
    ["vigour", "energy", 14],
    ["stimulus", "life", 24],
  ])("two of %s raise maximum %s to %i, until they end", (purchase, pool, max) => {
    const raised = addToCounter(aCreature(), purchase, 2);
    expect(raised).toEqual(aCreature({ [purchase]: 2, [pool]: { value: max - 4, max } }));
    expect(addToCounter(addToPool(raised, pool, 4), purchase, -9)).toEqual(aCreature());
  });

  test.each([
    [1, 5, true, 0, 10],
    [1, 6, true, 1, 4],
    [1, 0, true, 1, 10],
    [1, 5, false, 1, 5],
    [0, 5, true, 0, 5],
  ])(
    "with %i Motivado, a cost of %i (free asked: %s) leaves %i and %i mana",
    (held, amount, free, motivated, value) => {
      expect(payPower(aCreature({ motivated: held }), { pool: "mana", amount }, free)).toEqual(
        aCreature({ motivated, mana: { value, max: 10 } }),
      );
    },
  );

  test("Sortudo gives +1 and does not stack; near death gives −9, on checks only", () => {
    const lucky = { id: "lucky", value: 1, rule: "motivation", enabled: true };
    const both = aCreature({ lucky: 2, conditions: { nearDeath: {} } });
    expect(stateModifiers(both)).toEqual([{ id: "nearDeath", value: -9, rule: "defeat", enabled: true }, lucky]);
    expect(luckModifiers(both)).toEqual([lucky]);
    expect(stateModifiers(aCreature())).toEqual([]);
  });
});

describe("effort", () => {
  test("is free as many times as the modifier, then costs 1 energy", () => {
    const dodges = (times) => upTo(times).reduce((vitals) => payEffort(vitals, "dodge", 10), aCreature());
    const turn = aTurn({ effort: { move: 0, dodge: 2, resist: 0 } });
    expect(dodges(2)).toEqual(aCreature({ turn }));
    expect(dodges(3)).toEqual(aCreature({ turn, energy: { value: 9, max: 10 } }));
    expect(dodges(30).energy.value).toBe(0);
  });

  test("a negative modifier gives no free use", () => expect(payEffort(aCreature(), "move", -5).energy.value).toBe(9));

  test("free uses are not counted outside a combat", () => {
    const idle = aCreature({ turn: aTurn({ combat: "" }) });
    expect(payEffort(idle, "move", 5)).toEqual(idle);
  });
});

test("only ticked modifiers count, and one without a box stays as it is", () => {
  const list = [
    ...modifier("size", 2, "size"),
    ...modifier("cover", -2, "reach", false),
    ...modifier("aim", -6, "aim"),
  ];
  expect(modifierTotal(list)).toBe(-4);
  expect(modifierTotal(withTicks(list, { cover: true, size: false }))).toBe(-8);
});
