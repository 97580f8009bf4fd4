import { expect, test } from "vitest";
import { SeededDice } from "../../tools/simulate/dice.ts";
import { pathOf, routes } from "../../tools/simulate/field.ts";
import { playFight } from "../../tools/simulate/fight.ts";
import { simulate, starterEncounter } from "../../tools/simulate/index.ts";
import run from "../../tools/tasks/simulate.ts";

const encounter = starterEncounter();

test("the party wins the starter fight about four times in five, in five to seven rounds", { timeout: 120_000 }, () => {
  const { won, meanRounds } = simulate(encounter, { fights: 500, seed: 1 });
  expect(Math.abs(won - 0.8)).toBeLessThan(0.05);
  expect(Math.abs(meanRounds - 6)).toBeLessThan(1);
});

test("a seed always gives the same fight, and another seed another", () => {
  const first = playFight(encounter, 7);
  expect(playFight(encounter, 8)).not.toEqual(first);
  expect(playFight(encounter, 7)).toEqual(first);
});

test("the dice are fair", () => {
  const dice = new SeededDice(1);
  const seen = Array.from({ length: 20 }, () => 0);
  for (let roll = 0; roll < 20_000; roll++) seen[dice.die(20) - 1]++;
  // With 19 degrees of freedom, fair dice pass 43.8 once in a thousand.
  expect(seen.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(43.8);
});

test("a walk pays double for mud, and those on the balcony stay there", () => {
  const named = (wanted: string) => encounter.fighters.find(({ name }) => name === wanted);
  const intoMud = routes(named("Iara"), 6, encounter).find(({ x, y }) => x === 8 && y === 8);
  expect([intoMud.cost, pathOf(intoMud).length]).toEqual([6, 4]);
  expect(routes(named("Goblin lookout"), 6, encounter)).toHaveLength(1);
});

test.each(["0", "1.5", "many"])("%s fights are refused", (fights) => {
  expect(() => run(["--fights", fights])).toThrow(/whole number/);
});
