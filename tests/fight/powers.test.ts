import { describe, expect, test } from "vitest";
import { answersFor, costOf, oddsOf } from "../../module/fight/attack/answers.ts";
import { declareAttack } from "../../module/fight/attack/declare.ts";
import { AttackOnTarget } from "../../module/fight/attack/on-target.ts";
import { runStep } from "../../module/fight/dice.ts";
import { recharge, usesLeft } from "../../module/fight/limited-uses.ts";
import { Play } from "../../module/fight/play.ts";
import { playFight } from "../../module/fight/simulation/play-fight.ts";
import { seededDie } from "../../module/fight/simulation/seeded-dice.ts";
import { passTime, TURN_BEGINS, TURN_ENDS } from "../../module/fight/time.ts";
import { useOn } from "../../module/fight/use.ts";
import { applyChanges, changesBetween, invert, RULESETS } from "../../module/rules/index.ts";
import { attackWith, fighter, means, showing, target } from "./fighters.ts";
import { aFight, boon, spell, sword } from "./fights.ts";

const { complete, battle } = RULESETS;
const parry = (step, benefit, rest = {}) =>
  boon(benefit, { action: "reaction", reaction: { step, benefit, amount: 2 }, ...rest });

function facing(ruleset, blow, defender = {}) {
  const play = Play.of(ruleset, [fighter("a", { ruleset, means: [blow] }), fighter("b", { ruleset, ...defender })]);
  const [on] = AttackOnTarget.all(play, declareAttack(play, "a", blow, [target("b")]));
  const offered = () => answersFor(on).map(({ defence, reaction }) => (reaction ? `${defence}+${reaction}` : defence));
  return { play, on, offered };
}

describe("resisting that varies", () => {
  const delivery = { inflicts: "prone", cures: [], rounds: null, effects: [] };
  const wail = (resisting, rest = {}) =>
    means("wail", { formula: "8" }, { delivery, resisting: { resist: "usual", attribute: "", ...resisting }, ...rest });

  test.each([
    ["complete", {}, {}, "dodge block none"],
    ["complete", { attribute: "will" }, {}, "dodge block none"],
    ["complete", { resist: "halves", undodgeable: true }, {}, "block resist none"],
    ["complete", { resist: "halves" }, { damage: null }, "dodge none"],
    ["complete", { resist: "cancels" }, { damage: null }, "dodge resist none"],
    ["battle", {}, {}, "dodge resist none"],
    ["battle", { resist: "never" }, {}, "dodge none"],
    ["battle", { resist: "never", undodgeable: true }, {}, "none"],
  ])("in %s, %o %o is answered by %s", (rules, resisting, rest, answers) => {
    expect(facing(RULESETS[rules], wail(resisting, rest)).offered().join(" ")).toBe(answers);
  });

  test.each([
    ["halves", 6, {}, 6, ["prone"]],
    ["halves", 2, {}, 2, ["prone"]],
    ["cancels", 6, {}, 10, []],
    ["cancels", 6, { damage: null }, 10, []],
    ["cancels", 2, { damage: null }, 10, ["prone"]],
  ])("where Will %s, a %i against 10 %o leaves %i life and %o", (resist, face, rest, life, conditions) => {
    const { play } = facing(complete, wail({ resist, attribute: "will" }, rest), { scores: { will: 5 } });
    attackWith(play, "a", "b", showing(10, face), { wanted: { defence: "resist" } });
    const { vitals } = play.fighter("b");
    expect([vitals.life.value, Object.keys(vitals.conditions)]).toEqual([life, conditions]);
  });

  test("the odds of one that is cancelled are what every pair of dice comes to", () => {
    const blow = wail({ resist: "cancels", attribute: "will" });
    const defender = { scores: { will: 3 }, sheet: { life: { max: 30 } } };
    let [hits, damage] = [0, 0];
    for (let pair = 0; pair < 400; pair++) {
      const { play } = facing(complete, blow, defender);
      attackWith(play, "a", "b", showing(1 + (pair % 20), 1 + Math.floor(pair / 20)), {
        wanted: { defence: "resist" },
      });
      const { life, conditions } = play.fighter("b").vitals;
      [hits, damage] = [hits + Number("prone" in conditions), damage + 30 - life.value];
    }
    const { on } = facing(complete, blow, defender);
    const resist = answersFor(on).find(({ defence }) => defence === "resist");
    expect(oddsOf(on, resist)).toEqual({ hit: hits / 400, damage: damage / 400 });
  });

  test("no reaction dodges what cannot be dodged, but one may still stop it", () => {
    const reactions = [parry("dodge", "success"), parry("dodge", "negate")];
    const { offered } = facing(battle, wail({ undodgeable: true }), { means: reactions });
    expect(offered()).toEqual(["resist", "none", "none+negate"]);
  });
});

