import { once } from "node:events";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import type { Fight } from "../../module/fight/fight.ts";
import { addTallies, type Tally, type Trial } from "../../module/fight/simulation/tally.ts";
import { playShare } from "./share.ts";

/** `script` is `worker.ts`, bundled. This thread plays too. */
export async function tallyOnThreads(fight: Fight, trial: Trial, threads: number, script: string): Promise<Tally> {
  // With its usual inlining V8 takes twice as long to compile the engine, in each thread, and it runs no quicker.
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=200");
  const job = { fight, trial, taken: new Int32Array(new SharedArrayBuffer(4)) };
  const others = Array.from({ length: threads - 1 }, () => once(new Worker(script, { workerData: job }), "message"));
  const own = playShare(job);
  return (await Promise.all(others)).reduce((all, [share]) => addTallies(all, share as Tally), own);
}
