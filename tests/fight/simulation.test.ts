import { expect, test } from "vitest";
import { playFight } from "../../module/fight/simulation/play-fight.ts";
import { seededDie } from "../../module/fight/simulation/seeded-dice.ts";
import { tallyFights } from "../../module/fight/simulation/tally.ts";
import { Stances } from "../../module/fight/tactics/stance.ts";
import { RULESETS } from "../../module/rules/index.ts";
import { means } from "./fighters.ts";
import { aFight, boon, bow, sword } from "./fights.ts";

const duel = (ana = {}, orc = {}, setting = {}) =>
  aFight({ Ana: { at: [5, 5], ...ana }, orc: { at: [6, 5], ...orc } }, setting);

test("the dice are fair", () => {
  const die = seededDie(1);
  const seen = Array.from({ length: 20 }, () => 0);
  for (let roll = 0; roll < 20_000; roll++) seen[die(20) - 1]++;
  // With 19 degrees of freedom, fair dice pass 43.8 once in a thousand.
  expect(seen.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(43.8);
});

test("a fight that nobody can win is left unfinished at the stated round", () => {
  const fight = duel({ elevation: 9 });
  expect(playFight(fight, { die: seededDie(1) })).toMatchObject({ outcome: "unfinished", rounds: 30 });
  expect(tallyFights(fight, { fights: 3, seed: 1, mostRounds: 2 })).toMatchObject({
    won: 0,
    unfinished: 3,
    lengths: [0, 0, 3],
  });
});

test("a fight that has begun goes on from its turn, which does not tick again", () => {
  const bleeding = { means: [], conditions: { bleeding: { amount: 2 } } };
  const fight = { ...duel(bleeding, bleeding, {}), now: { combat: "fight", round: 1, turn: 1 } };
  const turns = [];
  const watcher = { turnEnded: (id, { play }) => turns.push([id, play.fighter(id).vitals.turn.round]) };
  playFight(fight, { die: seededDie(1), watcher, mostRounds: 2 });
  expect(turns).toEqual([
    ["orc", 1],
    ["Ana", 2],
    ["orc", 2],
  ]);
  const [, orc] = playFight(fight, { die: seededDie(1), mostRounds: 1 }).fighters;
  expect(orc.vitals.life.value).toBe(20);
});

test("an ambusher can be fought once it has attacked", () => {
  const { won, unfinished } = tallyFights(duel({}, { hidden: true, life: 3 }), { fights: 20, seed: 1 });
  expect([won > 15, unfinished]).toEqual([true, 0]);
});

test.each([
  ["ask", true],
  ["dodge", false],
])("one whose defence is %s spends a reaction that pays: %s", (defence, spends) => {
  const reaction = { step: "dodge", benefit: "negate", amount: 0 };
  const bubble = means(
    "bubble",
    {},
    { kind: "spell", damage: null, action: "reaction", reaction, cost: { pool: "mana", amount: 1 } },
  );
  const fight = duel({ defence, means: [bubble] }, { means: [means("axe", { formula: "2d6+4" })] });
  const [ana] = playFight(fight, { die: seededDie(1), mostRounds: 2 }).fighters.filter(({ id }) => id === "Ana");
  expect(ana.vitals.mana.value < ana.vitals.mana.max).toBe(spends);
});

test.each(Object.keys(RULESETS))("under %s, a fight does not depend on those that were played before it", (key) => {
  const ruleset = RULESETS[key];
  const rage = boon("rage", { changes: [["system.bonuses.damage", "6"]], cost: { pool: "energy", amount: 3 } });
  const fight = duel({ defence: "ask", means: [sword, rage] }, { means: [sword, bow, rage] }, { ruleset });
  const stances = new Stances(ruleset);
  for (let seed = 1; seed <= 15; seed++)
    expect(playFight(fight, { die: seededDie(seed), stances })).toEqual(playFight(fight, { die: seededDie(seed) }));
});
