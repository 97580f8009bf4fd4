/** One thread's share of a simulation. Each fight has its own seed, so it does not matter which thread plays it. */
import type { Fight } from "../../module/fight/fight.ts";
import { intern } from "../../module/fight/simulation/intern.ts";
import { addTallies, noTally, tallyFights, type Tally, type Trial } from "../../module/fight/simulation/tally.ts";
import { Stances } from "../../module/fight/tactics/stance.ts";

export interface Job {
  fight: Fight;
  trial: Trial;
  /** How many fights the threads have taken between them. */
  taken: Int32Array;
}

const BATCH = 50;

export function playShare({ fight, trial, taken }: Job): Tally {
  intern(fight);
  const stances = new Stances(fight.ruleset);
  let tally = noTally();
  for (let first; (first = Atomics.add(taken, 0, BATCH)) < trial.fights;) {
    const batch = { ...trial, fights: Math.min(BATCH, trial.fights - first), seed: trial.seed + first };
    tally = addTallies(tally, tallyFights(fight, batch, stances));
  }
  return tally;
}
