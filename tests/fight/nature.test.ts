import { describe, expect, test } from "vitest";
import { oddsOf, answersFor } from "../../module/fight/attack/answers.ts";
import { declareAttack } from "../../module/fight/attack/declare.ts";
import { AttackOnTarget } from "../../module/fight/attack/on-target.ts";
import { runStep } from "../../module/fight/dice.ts";
import { fall } from "../../module/fight/falls.ts";
import { Play } from "../../module/fight/play.ts";
import { suggestTurn } from "../../module/fight/tactics/suggest.ts";
import { RULESETS } from "../../module/rules/index.ts";
import { attackWith, fighter, means, showing, target } from "./fighters.ts";
import { aFight, spell, sword, told } from "./fights.ts";

const giving = (key: string, value: string, operation = "override") => ({
  id: key + value,
  name: key,
  img: "",
  statuses: [],
  rounds: null,
  changes: [{ key: `system.${key}`, operation, value }],
});

function duel(blow, sheet, { ruleset = RULESETS.complete, vitals = {}, ...rest } = {}) {
  const notes = [];
  const cast = [
    fighter("a", { ruleset, means: [blow] }),
    fighter("b", { ruleset, sheet: { life: { max: 30 }, ...sheet }, vitals, ...rest }),
  ];
  const play = Play.of(ruleset, cast, { note: (_, note) => notes.push(note) });
  const named = () => notes.filter(({ key }) => key.startsWith("Nature.")).map(({ key, value = "" }) => key + value);
  return { play, named, vitals: () => play.fighter("b").vitals };
}

test.each([
  ["normal", ["resistant", "resistant"], "resistant"],
  ["resistant", ["vulnerable"], "normal"],
  ["vulnerable", ["resistant", "resistant"], "normal"],
  ["normal", ["immune", "vulnerable"], "immune"],
  ["immune", ["normal"], "immune"],
])("a sheet that says %s, with effects that say %s, is %s", (typed, given, joined) => {
  const effects = given.map((value) => giving("against.burning", value));
  const { nature } = fighter("b", { sheet: { against: { burning: typed } }, effects }).stats;
  expect(nature.against).toMatchObject({ burning: joined, cutting: "normal" });
});

test("effects add immunities to the sheet's, and can take vitals away", () => {
  const effects = [giving("immunities", '["wet","own:poisoned"]', "add"), giving("noVitals", "true")];
  const { nature } = fighter("b", { sheet: { immunities: ["wet", "prone"] }, effects }).stats;
  expect(nature).toMatchObject({ immunities: ["wet", "prone", "own:poisoned"], noVitals: true });
});

describe.each(Object.entries(RULESETS))("in %s", (_, ruleset) => {
  test.each([
    ["burning", { burning: "resistant" }, 6, ["Nature.against×½"]],
    ["burning", { burning: "immune" }, 0, ["Nature.against×0"]],
    ["burning", { burning: "vulnerable", cutting: "immune" }, 26, ["Nature.against×2"]],
    ["explosion", { burning: "immune" }, 8, ["Nature.third", "Nature.thirds×⅔"]],
    [
      "explosion",
      { blunt: "vulnerable", explosion: "resistant" },
      8,
      ["Nature.third", "Nature.thirds×1⅓", "Nature.against×½"],
    ],
  ])("13 %s against %o is %i, on the card and in the odds", (type, against, taken, lines) => {
    const { play, named, vitals } = duel(means("blow", { formula: "13", type }), { against }, { ruleset });
    const [on] = AttackOnTarget.all(play, declareAttack(play, "a", play.fighter("a").means[0], [target("b")]));
    const { damage } = oddsOf(on, answersFor(on).at(-1));
    attackWith(play, "a", "b", showing(2));
    expect([30 - vitals().life.value, named()]).toEqual([taken, lines]);
    // A critical and a fumble are each one face in twenty.
    expect(Math.abs(damage - taken)).toBeLessThanOrEqual(taken / 20);
  });
});

test("fuel doubles the burning third before it is resisted, and the whole is rounded once", () => {
  const blast = means("bomb", { formula: "11", type: "explosion" });
  const sheet = { against: { burning: "resistant", piercing: "resistant" } };
  const { play, vitals } = duel(blast, sheet, { vitals: { conditions: { fuel: {} } } });
  attackWith(play, "a", "b", showing(10));
  expect(30 - vitals().life.value).toBe(9);
});

