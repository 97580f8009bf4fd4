import { keysOf, tableOf } from "../../rules/arithmetic.ts";
import { isDefeated } from "../../rules/conditions.ts";
import type { Fight } from "../fight.ts";
import { Stances } from "../tactics/stance.ts";
import { fortuneBy, Ledger, type Fortune } from "./ledger.ts";
import { playByTurns, toEnd } from "./play-fight.ts";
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
  /** Those in which one of the party fell, to get up again or not. */
  falls: number;
  /** By fighter. */
  fortunes: Record<string, Fortune>;
  /** The life that went to no foe's deed. */
  unclaimed: number;
}

export interface Trial {
  fights: number;
  /** Each fight takes the next. */
  seed: number;
  mostRounds?: number;
  /** Counts only how the fights end, which is quicker: no falls, fortunes or unclaimed life. */
  brief?: boolean;
}

export function noTally(): Tally {
  return { fights: 0, won: 0, unscathed: 0, unfinished: 0, lengths: [], falls: 0, fortunes: {}, unclaimed: 0 };
}

export function tallyFights(fight: Fight, trial: Trial, stances = new Stances(fight.ruleset)): Tally {
  return toEnd(tallyByTurns(fight, trial, stances));
}

/** The same, with a pause after each turn. */
export function* tallyByTurns(
  fight: Fight,
  { fights, seed, mostRounds, brief }: Trial,
  stances: Stances,
): Generator<void, Tally> {
  const party = new Set(fight.seats.filter(({ team }) => team === "party").map(({ id }) => id));
  const [tally, watcher] = [noTally(), brief ? undefined : new Ledger(fight)];
  for (let played = 0; played < fights; played++) {
    const die = seededDie(seed + played);
    const { outcome, rounds, fighters } = yield* playByTurns(fight, { die, stances, watcher, mostRounds });
    if (watcher?.close(outcome === "unfinished")) tally.falls++;
    while (tally.lengths.length <= rounds) tally.lengths.push(0);
    tally.lengths[rounds] = (tally.lengths[rounds] ?? 0) + 1;
    if (outcome === "unfinished") tally.unfinished++;
    if (outcome !== "won") continue;
    tally.won++;
    if (!fighters.some(({ id, vitals }) => party.has(id) && isDefeated(vitals.conditions))) tally.unscathed++;
  }
  return { ...tally, fights, ...(watcher && { fortunes: watcher.fortunes, unclaimed: watcher.unclaimed }) };
}

export function addTallies(a: Tally, b: Tally): Tally {
  const length = Math.max(a.lengths.length, b.lengths.length);
  return {
    fights: a.fights + b.fights,
    won: a.won + b.won,
    unscathed: a.unscathed + b.unscathed,
    unfinished: a.unfinished + b.unfinished,
    lengths: Array.from({ length }, (_, rounds) => (a.lengths[rounds] ?? 0) + (b.lengths[rounds] ?? 0)),
    falls: a.falls + b.falls,
    fortunes: tableOf(keysOf({ ...a.fortunes, ...b.fortunes }), (id) =>
      fortuneBy((measure) => (a.fortunes[id]?.[measure] ?? 0) + (b.fortunes[id]?.[measure] ?? 0)),
    ),
    unclaimed: a.unclaimed + b.unclaimed,
  };
}
