import { reportFailure } from "../failure.ts";
import { setUp } from "./encounter.ts";
import { Library, type Packs } from "./library.ts";
import { readOptions } from "./options.ts";
import { report } from "./report.ts";
import { tallyOnThreads } from "./threads.ts";
import { openWorld } from "./world.ts";

export async function simulate(args: string[], packs: Packs, workerScript: string): Promise<void> {
  try {
    const library = new Library(packs);
    const { encounter, trial, threads } = readOptions(args, library);
    await openWorld(packs.english);
    const fight = await setUp(encounter, library);
    console.log(report(fight, trial, await tallyOnThreads(fight, { ...trial, brief: true }, threads, workerScript)));
  } catch (error) {
    // Here, since the bundle has a `Failure` class of its own.
    reportFailure(error);
  }
}
