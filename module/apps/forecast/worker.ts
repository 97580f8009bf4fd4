import type { Fight } from "../../fight/fight.ts";
/**
 * Plays the forecast's fights. The build gives this file a fixed name, so that a worker can start from it; the tab
 * imports it only where none can. It must import nothing that needs Foundry or the page.
 */
import { fightWith, type Counts, type Lineup } from "../../fight/forecast/lineup.ts";
import { Play } from "../../fight/play.ts";
import { intern } from "../../fight/simulation/intern.ts";
import { toEnd } from "../../fight/simulation/play-fight.ts";
import { tallyByTurns, type Tally, type Trial } from "../../fight/simulation/tally.ts";
import { layGroundwork } from "../../fight/tactics/groundwork.ts";
import { Stances } from "../../fight/tactics/stance.ts";

/** Some playings of one fight. The lineup is left out where it is that of the batch before. */
export interface Batch extends Trial {
  lineup?: Lineup;
  counts: Counts;
}

/** Odds and routes are kept by these objects, so each lasts as long as it holds. */
let kept: { lineup: Lineup; stances: Stances; counts?: string; fight?: Fight } | undefined;

/** It pauses after each turn. A fight's first turns are long, so `gently` does their slow part beforehand, in pieces. */
export function* playBatch({ lineup, counts, ...trial }: Batch, { gently = false } = {}): Generator<void, Tally> {
  if (lineup && lineup !== kept?.lineup) kept = { lineup, stances: new Stances(lineup.fight.ruleset) };
  if (!kept) throw new Error("The first batch must bring its lineup");
  const { stances } = kept;
  if (!kept.fight || kept.counts !== counts.join()) {
    const { ruleset, fighters, field, seats } = (kept.fight = fightWith(kept.lineup, counts));
    kept.counts = counts.join();
    const situation = { play: Play.of(ruleset, fighters), field, seats, stances };
    for (const { id } of gently ? seats : []) yield* layGroundwork(situation, id);
  }
  return yield* tallyByTurns(kept.fight, trial, stances);
}

if (typeof document === "undefined") {
  addEventListener("message", ({ data }: MessageEvent<Batch>) => {
    intern(data);
    postMessage(toEnd(playBatch(data)));
  });
}
