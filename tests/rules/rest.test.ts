import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { applyChanges, changesBetween, invert } from "../../module/rules/changes.ts";
import { buy, endPurchases, purchaseProblem } from "../../module/rules/motivation.ts";
import { betterAttribute, openPersistences, persist } from "../../module/rules/persistence.ts";
import { plainRest, secondSleepDie, sleepDiceRange, sleepThrough } from "../../module/rules/rest.ts";
import { aCreature, aTurn, between, forAll } from "./support.ts";

const ON = { mortality: true, sleepCuts: true };
const pool = (value, max = 10) => ({ value, max });
const fainted = (mortality) =>
  aCreature({ life: pool(0, 20), mortality, mortalityPeak: mortality, conditions: { fallen: {} } });

describe("a sleep's dice", () => {
  test.each([
    ["long", true, 3, { faces: 8, sign: 1 }],
    ["long", true, 4, null],
    ["long", true, 8, null],
    ["short", true, 2, { faces: 6, sign: 1 }],
    ["short", true, 3, null],
    ["nap", true, 1, null],
    ["long", false, 1, null],
    ["long", false, 7, null],
    ["long", false, 8, { faces: 4, sign: -1 }],
    ["short", false, 6, { faces: 4, sign: -1 }],
    ["nap", false, 4, { faces: 4, sign: -1 }],
  ])("%s, in a bed %s, on a %i", (kind, bed, face, second) => {
    expect(secondSleepDie({ kind, bed }, face)).toEqual(second);
  });

  test.each([
    ["long", [2, 11], [1, 7]],
    ["short", [2, 8], [1, 5]],
    ["nap", [1, 4], [0, 3]],
  ])("%s comes to %j in a bed and %j out of one", (kind, inBed, rough) => {
    expect([true, false].map((bed) => sleepDiceRange({ kind, bed }))).toEqual([inBed, rough]);
  });
});

describe("a whole sleep", () => {
  test("exhaustion takes points first, and only a long sleep then removes one", () => {
    const tired = aCreature({ life: pool(4, 20), energy: pool(8), mana: pool(8), exhaustion: 2 });
    expect(sleepThrough(tired, "long", 5, ON)).toMatchObject({
      points: 3,
      cut: [],
      vitals: { life: pool(10, 20), exhaustion: 1, motivation: 0 },
    });
    expect(sleepThrough(tired, "nap", 1, ON)).toMatchObject({
      points: 0,
      vitals: { life: pool(4, 20), exhaustion: 2 },
    });
  });

  test("a long sleep ends purchases before it measures the pools", () => {
    const spent = aCreature({ life: pool(24, 24), stimulus: 2, lucky: 1, motivated: 1, motivation: 3, naps: 2 });
    expect(sleepThrough(spent, "long", 4, ON)).toMatchObject({
      leftOver: 4,
      surplus: 2,
      cut: ["life", "energy", "mana"],
      vitals: { life: pool(16, 20), stimulus: 0, lucky: 0, motivated: 0, motivation: 6, naps: 0 },
    });
  });

  test("between long sleeps purchases stay, and only the first sleep gives motivation", () => {
    const first = sleepThrough(aCreature({ lucky: 1, motivation: 1 }), "short", 3, ON);
    expect(first).toMatchObject({ motivates: true, vitals: { lucky: 1, motivation: 6, naps: 1 } });
    expect(sleepThrough(first.vitals, "nap", 4, ON)).toMatchObject({
      motivates: false,
      vitals: { motivation: 6, naps: 2 },
    });
  });

  test("without the cut, full pools stay full", () => {
    expect(sleepThrough(aCreature(), "long", 4, { ...ON, sleepCuts: false })).toMatchObject({
      cut: [],
      vitals: { life: pool(20, 20), motivation: 4 },
    });
  });

  test("ends near death, slumber and a knock-out, and no bleeding", () => {
    const conditions = { nearDeath: {}, asleep: {}, knockedOut: {}, bleeding: { amount: 1 } };
    const { vitals } = sleepThrough(aCreature({ energy: pool(0), conditions }), "nap", 1, ON);
    expect(vitals.conditions).toEqual({ bleeding: { amount: 1 } });
  });

  test.each([
    [0, 3, ON, { life: pool(6, 20), mortality: 0, exhaustion: 1 }, false],
    [10, 8, ON, { life: pool(6, 20), mortality: 0, exhaustion: 3, motivation: 2 }, false],
    [10, 3, ON, { life: pool(0, 20), mortality: 4, exhaustion: 0 }, true],
    [10, 3, { ...ON, mortality: false }, { life: pool(6, 20), exhaustion: 0 }, false],
  ])("the fainted, with a count of %i and %i points, pay the count before waking", (count, dice, on, after, down) => {
    const { vitals } = sleepThrough(fainted(count), "long", dice, on);
    expect(vitals).toMatchObject(after);
    expect("fallen" in vitals.conditions).toBe(down);
  });

  test("never ends above 80%, never loses what was below, and can be undone", () => {
    const sleeper = fc.record({
      life: between(1, 24).map((value) => pool(value, 24)),
      mana: between(0, 10).map((value) => pool(value)),
      stimulus: between(0, 2),
      exhaustion: between(0, 6),
      motivation: between(0, 6),
      naps: between(0, 2),
    });
    forAll(fc.tuple(sleeper, fc.constantFrom("long", "short", "nap"), between(0, 11)), ([state, kind, dice]) => {
      const before = aCreature(state);
      const { vitals } = sleepThrough(before, kind, dice, ON);
      for (const key of ["life", "mana"]) {
        const ceiling = Math.floor(vitals[key].max * 0.8);
        expect(vitals[key].value).toBeLessThanOrEqual(ceiling);
        expect(vitals[key].value).toBeGreaterThanOrEqual(Math.min(before[key].value, ceiling));
      }
      expect(applyChanges(vitals, changesBetween(before, vitals).toReversed().map(invert))).toEqual(before);
    });
  });
});

