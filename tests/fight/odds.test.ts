import { expect, test } from "vitest";
import { answersFor, oddsOf } from "../../module/fight/attack/answers.ts";
import { declareAttack } from "../../module/fight/attack/declare.ts";
import { AttackOnTarget } from "../../module/fight/attack/on-target.ts";
import { Play } from "../../module/fight/play.ts";
import { RULESETS } from "../../module/rules/index.ts";
import { belonging, fighter, means, playOut, target } from "./fighters.ts";

/** Beyond this many dice, a run of 1s is too rare to change the twelfth decimal. */
const LONGEST_RUN = 16;

/** The chance of each sum of a throw's dice, counted face by face and with none of the rules' own arithmetic. */
function sumsOf({ dice, twist }): [sum: number, chance: number][] {
  let sums = new Map([[0, 1]]);
  for (const { count, faces } of dice.terms) {
    const die = Array.from({ length: twist === "x1" ? LONGEST_RUN : 1 }, (_, ones) =>
      Array.from({ length: faces }, (_, face) => [ones + face + 1, faces ** -(ones + 1)]).slice(Number(twist === "x1")),
    ).flat();
    for (let rolled = 0; rolled < count; rolled++) {
      const next = new Map();
      for (const [sum, chance] of sums) {
        for (const [face, share] of die) {
          const total = twist === "kh" ? Math.max(sum, face) : sum + face;
          next.set(total, (next.get(total) ?? 0) + chance * share);
        }
      }
      sums = next;
    }
  }
  return [...sums];
}

/** Runs something once for every way that its dice can fall, and gives each result with its chance. */
function* everyWay(run) {
  const turns: { sums: [number, number][]; at: number }[] = [];
  do {
    let [asked, chance] = [0, 1];
    const result = run((thrown) => {
      const { sums, at } = (turns[asked++] ??= { sums: sumsOf(thrown), at: 0 });
      const [sum, share] = sums[at];
      chance *= share;
      return { formula: "", faces: [sum], total: sum + thrown.dice.bonus };
    });
    yield [result, chance];
    while (turns.length > 0 && ++turns.at(-1).at === turns.at(-1).sums.length) turns.pop();
  } while (turns.length > 0);
}

const reacting = (benefit: string) =>
  means(
    "Reaction",
    {},
    { kind: "power", action: "reaction", damage: null, reaction: { step: "dodge", benefit, amount: 3 } },
  );

const CASES = [
  { name: "a dodge, with criticals and fumbles", defence: "dodge", damage: { formula: "2d6+1" } },
  { name: "a block", defence: "block", damage: { formula: "2d6" } },
  {
    name: "a block of a blow aimed at the head",
    defence: "block",
    damage: { formula: "3d4", type: "piercing" },
    location: "head",
  },
  { name: "no defence, with passive resistance", defence: "none", damage: { formula: "2d12+16" } },
  {
    name: "a dodged explosion, which a near miss halves",
    defence: "dodge",
    damage: { formula: "2d4+4", type: "explosion" },
    nearMiss: "half",
  },
  {
    name: "an explosion on one covered in fuel",
    defence: "none",
    damage: { formula: "2d6", type: "explosion" },
    conditions: { fuel: {} },
  },
  { name: "fire on the wet", defence: "none", damage: { formula: "2d6", type: "burning" }, conditions: { wet: {} } },
  { name: "a dodge with a reaction's bonus", defence: "dodge", damage: { formula: "1d6" }, benefit: "bonus" },
  {
    name: "a dodge with a reaction's protection",
    defence: "dodge",
    damage: { formula: "1d12" },
    benefit: "protection",
  },
  { name: "a dodge with tier dice", rules: "numbers", defence: "dodge", damage: { formula: "2d6" } },
  { name: "the top tier's two dice", rules: "numbers", defence: "dodge", damage: { formula: "1d6" }, skill: 25 },
  { name: "resisting", rules: "battle", defence: "resist", damage: { formula: "2d6+6" } },
];

test.each(CASES)("the odds are what every fall of the dice comes to: $name", (given) => {
  const { rules = "complete", defence, damage, location, nearMiss = "", conditions = {}, benefit, skill = 8 } = given;
  const ruleset = RULESETS[rules];
  const fighters = [
    fighter("Orc", { ruleset, scores: { dexterity: skill }, means: [means("Axe", damage)] }),
    fighter("Ana", {
      ruleset,
      scores: { agility: skill - 3, constitution: 9 },
      sheet: { life: { max: 1000 } },
      vitals: { conditions },
      stock: [belonging("Mail", { protection: 2, blockBonus: 1 })],
      means: benefit ? [reacting(benefit)] : [],
    }),
  ];
  const wanted = { defence, reaction: benefit ? "Reaction" : "" };
  function begin() {
    const play = Play.of(ruleset, fighters);
    return [play, declareAttack(play, "Orc", fighters[0].means[0], [target("Ana", { nearMiss })], { location })];
  }

  const counted = { hit: 0, damage: 0, all: 0 };
  const ways = everyWay((roll) => {
    const [play, attack] = begin();
    playOut(play, attack, roll, wanted);
    return { hit: attack.progress.fates[0].landing.hit, lost: 1000 - play.fighter("Ana").vitals.life.value };
  });
  for (const [{ hit, lost }, chance] of ways) {
    counted.hit += chance * Number(hit);
    counted.damage += chance * lost;
    counted.all += chance;
  }

  const [on] = AttackOnTarget.all(...begin());
  const answer = answersFor(on).find((one) => one.defence === defence && one.reaction === wanted.reaction);
  const odds = oddsOf(on, answer);
  expect(counted).toEqual({
    hit: expect.closeTo(odds.hit, 9),
    damage: expect.closeTo(odds.damage, 9),
    all: expect.closeTo(1, 9),
  });
});
