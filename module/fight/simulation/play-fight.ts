import type { Fight } from "../fight.ts";
import type { Fighter } from "../fighter.ts";
import { Skirmish, type Setting } from "./skirmish.ts";

/** A fight that nobody has won after this many rounds is left unfinished. */
export const MOST_ROUNDS = 30;

export interface Ending {
  /** As the party sees it. Where the last of both sides fall together, it has lost. */
  outcome: "won" | "lost" | "unfinished";
  /** The rounds that were played, the last one included. */
  rounds: number;
  /** As they ended, in the order of their turns. */
  fighters: Fighter[];
}

type Terms = Setting & { mostRounds?: number };

/** Runs through the pauses of some work. */
export function toEnd<Result>(work: Generator<void, Result>): Result {
  for (;;) {
    const pause = work.next();
    if (pause.done) return pause.value;
  }
}

/** Plays a fight from where it stands until one side is all down. Nobody flees, and nobody harms the fallen on purpose. */
export function playFight(fight: Fight, setting: Terms): Ending {
  return toEnd(playByTurns(fight, setting));
}

/** The same, with a pause after each turn. */
export function* playByTurns(fight: Fight, setting: Terms): Generator<void, Ending> {
  const { mostRounds = MOST_ROUNDS } = setting;
  const skirmish = new Skirmish(fight, setting);
  const { combat, round: first, turn: begun } = fight.now ?? { combat: "simulated", round: 1, turn: -1 };
  if (!fight.now) skirmish.rollInitiative();
  const order = skirmish.seats.map(({ id }) => id);
  for (const id of order) skirmish.play.reach(id, { combat, round: first });

  const goesOn = () => skirmish.stands("party") && skirmish.stands("enemy");
  let rounds = 0;
  for (; rounds < mostRounds && goesOn(); rounds++) {
    const moment = { combat, round: first + rounds };
    for (let turn = rounds === 0 ? Math.max(0, begun) : 0; turn < order.length && goesOn(); turn++) {
      const id = order[turn] ?? "";
      if (rounds > 0 || turn !== begun) skirmish.beginTurn(id, moment);
      skirmish.finishTurn(id);
      yield;
    }
  }
  const outcome = goesOn() ? "unfinished" : skirmish.stands("party") ? "won" : "lost";
  return { outcome, rounds, fighters: order.map((id) => skirmish.play.fighter(id)) };
}
