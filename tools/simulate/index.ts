import { tallyFights } from "../../module/fight/simulation/tally.ts";
import { reportFailure } from "../failure.ts";
import { setUp } from "./encounter.ts";
import { Library, type Packs } from "./library.ts";
import { readOptions } from "./options.ts";
import { report } from "./report.ts";
import { openWorld } from "./world.ts";

export async function simulate(args: string[], packs: Packs): Promise<void> {
  try {
    const library = new Library(packs);
    const { encounter, trial } = readOptions(args, library);
    await openWorld();
    const fight = await setUp(encounter, library);
    console.log(report(fight, trial, tallyFights(fight, trial)));
  } catch (error) {
    // Here, since the bundle has a `Failure` class of its own.
    reportFailure(error);
  }
}