test("a blow to which its target is immune leaves nothing, and no check is rolled", () => {
  const delivery = { inflicts: "prone", cures: [], rounds: null, effects: [giving("protection", "-1", "add")] };
  const dart = means("dart", { formula: "5", type: "chemical", agent: "sleep" }, { delivery });
  const { play, vitals } = duel(dart, { against: { chemical: "immune" } });
  attackWith(play, "a", "b", showing(10));
  expect([vitals().life.value, vitals().conditions, play.fighter("b").effects]).toEqual([30, {}, []]);
});

const venom = { name: "Venom", changes: [], countsAs: "own:poisoned", save: { attribute: "will", difficulty: "hard" } };
const leaving = (rest) => ({ delivery: { inflicts: "", cures: [], rounds: null, effects: [], ...rest } });

test.each([
  ["bleeding", { type: "piercing", bleeds: true }, {}],
  ["paralysed", { type: "electric" }, {}],
  ["prone", {}, leaving({ inflicts: "prone" })],
  ["asleep", {}, leaving({ effects: [{ ...giving("protection", "1"), statuses: ["asleep"] }] })],
  ["own:poisoned", {}, leaving({ conditions: [{ key: "own:venom", condition: { own: venom } }] })],
])("one who is immune to %s takes the damage alone, and the card says why", (key, damage, rest) => {
  const { play, named, vitals } = duel(means("blow", { formula: "8", ...damage }, rest), { immunities: [key] });
  attackWith(play, "a", "b", showing(10));
  expect([vitals().life.value, vitals().conditions, named()]).toEqual([22, {}, ["Nature.immuneTo"]]);
});

test("one who cannot be knocked out stays up with no energy, and none is immune to falling", () => {
  const { play, vitals } = duel(means("club", { formula: "35", type: "blunt" }), {
    immunities: ["knockedOut", "fallen"],
  });
  attackWith(play, "a", "b", showing(10), { nonLethal: true });
  expect([vitals().energy.value, vitals().conditions]).toEqual([0, {}]);
  attackWith(play, "a", "b", showing(10));
  expect(vitals().conditions).toEqual({ fallen: {} });
});

test.each([
  ["piercing", "head", 16],
  ["cutting", "arm", 16],
  ["crushing", "leg", 16],
  ["cutting", "neck", 30],
])("with no vitals, %s at the %s is a plain blow of %i", (type, location, amount) => {
  const { play, named, vitals } = duel(means("blow", { formula: String(amount), type }), { noVitals: true });
  attackWith(play, "a", "b", showing(10), { location });
  const { life, wounds, conditions } = vitals();
  expect([30 - life.value, wounds, named()]).toEqual([amount, [], ["Nature.noVitals"]]);
  expect(conditions).toEqual(amount === 30 ? { fallen: {} } : {});
});

test.each([
  ["resistant", 26, { prone: {} }],
  ["immune", 30, {}],
])("a fall is blunt damage, to one who is %s", (blunt, life, conditions) => {
  const { play, vitals } = duel(sword, { against: { blunt } });
  runStep(fall(play, "b", 4), showing(4, 5));
  expect([vitals().life.value, vitals().conditions]).toEqual([life, conditions]);
});

const fire = spell("fire", { formula: "2d6", type: "burning" });
const fireproof = { sheet: { against: { burning: "immune" } } };

test.each([
  ["its best attack", { means: [sword, fire] }, { Ana: { at: [6, 5] } }, "walk 1, fire Ana"],
  ["the one that hurts", { means: [sword, fire] }, { Ana: { at: [6, 5], ...fireproof } }, "sword Ana"],
  [
    "the foe that it can hurt",
    { means: [fire], manner: "nearest" },
    { Ana: { at: [6, 5], ...fireproof }, Bo: { at: [9, 5] } },
    "walk 1, fire Bo",
  ],
])("a monster picks %s", (_, orc, foes, plan) => {
  expect(told(suggestTurn(aFight({ orc: { at: [5, 5], ...orc }, ...foes }), "orc"))).toBe(plan);
});
