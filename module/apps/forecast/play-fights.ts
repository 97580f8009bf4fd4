/** Shares a forecast's fights among the hands, in batches. */
import type { Counts, Lineup } from "../../fight/forecast/lineup.ts";
import { addTallies, noTally, type Tally, type Trial } from "../../fight/simulation/tally.ts";
import { clamp, sum } from "../../rules/arithmetic.ts";
import { dismissHands, hireHands, keepHands, type Hand } from "./hands.ts";

/** A batch is sized to come back in about this long, which is how late a cancel is heeded. */
const BATCH_MS = 80;
/** Fights times combatants. A usual fight then has its first figure without waiting on a tab that is drawing the window. */
const FIRST_BATCH = 40;

export interface Watch {
  signal?: AbortSignal;
  /** Told the tally so far, after each batch. */
  onProgress?: (tally: Tally) => void;
}

async function share(lineup: Lineup, counts: Counts, trial: Trial, { signal, onProgress }: Watch): Promise<Tally> {
  const hands = hireHands();
  const firstSize = Math.ceil(FIRST_BATCH / Math.max(1, sum(counts)));
  let [tally, taken] = [noTally(), 0];
  const work = async (hand: Hand) => {
    for (let size = firstSize; taken < trial.fights && !signal?.aborted && hands.includes(hand);) {
      // The last batches are small, so that all hands end together.
      const fights = Math.min(size, Math.ceil((trial.fights - taken) / hands.length));
      const [seed, start] = [trial.seed + taken, performance.now()];
      taken += fights;
      const played = await hand.play({ ...trial, lineup, counts, fights, seed });
      tally = addTallies(tally, played);
      onProgress?.(tally);
      keepHands();
      size = clamp(Math.floor((fights * BATCH_MS) / (performance.now() - start)), 1, 4 * size);
    }
  };
  // A worker has its next batch waiting, so that it does not stand idle while the tab draws.
  await Promise.all([...hands, ...hands.filter(({ isWorker }) => isWorker)].map(work));
  return tally;
}

const jobs = new foundry.utils.Semaphore(1);

/** Each fight has its own seed, so the tally does not depend on who plays it. Aborted, it gives what has been played. */
export function playFights(lineup: Lineup, counts: Counts, trial: Trial, watch: Watch = {}): Promise<Tally> {
  return jobs.add(() =>
    share(lineup, counts, trial, watch).catch((error: unknown) => {
      // The others may be halfway through a batch, whose answer must not reach the next job.
      dismissHands();
      throw error;
    }),
  );
}
