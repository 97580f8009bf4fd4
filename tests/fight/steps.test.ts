import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { strikeLoosely } from "../../module/fight/attack/damage.ts";
import { choicesFor, declareAttack } from "../../module/fight/attack/declare.ts";
import { advance } from "../../module/fight/attack/resolve.ts";
import { attemptOf } from "../../module/fight/checks.ts";
import { judge, tryRising } from "../../module/fight/defeat.ts";
import { formulaOf, runStep } from "../../module/fight/dice.ts";
import { Play } from "../../module/fight/play.ts";
import { passTime, TURN_BEGINS, TURN_ENDS } from "../../module/fight/time.ts";
import { useOn } from "../../module/fight/use.ts";
import { configureRuleset, DAMAGE_TYPES, diceOf, RULESETS } from "../../module/rules/index.ts";
import { attackWith, belonging, fighter, means, showing, target } from "./fighters.ts";

const { complete } = RULESETS;

function duel(damage: object, defender = {}, ruleset = complete) {
  const orc = fighter("Orc", { ruleset, means: [means("Axe", damage)] });
  return Play.of(ruleset, [orc, fighter("Ana", { ruleset, sheet: { life: { max: 30 } }, ...defender })]);
}
const vitals = (play, id = "Ana") => play.fighter(id).vitals;

test.each([
  ["burning", { ignites: true }, { mayAim: true, mayPull: false, lingers: "ignites", lingering: "always" }],
  ["piercing", { ignites: true }, { mayAim: true, mayPull: false, lingers: "bleeds", lingering: "auto" }],
  ["blunt", { bleeds: true }, { mayAim: true, mayPull: true, lingers: undefined, lingering: "auto" }],
  ["explosion", {}, { mayAim: false, mayPull: false, lingers: undefined, lingering: "auto" }],
])("%s leaves its own choices to the attacker, and none without damage effects", (type, flags, choices) => {
  const axe = means("Axe", { type, ...flags });
  expect(choicesFor(complete, axe)).toEqual(choices);
  expect(choicesFor(RULESETS.battle, axe)).toEqual({ mayAim: false, mayPull: false, lingering: "auto" });
});

test("a choice that the damage type does not allow is dropped, whoever asks", () => {
  const play = duel({ type: "explosion" });
  const choices = { location: "head", nonLethal: true, lingering: "always" };
  const { declared } = declareAttack(play, "Orc", play.fighter("Orc").means[0], [target("Ana")], choices);
  expect(declared.damage).toMatchObject({ location: "", nonLethal: false, lingering: "auto" });
  expect(declared.check.modifiers).toEqual([]);
});

test.each([
  ["first", 2],
  ["second", 2],
  ["first second", 0],
])("of one mail in two rows, breaking the %s leaves %i protection", (rows, armour) => {
  const stock = [belonging("first", { protection: 2 }), belonging("second", { protection: 2, copyOf: "first" })];
  const play = duel({}, { stock: [...stock, belonging("Sword")] });
  play.apply("Ana", { kind: "break", item: "Sword" });
  expect(play.fighter("Ana").stats.armour).toBe(2);
  for (const item of rows.split(" ")) play.apply("Ana", { kind: "break", item });
  expect(play.fighter("Ana").stats.armour).toBe(armour);
});

test("an attack stops at each question, and pays nothing before its dice", () => {
  const play = duel({ formula: "4" });
  const attack = declareAttack(play, "Orc", play.fighter("Orc").means[0], [target("Ana")]);
  const [defence] = runStep(advance(play, attack), showing());
  expect(defence.answers.map((answer) => answer.defence)).toEqual(["dodge", "block", "none"]);
  expect(vitals(play, "Orc").turn.actions).toBe(0);
  defence.on.result.first = defence.answers[0];
  expect(runStep(advance(play, attack), showing(20, 3)).map(({ kind }) => kind)).toEqual(["critical"]);
  expect([vitals(play, "Orc").turn.actions, vitals(play).life.value]).toEqual([1, 30]);
});

test("a step leaves the fighters that it was given as they were", () => {
  const fighters = ["Orc", "Ana"].map((id) => duel({ formula: "9", type: "piercing", bleeds: true }).fighter(id));
  const before = structuredClone(fighters);
  const play = Play.of(complete, fighters);
  attackWith(play, "Orc", "Ana", showing(10));
  expect(vitals(play)).toMatchObject({ life: { value: 21 }, conditions: { bleeding: { amount: 2 } } });
  expect(fighters).toEqual(before);
});

describe("an electric hit", () => {
  test("is shaken off with a check", () => {
    const play = duel({ formula: "4", type: "electric" });
    attackWith(play, "Orc", "Ana", showing(10, 20));
    expect(vitals(play).conditions).toEqual({});
  });

  test("otherwise paralyses for the rounds rolled, and no longer", () => {
    const play = duel({ formula: "4", type: "electric" });
    attackWith(play, "Orc", "Ana", showing(10, 19, 2));
    const held = [TURN_BEGINS, TURN_ENDS, TURN_BEGINS, TURN_ENDS].map((due) => {
      passTime(play, "Ana", due);
      return vitals(play).conditions.paralysed?.rounds;
    });
    expect(held).toEqual([1, 1, 0, undefined]);
  });
});

