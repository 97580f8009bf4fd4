import { describe, expect, test } from "vitest";
import { expose, gripOf, passTurns } from "../../module/fight/afflictions.ts";
import { bonusModifier } from "../../module/fight/bonuses.ts";
import { runStep } from "../../module/fight/dice.ts";
import { meetHazard } from "../../module/fight/hazards.ts";
import { Play } from "../../module/fight/play.ts";
import { playFight } from "../../module/fight/simulation/play-fight.ts";
import { suggestTurn } from "../../module/fight/tactics/suggest.ts";
import { TURN_BEGINS } from "../../module/fight/time.ts";
import { useOn } from "../../module/fight/use.ts";
import { elapseResisting } from "../../module/fight/wearing-off.ts";
import { isHelpless, RULESETS } from "../../module/rules/index.ts";
import { attackWith, fighter, means, showing } from "./fighters.ts";
import { aFight, boon, sword, told } from "./fights.ts";

const adds = (path: string, value: number | string) => ({
  key: `system.${path}`,
  operation: "add",
  value: String(value),
});
const own = (more = {}) => ({
  name: "Venom",
  img: "",
  note: "",
  changes: [],
  helpless: false,
  save: null,
  countsAs: "",
  ...more,
});
const SAVE = { attribute: "constitution", difficulty: "normal", repeats: true };
const KEY = "own:venom";
const venom = (more = {}) => ({
  key: KEY,
  condition: {
    amount: 2,
    rounds: 5,
    own: own({ changes: [adds("bonuses.attack", -2)], save: SAVE, countsAs: "own:poisoned", ...more }),
  },
});
const giving = (...conditions) => ({ inflicts: "", cures: [], rounds: null, effects: [], conditions });

function alone({ ruleset = RULESETS.complete, sheet = {}, others = [] } = {}) {
  const play = Play.of(ruleset, [fighter("Ana", { ruleset, sheet: { life: { max: 20 }, ...sheet } }), ...others]);
  const held = () => play.fighter("Ana").vitals.conditions;
  return { play, held, life: () => play.fighter("Ana").vitals.life.value };
}

test("a roll names the conditions that modify it, unless the sheet gives part of the bonus", () => {
  const named = (sheet: object) => {
    const { play } = alone({ sheet });
    const blind = own({ name: "Blinded", changes: [adds("bonuses.attack", -4), adds("bonuses.dodge", -4)] });
    for (const given of [venom({ save: null }), { key: "own:blinded", condition: { own: blind } }])
      runStep(expose(play, "Ana", given), showing(1));
    const bonuses = (["attack", "dodge", "damage"] as const).flatMap((key) => bonusModifier(play.fighter("Ana"), key));
    return bonuses.map(({ id, label, value }) => [id, label, value]);
  };
  expect(named({})).toEqual([
    ["attackEffects", "Venom, Blinded", -6],
    ["dodgeEffects", "Blinded", -4],
  ]);
  const bonuses = { check: 0, attack: 1, damage: 0, dodge: 4, initiative: 0, twice: 0 };
  expect(named({ bonuses })).toEqual([["attackEffects", undefined, -5]]);
});

test.each(Object.entries(RULESETS))(
  "under %s a check resists it, and its modifiers come and go with it",
  (_, ruleset) => {
    const { play, held } = alone({ ruleset });
    const attack = () => play.fighter("Ana").stats.bonuses.attack;
    runStep(expose(play, "Ana", venom()), showing(20));
    expect([held(), attack()]).toEqual([{}, 0]);
    runStep(expose(play, "Ana", venom()), showing(2));
    runStep(expose(play, "Ana", venom()), showing(2));
    expect([Object.keys(held()), attack()]).toEqual([[KEY], -2]);
    play.apply("Ana", { kind: "cure", keys: [KEY] });
    expect([held(), attack()]).toEqual([{}, 0]);
  },
);

test("the chance that it takes hold is that of its dice", () => {
  const failing = Array.from({ length: 20 }, (_, index) => {
    const { play, held } = alone();
    runStep(expose(play, "Ana", venom({ save: { ...SAVE, difficulty: "easy" } })), showing(index + 1));
    return KEY in held();
  });
  const grip = gripOf(alone().play, "Ana", venom({ save: { ...SAVE, difficulty: "easy" } }));
  expect([failing.filter(Boolean).length, grip]).toEqual([14, expect.closeTo(0.7)]);
});

describe("as turns begin", () => {
  const several = (turns: number) => ({ ...TURN_BEGINS, condition: () => ({ turns, over: false }) });

  test.each([
    ["a failure hurts, and it goes on", venom(), 1, [2], 18, 4],
    ["a success ends it before it hurts", venom(), 1, [20], 20, undefined],
    ["missed turns are rolled one by one", venom(), 4, [2, 2, 20], 16, undefined],
    ["none is rolled past its end", venom(), 9, [2, 2, 2, 2, 2], 10, undefined],
    ["a check that is made once is not made again", venom({ save: { ...SAVE, repeats: false } }), 1, [], 18, 4],
  ])("%s", (_, affliction, turns, faces, left, rounds) => {
    const { play, held, life } = alone();
    play.apply("Ana", { kind: "afflict", ...affliction });
    runStep(passTurns(play, "Ana", several(turns)), showing(...faces));
    expect([life(), held()[KEY]?.rounds]).toEqual([left, rounds]);
  });
});

