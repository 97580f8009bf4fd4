/** One thread's share of a simulation. Each fight has its own seed, so it does not matter which thread plays it. */
import type { Fight } from "../../module/fight/fight.ts";
import { addTallies, tallyFights, type Tally, type Trial } from "../../module/fight/simulation/tally.ts";
import { Stances } from "../../module/fight/tactics/stance.ts";

export interface Job {
  fight: Fight;
  trial: Trial;
  /** How many fights the threads have taken between them. */
  taken: Int32Array;
}

const BATCH = 50;

/** Gives each string the one copy that V8 has of a property's name, so that ids are compared without being read. */
function intern(data: object, seen = new Set<object>()): void {
  seen.add(data);
  for (const [key, value] of Object.entries(data) as [string, unknown][]) {
    if (typeof value === "string") Reflect.set(data, key, Object.keys({ [value]: 0 })[0]);
    else if (typeof value === "object" && value !== null && !seen.has(value)) intern(value, seen);
  }
}

export function playShare({ fight, trial, taken }: Job): Tally {
  intern(fight);
  const stances = new Stances(fight.ruleset);
  let tally = tallyFights(fight, { ...trial, fights: 0 }, stances);
  for (let first; (first = Atomics.add(taken, 0, BATCH)) < trial.fights;) {
    const batch = { ...trial, fights: Math.min(BATCH, trial.fights - first), seed: trial.seed + first };
    tally = addTallies(tally, tallyFights(fight, batch, stances));
  }
  return tally;
}
