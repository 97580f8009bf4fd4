import { once } from "node:events";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import type { Fight } from "../../module/fight/fight.ts";
import { addTallies, type Tally, type Trial } from "../../module/fight/simulation/tally.ts";

/** `script` is `worker.ts`, bundled. This thread only waits: the engine runs slower beside the documents that it set up. */
export async function tallyOnThreads(fight: Fight, trial: Trial, threads: number, script: string): Promise<Tally> {
  // With its usual inlining and loop peeling V8 takes twice as long to compile the engine, in each thread, and it runs no quicker.
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=100 --no-turbo-loop-peeling");
  const job = { fight, trial, taken: new Int32Array(new SharedArrayBuffer(4)) };
  const options = { workerData: job, resourceLimits: { maxYoungGenerationSizeMb: 96 } };
  const shares = await Promise.all(Array.from({ length: threads }, () => once(new Worker(script, options), "message")));
  return shares.map(([share]) => share as Tally).reduce(addTallies);
}
