import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { applyChanges, changesBetween, invert, same } from "../../module/rules/changes.ts";
import { heal, restore, takeDamage, takeNonLethal } from "../../module/rules/harm.ts";
import { payPower } from "../../module/rules/motivation.ts";
import { spendTurn } from "../../module/rules/turn.ts";
import { addToCounter, afflict, payEffort } from "../../module/rules/vitals.ts";
import { aCreature, aTurn, between, forAll } from "./support.ts";

const ON = { mortality: true };
const undo = (now, before, after) =>
  applyChanges(
    now,
    changesBetween(before, after)
      .map((change) => invert(change))
      .toReversed(),
  );
const having = (conditions) => aCreature({ conditions });
const wound = (id) => ({ id, kind: "broken", location: "arm" });

test("plain data is the same whatever the order of its keys", () => {
  expect(same({ a: 1, b: { c: [2] } }, { b: { c: [2] }, a: 1 })).toBe(true);
  for (const [a, b] of [
    [{ a: 1 }, { a: 1, b: 2 }],
    [{}, null],
    [{}, 1],
    [{}, undefined],
    [1, 2],
  ]) {
    expect([same(a, b), same(b, a)]).toEqual([false, false]);
  }
});

test("only what really changed is recorded", () => {
  const before = aCreature({ wounds: [wound("old"), wound("older")], conditions: { wet: {} } });
  expect(changesBetween(before, structuredClone(before))).toEqual([]);
  expect(changesBetween(before, takeDamage(before, 50, ON))).toEqual([
    { kind: "pool", key: "life", from: 20, to: 0 },
    { kind: "condition", key: "fallen", from: null, to: {} },
  ]);
});

describe("undo keeps what has happened since", () => {
  test("later damage and wounds", () => {
    const hit = { ...takeDamage(aCreature(), 5, ON), wounds: [wound("first")] };
    const now = { ...takeDamage(hit, 3, ON), wounds: [wound("first"), wound("second")] };
    expect(undo(now, aCreature(), hit)).toEqual(aCreature({ life: { value: 17, max: 20 }, wounds: [wound("second")] }));
  });

  test("later healing, up to the maximum", () => {
    expect(undo(aCreature(), aCreature(), takeDamage(aCreature(), 5, ON))).toEqual(aCreature());
  });

  test.each([
    ["a worse bleeding", {}, { bleeding: { amount: 1 } }, { bleeding: { amount: 4 } }],
    ["a longer paralysis", {}, { paralysed: { rounds: 2 } }, { paralysed: { rounds: 8 } }],
    ["a paralysis made endless", {}, { paralysed: { rounds: 2 } }, { paralysed: {} }],
    ["another's grapple", {}, { grappled: { source: "ogre" } }, { grappled: { source: "troll" } }],
    ["a staunched wound", { bleeding: { amount: 1 } }, { bleeding: { amount: 4 } }, {}],
    ["a new fire", { onFire: { amount: 1 } }, {}, { onFire: { amount: 3 } }],
  ])("%s", (_, before, after, now) => expect(undo(having(now), having(before), having(after)).conditions).toEqual(now));

  test("but ends a condition that has only counted down", () => {
    expect(undo(having({ paralysed: { rounds: 1 } }), having({}), having({ paralysed: { rounds: 3 } }))).toEqual(
      having({}),
    );
  });

  const effort = (dodge) => ({ effort: { move: 0, dodge, resist: 0 } });
  test.each([
    [
      "the same round",
      { actions: 2, extras: ["old", "mine", "later"], ...effort(2) },
      { actions: 1, extras: ["old", "later"], ...effort(1) },
    ],
    ["a round corrected by hand", {}, {}],
    ["a later round", { round: 2, actions: 1, ...effort(2) }, { round: 2, actions: 1, ...effort(1) }],
    ["another combat", { combat: "next", actions: 1, ...effort(1) }, { combat: "next", actions: 1, ...effort(1) }],
  ])("what was spent in %s", (_, now, left) => {
    const at = (spent) => aCreature({ turn: aTurn(spent) });
    expect(undo(at(now), at({ extras: ["old"] }), at({ actions: 1, extras: ["old", "mine"], ...effort(1) }))).toEqual(
      at(left),
    );
  });
});

describe("in any run of play", () => {
  const pick = (keys, index) => keys[index % keys.length];
  const EVENTS = {
    damage: (vitals, n) => takeDamage(vitals, n, ON),
    stun: (vitals, n) => takeNonLethal(vitals, n),
    healing: (vitals, n) => heal(vitals, n, ON),
    rest: (vitals, n) => restore(vitals, pick(["energy", "mana"], n), n),
    power: (vitals, n) => payPower(vitals, { pool: "mana", amount: n }, true),
    effort: (vitals, n) => payEffort(vitals, pick(["move", "dodge", "resist"], n), n),
    counter: (vitals, n) =>
      addToCounter(
        vitals,
        pick(["courage", "money", "stimulus", "vigour", "inspiration", "motivated", "naps"], n),
        (n % 5) - 2,
      ),
    condition: (vitals, n) =>
      afflict(vitals, pick(["bleeding", "onFire", "wet", "asleep"], n), { amount: n, rounds: n % 3 }),
    injury: (vitals, _, id) => ({ ...vitals, wounds: [...vitals.wounds, wound(id)] }),
    mending: (vitals) => ({ ...vitals, wounds: vitals.wounds.slice(0, -1) }),
    spending: (vitals, n, id) => ({
      ...vitals,
      turn: spendTurn(vitals.turn, pick(["action", "move", "extra", "full"], n), id),
    }),
    grant: (vitals, n) => ({ ...vitals, turn: { ...vitals.turn, grantedActions: n % 2, grantedMoves: n % 3 } }),
  };
  const runs = fc.array(fc.tuple(fc.constantFrom(...Object.keys(EVENTS)), between(0, 30)), {
    minLength: 4,
    maxLength: 16,
  });
  const statesOf = (run) =>
    run.reduce(
      (states, [event, n], index) => [...states, EVENTS[event](states.at(-1), n, `id${index}`)],
      [aCreature()],
    );
  const inBounds = ({ life, energy, mana }) =>
    [life, energy, mana].every(({ value, max }) => Number.isInteger(value) && value >= 0 && value <= max);

  test("recorded changes replay each step, and undoing them in reverse restores the start", () => {
    forAll(runs, (run) => {
      const states = statesOf(run);
      const records = run.map((_, index) =>
        JSON.parse(JSON.stringify(changesBetween(states[index], states[index + 1]))),
      );
      expect(records.map((record, index) => applyChanges(states[index], record))).toEqual(states.slice(1));
      const undone = records.reduceRight(
        (vitals, record) =>
          applyChanges(
            vitals,
            record.map((change) => invert(change)),
          ),
        states.at(-1),
      );
      expect(undone).toEqual(aCreature());
    });
  });

  test("pools stay whole and in bounds, even when an old step is undone", () => {
    forAll(fc.tuple(runs, between(0, 3)), ([run, step]) => {
      const states = statesOf(run);
      expect(
        [...states, undo(states.at(-1), states[step], states[step + 1])].filter((state) => !inBounds(state)),
      ).toEqual([]);
    });
  });
});
