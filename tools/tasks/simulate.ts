import { tallyFights } from "../../module/fight/simulation/tally.ts";
import { setUp } from "../simulate/encounter.ts";
import { Library } from "../simulate/library.ts";
import { readOptions } from "../simulate/options.ts";
import { report } from "../simulate/report.ts";
import { openWorld } from "../simulate/world.ts";

export default async function run(args: string[]): Promise<void> {
  const library = new Library();
  const { encounter, trial } = readOptions(args, library);
  await openWorld();
  const fight = await setUp(encounter, library);
  console.log(report(fight, trial, tallyFights(fight, trial)));
}
