import { describe, expect, test } from "vitest";
import { amendedModifiers, NO_AMENDMENT } from "../../module/fight/amendment.ts";
import { amendedAttack, playAgain } from "../../module/fight/attack/amend.ts";
import { strike } from "../../module/fight/attack/damage.ts";
import { plainDamage } from "../../module/fight/attack/declare.ts";
import { tryRising } from "../../module/fight/defeat.ts";
import { checkThrow, formulaOf, naturalOf, rolledAs, rollWith, runStep } from "../../module/fight/dice.ts";
import { withKeptDice } from "../../module/fight/kept-dice.ts";
import { Play } from "../../module/fight/play.ts";
import { treat } from "../../module/fight/remedies.ts";
import { naturals } from "../../module/rules/checks.ts";
import { RULESETS } from "../../module/rules/index.ts";
import { twiceOf } from "../../module/rules/modifiers.ts";
import { Chance } from "../headless/support/chance.ts";
import { attackWith, fighter, means, playOut, showing } from "./fighters.ts";

describe("rolling twice", () => {
  test.each([
    ["better", 0, [1, 3, 5, 7]],
    ["worse", 0, [7, 5, 3, 1]],
  ])("the %s of two d4", (twice, score, ways) => {
    expect(naturals({ mode: "tier", score, twice })).toEqual({
      faces: ways.map((count, index) => ({ natural: index + 1, ways: count })),
      rolls: 16,
    });
  });

  test.each(["better", "worse"])("the odds of the %s of two 2d20kh are those of all its faces", (twice) => {
    const check = { mode: "tier", score: 25, twice };
    const [asked, counted] = [checkThrow("check", "", check), Array.from({ length: 20 }, () => 0)];
    for (let way = 0; way < 20 ** 4; way++)
      counted[naturalOf(showing(...[0, 1, 2, 3].map((die) => (Math.floor(way / 20 ** die) % 20) + 1))(asked)) - 1]++;
    expect(naturals(check).faces.map(({ ways }) => ways)).toEqual(counted);
  });

  test.each([[[7]], [[7, 8, 9]], [[7, 21]]])("%j are not the faces of a d20 rolled twice", (faces) => {
    expect(rolledAs(checkThrow("check", "", { mode: "score", score: 0, twice: "worse" }), faces)).toBeNull();
  });

  test("the better and the worse cancel, and an amendment replaces both", () => {
    const both = ["better", "worse"].map((id) => ({ id, value: 0, rule: "checks", enabled: true }));
    const amended = amendedModifiers(both, { ...NO_AMENDMENT, twice: "worse" });
    expect([twiceOf(both), twiceOf(amended)]).toEqual([undefined, "worse"]);
  });

  const ruleset = RULESETS.complete;
  const cursed = (...amounts: number[]) =>
    amounts.map((amount, index) => ({
      id: `curse${index}`,
      changes: [{ key: "system.bonuses.twice", operation: "add", value: String(amount) }],
      statuses: [],
      rounds: null,
    }));
  const zap = means("Zap", { formula: "1", type: "electric" });
  const held = { conditions: { grappled: { source: "Orc" } } };

  describe.each([
    ["getting up", (play) => tryRising(play, "Ana")],
    ["breaking free", (play) => treat(play, "Ana", "Ana", "grappled")],
    ["resisting a condition", (play) => strike(play, "Ana", plainDamage(zap.damage.dice, "electric"), { taken: 1 })],
  ])("%s", (_name, step) => {
    test.each([
      [[], 3],
      [[1], 18],
      [[-1], 3],
      [[1, -1], 3],
      [[1, 1, -1], 18],
    ])("with effects that add %j keeps the %i", (amounts, kept) => {
      const notes = [];
      const cast = [fighter("Orc"), fighter("Ana", { effects: cursed(...amounts), vitals: held })];
      runStep(step(Play.of(ruleset, cast, { note: (_id, note) => notes.push(note) })), showing(3, 18, 5, 5));
      expect(notes[0].value).toBe(kept);
      expect(notes[0].roll.throws).toEqual(amounts.length % 2 ? [[3], [18]] : undefined);
    });
  });

  test("a dodge that was the creature's own better of two can be amended to one roll", () => {
    const notes = [];
    const cast = [fighter("Orc", { means: [means("Axe", { formula: "4" })] }), fighter("Ana", { effects: cursed(1) })];
    const first = Play.of(ruleset, cast, { note: (id, note) => notes.push({ ...note, about: Number(id === "Ana") }) });
    const faces = showing(10, 3, 18);
    const roll = (asked) => ({ ...faces(asked), formula: formulaOf(asked) });
    const played = attackWith(first, "Orc", "Ana", roll, { wanted: { defence: "dodge" } });
    const attack = amendedAttack(played, notes, { ...NO_AMENDMENT, side: "defence", target: 0, twice: "once" }, []);
    const step = playAgain(Play.of(ruleset, cast), attack, { progress: played.progress, scales: [] }, {});
    runStep(withKeptDice(step, attack.progress.kept), showing());
    expect([played, attack].map(({ progress }) => progress.fates[0].landing.hit)).toEqual([false, true]);
  });
});

test("an amended attack ends as one that was declared so, and rolls no die that it had", () => {
  const types = ["cutting", "piercing", "crushing", "electric", "burning", "blunt"];
  let changed = 0;
  for (let seed = 1; seed <= 400; seed++) {
    const chance = new Chance(seed);
    const rules = chance.pick(Object.values(RULESETS));
    const weapon = means("Axe", { formula: chance.pick(["1d8", "3d10+9"]), type: chance.pick(types) });
    const cast = [
      fighter("Orc", { ruleset: rules, means: [weapon] }),
      fighter("Ana", { ruleset: rules, scores: { constitution: 10 } }),
    ];
    const [side, add] = [chance.pick(["attack", "damage"]), chance.between(-9, 9)];
    const wanted = { defence: chance.pick(["dodge", "block", "none"]) };
    const byName = ({ name, dice, ...rest }) => {
      const own = new Chance(seed * 1000 + name.length + name.charCodeAt(1));
      const asked = { name, dice, ...rest };
      return { ...rollWith((faces) => own.between(1, faces), asked), formula: formulaOf(asked) };
    };

    const [notes, thrown] = [[], new Set()];
    const first = Play.of(rules, cast, { note: (id, note) => notes.push({ ...note, about: Number(id === "Ana") }) });
    const played = attackWith(first, "Orc", "Ana", (asked) => (thrown.add(asked.name), byName(asked)), { wanted });
    const onlyNew = (asked) => (expect(thrown, `seed ${seed}`).not.toContain(asked.name), byName(asked));
    const again = Play.of(rules, cast);
    const attack = amendedAttack(played, notes, { ...NO_AMENDMENT, side, target: 0, add }, []);
    const step = playAgain(again, attack, { progress: played.progress, scales: [] }, {});
    runStep(withKeptDice(step, attack.progress.kept), onlyNew);
    playOut(again, attack, byName, wanted);

    const declared = Play.of(rules, cast);
    attackWith(declared, "Orc", "Ana", byName, { wanted, [side]: { ticks: {}, situational: add } });
    expect(again.fighter("Ana").vitals, `seed ${seed}`).toEqual(declared.fighter("Ana").vitals);
    if (again.fighter("Ana").vitals.life.value !== first.fighter("Ana").vitals.life.value) changed++;
  }
  expect(changed).toBeGreaterThan(50);
});