test("loose damage does what the same blow does to one who does not defend", () => {
  const blow = fc.record({
    type: fc.constantFrom(...DAMAGE_TYPES),
    formula: fc.integer({ min: 0, max: 70 }).map(String),
    natural: fc.constantFrom(1, 10, 20),
    protection: fc.nat(5),
    conditions: fc.constantFrom({}, { wet: {} }, { fuel: {} }),
  });
  fc.assert(
    fc.property(blow, ({ natural, protection, conditions, ...damage }) => {
      const defender = {
        scores: { constitution: 10 },
        vitals: { conditions },
        stock: [belonging("Mail", { protection })],
      };
      const [aimed, loose] = [duel(damage, defender), duel(damage, defender)];
      const dice = () => showing(natural, 3, 3, 3, 3);
      attackWith(aimed, "Orc", "Ana", dice());
      const [attack, roll] = [declareAttack(loose, "Orc", loose.fighter("Orc").means[0], []), dice()];
      runStep(advance(loose, attack), roll);
      runStep(strikeLoosely(loose, { ...attack, cast: ["Orc", "Ana"] }, 1, "full"), roll);
      expect(vitals(loose)).toEqual(vitals(aimed));
    }),
    { seed: 1 },
  );
});

describe("an effect that a step gives", () => {
  function cast(changes: [string, string, string][], { statuses = [], ruleset = complete } = {}) {
    const listed = changes.map(([path, operation, value]) => ({ key: `system.${path}`, operation, value }));
    const effects = [{ id: "charm", name: "Charm", img: "", changes: listed, statuses, rounds: 1 }];
    const spell = means("Spell", {}, { hostile: false, damage: null, delivery: { inflicts: "", cures: [], effects } });
    const play = Play.of(ruleset, [fighter("Ana", { ruleset, means: [spell] })]);
    runStep(useOn(play, "Ana", spell, ["Ana"]), showing());
    return play;
  }

  test.each([
    [[["sizeShift", "add", "2"]], { body: { size: "giant", reach: 2, stride: 10, height: 4.5 } }],
    [[["size", "override", "small"]], { body: { size: "small", space: 0.5 } }],
    [[["attributes.constitution.value", "add", "5"]], { scores: { constitution: 5 }, maxima: { life: 15 } }],
    [[["protection", "upgrade", "3"]], { armour: 3 }],
    [[["bonuses.dodge", "add", "-2"]], { bonuses: { dodge: -2 } }],
  ])("counts until it runs out: %j", (changes, stats) => {
    const play = cast(changes);
    expect(play.fighter("Ana").stats).toMatchObject(stats);
    passTime(play, "Ana", TURN_BEGINS);
    expect(play.fighter("Ana").stats).toEqual(fighter("Ana").stats);
  });

  test("follows the ruleset that it is given", () => {
    const play = cast([["sizeShift", "add", "-1"]], {
      ruleset: configureRuleset("complete", { sevenSizeSteps: true }),
    });
    expect(play.fighter("Ana").stats.body.size).toBe("medium");
  });

  test("brings its conditions, and takes them with it", () => {
    const play = cast([], { statuses: ["paralysed", "invisible"] });
    expect(vitals(play).conditions).toEqual({ paralysed: {} });
    passTime(play, "Ana", TURN_BEGINS);
    expect(vitals(play).conditions).toEqual({});
  });
});

test("broken armour no longer protects, nor gives its effects", () => {
  const ring = {
    id: "ring",
    item: "Mail",
    name: "",
    changes: [{ key: "system.protection", operation: "add", value: "1" }],
  };
  const play = duel({}, { stock: [belonging("Mail", { protection: 2 })], effects: [{ ...ring, statuses: [] }] });
  expect(play.fighter("Ana").stats.armour).toBe(3);
  play.apply("Ana", { kind: "break", item: "Mail" });
  expect(play.fighter("Ana").stats.armour).toBe(0);
});

test("a snapshot carries what modules add to a check, and a live play asks them instead", () => {
  const slippery = { id: "slippery", value: -2, rule: "checks", enabled: true };
  const ana = fighter("Ana", { hooked: { agility: [slippery] } });
  const live = Play.of(complete, [ana], { prepareCheck: (_id, check) => check });
  expect(attemptOf(Play.of(complete, [ana]), ana, "agility").modifiers).toEqual([slippery]);
  expect(attemptOf(live, ana, "agility").modifiers).toEqual([]);
});

test.each([
  ["kill", [], { courage: -1, money: 5, conditions: { dead: {} } }, { courage: 0, money: 0 }],
  ["rob", [9], { money: 0 }, { money: 5 }],
  ["rob", [1], { money: 1 }, { money: 4 }],
  ["mercy", [], { courage: 0 }, { courage: 1 }],
])("the victor's choice to %s, rolling %j", (choice, faces, fallen, victor) => {
  const play = duel({ formula: "30" }, { vitals: { money: 5 } });
  attackWith(play, "Orc", "Ana", showing(10));
  runStep(judge(play, { fallen: "Ana", victor: "Orc" }, choice), showing(...faces));
  expect([vitals(play), vitals(play, "Orc")]).toMatchObject([fallen, victor]);
});

test.each([
  [19, { life: { value: 0 } }],
  [20, { life: { value: 1 }, exhaustion: 2, conditions: { nearDeath: {} } }],
])("trying to rise with a %i", (face, after) => {
  const play = duel({ formula: "30" });
  attackWith(play, "Orc", "Ana", showing(10));
  runStep(tryRising(play, "Ana"), showing(face));
  expect(vitals(play)).toMatchObject(after);
});

test.each([
  ["2d20+25", "kh", [4, 9], "2d20kh+25", 34],
  ["2d8", "x1", [1, 5, 1, 2], "2d8x1", 9],
  ["1d6-1d4+1", undefined, [5, 2], "1d6-1d4+1", 4],
])("%s with %s is written for Foundry, and rolled alike without it", (formula, twist, faces, written, total) => {
  const thrown = { dice: diceOf(formula), twist };
  expect([formulaOf(thrown), showing(...faces)(thrown)]).toMatchObject([written, { faces, total }]);
});
