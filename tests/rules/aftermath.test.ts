import { expect, test } from "vitest";
import { aftermathOf } from "../../module/rules/damage-types.ts";
import { dicePool, flat } from "../../module/rules/dice.ts";
import { aCreature } from "./support.ts";

const after = (type, taken, more = {}) =>
  aftermathOf({
    type,
    taken,
    location: null,
    critical: false,
    lingering: "auto",
    chemical: null,
    target: aCreature(),
    ...more,
  });
const ticking = (key, amount) => ({ kind: "condition", key, condition: { amount } });
const save = { attribute: "constitution", difficulty: "normal", penalty: 0 };
const covered = (conditions) => ({ target: aCreature({ conditions }) });
const felled = { target: aCreature({ life: { value: 0, max: 20 } }) };

test("fire catches by fuel or by the item, and never on the wet", () => {
  expect(after("burning", 9)).toEqual([]);
  expect(after("burning", 9, covered({ fuel: {} }))).toEqual([ticking("onFire", 2)]);
  expect(after("burning", 3, { lingering: "always" })).toEqual([ticking("onFire", 1)]);
  expect(after("burning", 9, { lingering: "never", ...covered({ fuel: {} }) })).toEqual([]);
  expect(after("burning", 9, { lingering: "always", ...covered({ wet: {} }) })).toEqual([]);
});

test("piercing bleeds on the vitals, head, neck or a critical", () => {
  for (const location of [null, "arm", "leg"]) expect(after("piercing", 12, { location })).toEqual([]);
  for (const blow of [{ location: "vitals" }, { location: "head" }, { location: "neck" }, { critical: true }]) {
    expect(after("piercing", 12, blow)).toEqual([ticking("bleeding", 3)]);
  }
});

test("a cut of half the maximum life severs a limb", () => {
  for (const location of ["arm", "leg"]) {
    expect(after("cutting", 10, { location })).toEqual([{ kind: "wound", wound: { kind: "severed", location } }]);
    expect(after("cutting", 9, { location, ...felled })).toEqual([]);
  }
  for (const location of [null, "head", "neck"]) expect(after("cutting", 19, { location })).toEqual([]);
});

test("a cut to the neck that leaves 0 life beheads", () => {
  expect(after("cutting", 1, { location: "neck", ...felled })).toEqual([{ kind: "beheaded" }]);
});

test("an aimed crush of half the maximum life crushes, and bleeds unless a check at −5 passes", () => {
  expect(after("crushing", 10, { location: "head" })).toEqual([
    { kind: "wound", wound: { kind: "crushed", location: "head" } },
    { ...ticking("internalBleeding", 2), save: { ...save, penalty: -5 } },
  ]);
  expect([after("crushing", 9, { location: "head" }), after("crushing", 19)]).toEqual([[], []]);
});

test("a shock that hurts paralyses for 1d10 rounds unless a check passes", () => {
  expect(after("electric", 1)).toEqual([
    { kind: "condition", key: "paralysed", condition: {}, save, duration: dicePool(1, 10) },
  ]);
  expect(after("electric", 0)).toEqual([]);
});

test.each([
  ["sleep", 0, "asleep", {}],
  ["paralysis", 8, "paralysed", {}],
  ["corrosion", 8, "corroding", { amount: 2 }],
])("the agent %s, with %i damage, leaves %s for 1d4 rounds", (agent, taken, key, condition) => {
  const chemical = { agent, attribute: "constitution", difficulty: "normal", duration: null };
  expect(after("chemical", taken, { chemical })).toEqual([
    { kind: "condition", key, condition, save, duration: dicePool(1, 4) },
  ]);
});

test("a chemical names its own check and duration", () => {
  const chemical = { agent: "sleep", attribute: "will", difficulty: "hard", duration: flat(3) };
  expect(after("chemical", 2, { chemical })).toMatchObject([
    { save: { attribute: "will", difficulty: "hard" }, duration: flat(3) },
  ]);
});

test.each(["blunt", "explosion", "chemical"])("plain %s damage brings nothing more", (type) => {
  expect(after(type, 20, { location: "neck", critical: true, ...covered({ fuel: {} }) })).toEqual([]);
});