test("a plain rest refills, removes 1 exhaustion and ends the day", () => {
  const worn = { life: pool(3, 22), stimulus: 1, mana: pool(0), exhaustion: 2, naps: 1, conditions: { nearDeath: {} } };
  expect(plainRest(aCreature(worn), ON)).toEqual(aCreature({ exhaustion: 1 }));
  expect(plainRest(fainted(10), ON)).toEqual(aCreature({ exhaustion: 3 }));
  expect(plainRest(fainted(0), { mortality: false })).toEqual(aCreature());
});

describe("motivation", () => {
  test.each([
    ["inspiration", 1, { mana: pool(12, 12) }],
    ["vigour", 1, { energy: pool(12, 12) }],
    ["stimulus", 1, { life: pool(22, 22) }],
    ["motivated", 3, {}],
    ["lucky", 5, {}],
  ])("%s costs %i, and ends with the day", (purchase, price, pools) => {
    expect(purchaseProblem(aCreature({ motivation: price - 1 }), purchase)).toBe("tooDear");
    expect(purchaseProblem(aCreature({ motivation: price }), purchase)).toBeNull();
    const bought = buy(aCreature({ motivation: 6 }), purchase);
    expect(bought).toEqual(aCreature({ motivation: 6 - price, [purchase]: 1, ...pools }));
    expect(endPurchases(bought)).toEqual(aCreature());
  });

  test("only luck does not stack", () => {
    const rich = aCreature({ motivation: 9, lucky: 1, vigour: 1 });
    expect(["lucky", "vigour"].map((purchase) => purchaseProblem(rich, purchase))).toEqual(["alreadyHeld", null]);
  });

  test("more maximum life does not wake the fainted", () => {
    const bought = buy({ ...fainted(3), motivation: 1 }, "stimulus");
    expect(bought).toMatchObject({ life: pool(0, 22), mortality: 3, conditions: { fallen: {} } });
  });
});

describe("persistence", () => {
  test.each([
    [pool(1), pool(1), []],
    [pool(0), pool(1), ["spiritual", "mixed"]],
    [pool(1), pool(0), ["physical", "mixed"]],
    [pool(0), pool(0), ["spiritual", "physical", "mixed"]],
    [pool(0, 0), pool(1), []],
  ])("mana %j and energy %j allow %j", (mana, energy, kinds) => {
    expect(openPersistences(aCreature({ mana, energy }))).toEqual(kinds);
  });

  test.each([
    ["spiritual", "intelligence", "wisdom"],
    ["physical", "dexterity", "strength"],
    ["mixed", "charisma", "constitution"],
  ])("%s takes the better modifier of %s and %s", (kind, first, second) => {
    const better = (score) => betterAttribute(kind, (key) => (key === first ? 5 : score));
    expect([4, 9, 10].map(better)).toEqual([first, first, second]);
  });

  test("gives what was rolled within the pool, for 1 exhaustion and the extra action", () => {
    forAll(fc.tuple(between(-3, 15), between(0, 10)), ([rolled, mana]) => {
      expect(persist(aCreature({ energy: pool(0), mana: pool(mana) }), { energy: rolled })).toEqual(
        aCreature({
          energy: pool(Math.min(10, Math.max(0, rolled))),
          mana: pool(mana),
          exhaustion: 1,
          turn: aTurn({ extras: ["persistence"] }),
        }),
      );
    });
  });
});

test("any rest outlasts what is counted in rounds, and nothing else", () => {
  const evening = aCreature({
    conditions: { paralysed: { rounds: 9 }, corroding: { rounds: 0 }, bleeding: { amount: 2 } },
  });
  const switches = { mortality: true, sleepCuts: true };
  for (const morning of [sleepThrough(evening, "nap", 1, switches).vitals, plainRest(evening, switches)])
    expect(morning.conditions).toEqual({ bleeding: { amount: 2 } });
});

test.each([
  [true, 5, 7],
  [true, 8, 13],
  [false, 5, 10],
  [false, 9, 16],
])("with mortality %s, %i points of sleep leave one who was 3 toward death at %i of 20", (mortality, points, life) => {
  expect(sleepThrough(fainted(3), "long", points, { ...ON, mortality }).vitals.life.value).toBe(life);
});
