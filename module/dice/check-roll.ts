import type { Rolled } from "../fight/dice.ts";
import { checkFormula, type Check } from "../rules/checks.ts";
import { rollKeeping, summarise } from "./rolled.ts";

/** A check's die and everything added to it. */
export class CheckRoll extends Roll {
  static of(check: Check): CheckRoll {
    return new CheckRoll(checkFormula(check));
  }

  /** The face that counts: the higher one, when two dice are rolled. */
  get natural(): number {
    return this.dice[0]?.total ?? 0;
  }
}

/** Rolls a check with this user's own dice. One that is rolled twice has two rolls, the one that counts first. */
export async function rollHere(check: Check, { blind = false }): Promise<{ rolled: Rolled; rolls: CheckRoll[] }> {
  const rolls: CheckRoll[] = [];
  const rolled = await rollKeeping(check.twice, async () => {
    const roll = CheckRoll.of(check);
    rolls.push(roll);
    return summarise(await roll.evaluate({ allowInteractive: !blind }));
  });
  return { rolled, rolls: rolls[0]?.total === rolled.total ? rolls : rolls.toReversed() };
}
