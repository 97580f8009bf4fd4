import fc from "fast-check";
import { expect, test } from "vitest";
import { attackOdds, resists } from "../../module/rules/attack-odds.ts";
import { landing } from "../../module/rules/attack.ts";
import { checkOutcome, checkTotal, isSuccess } from "../../module/rules/checks.ts";
import { finalDamage } from "../../module/rules/damage.ts";
import { dicePool, flat } from "../../module/rules/dice.ts";
import { distributionOf, mean, scaled } from "../../module/rules/distribution.ts";
import { aCheck, averageOf, between, everyNatural, everyTotal, forAll } from "./support.ts";

const d20 = (score) => ({ mode: "score", score });
const aThreat = (more) => ({
  damage: flat(10),
  blow: { type: "blunt" },
  block: null,
  protection: 0,
  passive: 0,
  nearMiss: null,
  ...more,
});
const unaimedBlock = { kind: "block", aimed: false, dodge: d20(0) };

test("an even manoeuvre lands on 190 higher rolls and on both 20 or both 1, and deals nothing", () => {
  const { hit, damage } = attackOdds(d20(0), { kind: "contest", check: d20(0) }, null);
  expect(hit).toBeCloseTo(192 / 400, 12);
  expect(damage).toBe(0);
});

test("10 damage on no defence averages 10.25, between a critical and a fumble", () => {
  expect(attackOdds(d20(0), { kind: "open" }, aThreat()).damage).toBeCloseTo(10.25, 12);
});

test("the text's 2d4+1 against a block of 1d4 always hits", () => {
  const { hit, damage } = attackOdds(
    d20(0),
    unaimedBlock,
    aThreat({ damage: dicePool(2, 4, 1), block: dicePool(1, 4) }),
  );
  expect(hit).toBe(1);
  expect(damage).toBeCloseTo(3.5 + 1 / 64, 12);
});

test("a penalty brings a block to nothing, and adds no damage", () => {
  const against = (bonus: number) =>
    attackOdds(d20(0), unaimedBlock, aThreat({ block: dicePool(1, 4, bonus), protection: 1 })).damage;
  expect(against(-2)).toBeCloseTo(9 - (0 + 0 + 1 + 2) / 4, 12);
  expect(against(-9)).toBeCloseTo(9, 12);
});

test("passive resistance counts", () => {
  expect(attackOdds(d20(0), unaimedBlock, aThreat({ damage: flat(45), passive: 3 })).damage).toBeCloseTo(
    45 - 108 / 7,
    6,
  );
});

test("resisting takes the attack's total or more", () => {
  expect([9, 10].map((natural) => resists(d20(5), natural, 15))).toEqual([false, true]);
});

const someDice = fc.record({
  terms: fc.array(fc.record({ count: fc.constantFrom(1, 1, 2, -1), faces: between(1, 4) }), { maxLength: 2 }),
  bonus: between(-2, 9),
});

test("a distribution gives each total its share of the rolls", () => {
  forAll(
    someDice,
    (dice) => {
      const totals = everyTotal(dice);
      const { min, chances } = distributionOf(dice);
      expect([min, min + chances.length - 1]).toEqual([Math.min(...totals), Math.max(...totals)]);
      chances.forEach((chance, index) =>
        expect(chance).toBeCloseTo(averageOf(totals.map((total) => Number(total === min + index))), 12),
      );
      const doubled = scaled(distributionOf(dice), 2);
      expect(doubled.min + doubled.chances.length - 1).toBe(2 * Math.max(0, ...totals));
      expect(mean(doubled, (total) => total)).toBeCloseTo(averageOf(totals.map((total) => 2 * Math.max(0, total))), 10);
    },
    40,
  );
});

function bruteForce(attack, guard, threat, resist) {
  const rolls = everyTotal(threat.damage);
  const blocks = threat.block ? everyTotal(threat.block) : [0];
  const known = new Map();
  const damageOf = (way) => {
    const key = Object.values(way).join();
    const dealt = (rolled) =>
      blocks.map((block) => finalDamage({ ...threat.blow, ...way, rolled, blocked: block + threat.protection }));
    if (!known.has(key)) known.set(key, averageOf(rolls.flatMap(dealt)));
    return known.get(key);
  };
  const defence = guard.check ?? (resist.mode ? resist : null);
  const results = everyNatural(attack).flatMap((natural) =>
    (defence ? everyNatural(defence) : [0]).map((theirs) => {
      const { hit, critical, fumble } = landing(attack, natural, guard, theirs);
      const resisted = resist.mode ? isSuccess(checkOutcome(resist, theirs, checkTotal(attack, natural))) : resist;
      const share = hit ? null : threat.nearMiss;
      return { hit: Number(hit), damage: hit || share ? damageOf({ critical, fumble, resisted, share }) : 0 };
    }),
  );
  return { hit: averageOf(results.map(({ hit }) => hit)), damage: averageOf(results.map(({ damage }) => damage)) };
}

test("the odds equal a count of every roll", () => {
  const sometimes = (values) => fc.option(values, { freq: 2 });
  const threats = fc.record({
    damage: someDice,
    blow: fc.record({
      type: fc.constantFrom("piercing", "cutting", "burning", "explosion"),
      location: fc.constantFrom(null, "vitals", "neck"),
      fuel: fc.boolean(),
      wet: fc.boolean(),
    }),
    block: sometimes(between(2, 4).map((faces) => dicePool(1, faces, 1))),
    protection: between(0, 2),
    passive: fc.constant(0),
    nearMiss: sometimes(fc.constantFrom("half", "third")),
  });
  const defences = fc.oneof(
    fc.tuple(
      aCheck.filter(({ score }) => score < 25).map((check) => ({ kind: "contest", check })),
      fc.boolean(),
    ),
    fc.tuple(fc.record({ kind: fc.constant("block"), aimed: fc.boolean(), dodge: aCheck }), fc.constant(false)),
    fc.tuple(fc.constantFrom({ kind: "open" }, { kind: "open" }, { kind: "evaded" }), fc.oneof(fc.boolean(), aCheck)),
  );
  forAll(fc.tuple(aCheck, defences, threats), ([attack, [guard, resist], threat]) => {
    const [odds, counted] = [attackOdds(attack, guard, threat, resist), bruteForce(attack, guard, threat, resist)];
    expect(odds.hit).toBeCloseTo(counted.hit, 9);
    expect(odds.damage).toBeCloseTo(counted.damage, 9);
  });
});