describe("limited uses", () => {
  function holding(per, max = 2) {
    const power = boon("power", { uses: { per, max, recharge: 5 } });
    const play = Play.of(complete, [fighter("a", { means: [power] })]);
    const use = () => runStep(useOn(play, "a", power, ["a"]), showing());
    return { play, use, left: () => usesLeft(play.fighter("a"), power) };
  }

  test.each([
    ["fight", 2, 2],
    ["sleep", 1, 0],
  ])("of 2 a %s with one spent, the next fight has %i, and a use outside any leaves %i", (per, next, outside) => {
    const { play, use, left } = holding(per);
    use();
    play.reach("a", { combat: "fight", round: 2 });
    expect(left()).toBe(1);
    play.reach("a", { combat: "another", round: 1 });
    expect(left()).toBe(next);
    play.reach("a", { combat: "", round: 0 });
    use();
    expect(left()).toBe(outside);
  });

  test.each([
    [{ kind: "sleep", sleep: "short", dice: 4 }, 1],
    [{ kind: "sleep", sleep: "long", dice: 4 }, 2],
    [{ kind: "rest" }, 2],
  ])("%o leaves %i", (event, expected) => {
    const { play, use, left } = holding("sleep");
    use();
    play.apply("a", event);
    expect(left()).toBe(expected);
  });

  test("the die is rolled once a round, from the round after the use", () => {
    const { play, use, left } = holding("recharge", 1);
    const turn = (round, ...faces) => {
      play.reach("a", { combat: "fight", round });
      runStep(recharge(play, "a"), showing(...faces));
      return left();
    };
    use();
    expect([turn(1), turn(2, 4), turn(2), turn(3, 5), turn(4)]).toEqual([0, 0, 0, 1, 1]);
  });

  test("a use that is taken back leaves a later one spent", () => {
    const { play, use } = holding("fight");
    const states = [0, 1, 2].map((times) => (times > 0 && use(), play.fighter("a").vitals));
    const undone = applyChanges(states[2], changesBetween(states[0], states[1]).map(invert));
    expect(undone.uses).toEqual(states[1].uses);
  });

  test("a reaction with no use left cannot be afforded", () => {
    const ward = parry("dodge", "negate", { uses: { per: "fight", max: 1 } });
    const vitals = { uses: [{ item: "negate", fight: "fight", count: 1, round: 0 }] };
    const { on } = facing(complete, sword, { means: [ward], vitals });
    expect(costOf(on, answersFor(on).at(-1)).affordable).toBe(false);
  });

  test.each([
    [{ per: "fight", max: 2 }, 2],
    [{ per: "recharge", max: 1, recharge: 1 }, 5],
    [{ per: "recharge", max: 1, recharge: 7 }, 1],
  ])("in five simulated rounds, a power of %o is used %i times", (uses, times) => {
    const tough = { life: 900, sheet: { life: { max: 900 } } };
    const breath = spell("breath", { formula: "6d6" }, { uses });
    const fight = aFight({ orc: { at: [5, 5], means: [sword, breath], ...tough }, Ana: { at: [6, 5], ...tough } });
    const used = [];
    const watcher = { begun: (_, deed) => used.push(deed.means) };
    playFight(fight, { die: seededDie(1), mostRounds: 5, watcher });
    expect(used.filter((id) => id === "breath")).toHaveLength(times);
  });
});

test("the unaware have no defence or reaction until their turn begins", () => {
  const defender = { means: [parry("dodge", "bonus")], vitals: { conditions: { unaware: {} } } };
  const { play, offered } = facing(complete, sword, defender);
  passTime(play, "b", TURN_ENDS);
  expect(offered()).toEqual(["none"]);
  passTime(play, "b", TURN_BEGINS);
  expect(offered()).toEqual(["dodge", "block", "none", "dodge+bonus"]);
});