test.each([
  ["let run, it hurts until a check is passed", venom(), null, [2, 2, 20], 16, []],
  ["treated at once, it is not rolled against", venom(), 0, [], 20, []],
  ["with no choice made, it stands still", venom(), undefined, [], 20, [KEY]],
  [
    "one that does not hurt needs no choice",
    { key: KEY, condition: { own: own({ save: SAVE }) } },
    undefined,
    [2, 20],
    20,
    [],
  ],
])("as an hour passes: %s", (_, affliction, care, faces, left, keys) => {
  const { play, held, life } = alone();
  play.apply("Ana", { kind: "afflict", ...affliction });
  runStep(elapseResisting(play, "Ana", 720, care), showing(...faces));
  expect([life(), Object.keys(held())]).toEqual([left, keys]);
});

test("an item's cure ends what counts as its condition, and a cure by hand only the one that it names", () => {
  const { play, held } = alone();
  play.apply("Ana", { kind: "afflict", ...venom() });
  play.apply("Ana", { kind: "cure", keys: ["own:poisoned"] });
  expect(held()).toHaveProperty([KEY]);
  const antidote = boon("antidote", { delivery: { ...giving(), cures: ["own:poisoned"] } });
  runStep(useOn(play, "Ana", antidote, ["Ana"]), showing());
  expect(held()).toEqual({});
});

describe("as a chemical agent", () => {
  const dart = (agent: string, duration = "", dose?: object) =>
    means("dart", { formula: "8", type: "chemical", agent, dose, save: { ...SAVE, duration } });

  test.each([
    ["it keeps its own time and damage", dart(KEY, "", venom().condition), [], { [KEY]: venom().condition }],
    [
      "the item's time replaces its own",
      dart(KEY, "1d4 minutes", venom().condition),
      [3],
      { [KEY]: { ...venom().condition, rounds: 36 } },
    ],
    ["a built-in one ticks by the blow", dart("bleeding"), [3], { bleeding: { amount: 2, rounds: 3 } }],
    ["one that has been deleted does nothing", dart(KEY), [], {}],
  ])("%s", (_, weapon, faces, conditions) => {
    const { play, held } = alone({ others: [fighter("orc", { means: [weapon] })] });
    attackWith(play, "orc", "Ana", showing(10, 2, ...faces));
    expect(held()).toEqual(conditions);
  });
});

describe("tactics", () => {
  const plan = (orc: object, ana = {}, more = {}) =>
    told(suggestTurn(aFight({ orc: { at: [5, 5], ...orc }, Ana: { at: [6, 5], ...ana }, ...more }), "orc"));
  const stone = { key: "own:stone", condition: { own: own({ helpless: true }) } };
  const fang = { ...means("fang", { formula: "1d6+1" }), delivery: giving(venom({ changes: [] })) };

  test("prefer a weaker blow that poisons, until its target is poisoned", () => {
    expect(plan({ means: [sword, fang] })).toBe("fang Ana");
    expect(plan({ means: [sword, fang] }, { conditions: { [KEY]: venom().condition } })).toBe("sword Ana");
  });

  test("leave one who is helpless idle, and have a friend cure it", () => {
    const conditions = { [stone.key]: stone.condition };
    expect([isHelpless(conditions), plan({ conditions })]).toEqual([true, "helpless"]);
    const salve = boon("salve", { delivery: { ...giving(), cures: [stone.key] } });
    expect(plan({ means: [sword, salve] }, {}, { imp: { at: [4, 5], conditions } })).toBe("salve imp");
  });

  test.each([
    [2, 14],
    [20, 20],
  ])("a simulated fight rolls each turn's check: on a %i, life ends at %i", (face, life) => {
    const fight = aFight({
      Ana: { at: [1, 1], means: [], conditions: { [KEY]: venom().condition } },
      orc: { at: [9, 9], means: [] },
    });
    expect(playFight(fight, { die: () => face, mostRounds: 3 }).fighters[0].vitals.life.value).toBe(life);
  });
});

test.each([
  ["failure", false, [6], 15, ["prone", KEY]],
  ["fumble", true, [6], 15, ["prone", KEY]],
  ["success", true, [7], 17, []],
  ["success", false, [], 20, []],
])(
  "a hazard after a %s (half: %s) meets protection, and allows no second check",
  (outcome, half, faces, left, keys) => {
    const { play, held, life } = alone({ sheet: { protection: 1 } });
    const hazard = {
      name: "",
      damage: { formula: "1d8", type: "blunt", half },
      conditions: [{ key: "prone", condition: {} }, venom()],
    };
    runStep(meetHazard(play, "Ana", hazard, outcome), showing(...faces));
    expect([life(), Object.keys(held())]).toEqual([left, keys]);
  },
);
