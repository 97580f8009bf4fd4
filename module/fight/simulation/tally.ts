import { isDefeated } from "../../rules/conditions.ts";
import type { Fight } from "../fight.ts";
import { Stances } from "../tactics/stance.ts";
import { playFight } from "./play-fight.ts";
import { seededDie } from "./seeded-dice.ts";

/** Counts of fights, so that the tallies of several runs add up. */
export interface Tally {
  fights: number;
  won: number;
  /** Won with none of the party down at the end. */
  unscathed: number;
  unfinished: number;
  /** By their number of rounds. */
  lengths: number[];
}

export interface Trial {
  fights: number;
  /** Each fight takes the next. */
  seed: number;
  mostRounds?: number;
}

export function tallyFights(
  fight: Fight,
  { fights, seed, mostRounds }: Trial,
  stances = new Stances(fight.ruleset),
): Tally {
  const party = new Set(fight.seats.filter(({ team }) => team === "party").map(({ id }) => id));
  const tally: Tally = { fights, won: 0, unscathed: 0, unfinished: 0, lengths: [] };
  for (let played = 0; played < fights; played++) {
    const { outcome, rounds, fighters } = playFight(fight, { die: seededDie(seed + played), stances, mostRounds });
    while (tally.lengths.length <= rounds) tally.lengths.push(0);
    tally.lengths[rounds] = (tally.lengths[rounds] ?? 0) + 1;
    if (outcome === "unfinished") tally.unfinished++;
    if (outcome !== "won") continue;
    tally.won++;
    if (!fighters.some(({ id, vitals }) => party.has(id) && isDefeated(vitals.conditions))) tally.unscathed++;
  }
  return tally;
}

export function addTallies(a: Tally, b: Tally): Tally {
  const length = Math.max(a.lengths.length, b.lengths.length);
  return {
    fights: a.fights + b.fights,
    won: a.won + b.won,
    unscathed: a.unscathed + b.unscathed,
    unfinished: a.unfinished + b.unfinished,
    lengths: Array.from({ length }, (_, rounds) => (a.lengths[rounds] ?? 0) + (b.lengths[rounds] ?? 0)),
  };
}
