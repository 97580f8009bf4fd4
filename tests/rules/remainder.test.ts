import fc from "fast-check";
import { expect, test } from "vitest";
import { heldIn, remainderAfter, roomElsewhere, type StoredPool } from "../../module/rules/remainder.ts";
import { RULESETS } from "../../module/rules/rulesets.ts";

const { complete, battle } = RULESETS;
const NONE = { amount: 0, under: "" } as const;
const scoreOf = (attribute: string) => ({ will: 8, strength: 2 })[attribute] ?? 0;
const MAXIMA = new Map<object, number>([
  [complete, 18],
  [battle, 12],
]);

const shown = (ruleset, pool: StoredPool) => Math.min(heldIn(ruleset, "energy", pool), MAXIMA.get(ruleset));

function moved(ruleset, pool: StoredPool, amount: number): StoredPool {
  const value = Math.max(0, Math.min(shown(ruleset, pool) + amount, MAXIMA.get(ruleset)));
  const move = { value, change: value - shown(ruleset, pool), most: 18, mostAfter: 18 };
  return { value, remainder: remainderAfter(ruleset, "energy", pool, move) };
}

test("a pool has room elsewhere only where other rules make it larger", () => {
  expect([battle, complete].map((ruleset) => roomElsewhere(ruleset, "energy", scoreOf))).toEqual([6, 0]);
});

test.each([
  [18, -1, 11, 17],
  [18, -12, 0, 6],
  [14, -3, 9, 11],
  [10, 1, 11, 11],
  [10, 9, 12, 12],
])("%i energy moved by %i under Battle is %i there and %i under Complete", (value, amount, there, back) => {
  const pool = moved(battle, { value, remainder: NONE }, amount);
  expect([shown(battle, pool), shown(complete, pool)]).toEqual([there, back]);
});

test("life that was set aside does not raise one who is down", () => {
  expect(heldIn(complete, "life", { value: 0, remainder: { amount: 4, under: "strength" } })).toBe(0);
});

test("whatever the rules at each step, the pool is its start plus all that it was seen to move", () => {
  const steps = fc.array(fc.tuple(fc.constantFrom(complete, battle), fc.integer({ min: -20, max: 20 })));
  const property = fc.property(fc.integer({ min: 0, max: 18 }), steps, (start, moves) => {
    let [pool, whole]: [StoredPool, number] = [{ value: start, remainder: NONE }, start];
    for (const [ruleset, amount] of moves) {
      const next = moved(ruleset, pool, amount);
      whole += shown(ruleset, next) - shown(ruleset, pool);
      pool = next;
    }
    expect(shown(complete, pool)).toBe(whole);
  });
  fc.assert(property, { seed: 1 });
});
