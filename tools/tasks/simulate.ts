import { pathToFileURL } from "node:url";
import { buildSimulator, SIMULATOR } from "../build/simulator.ts";
import { readJson } from "../files.ts";
import type { Packs } from "../simulate/library.ts";

export default async function run(args: string[], stopCompiling: () => Promise<void>): Promise<void> {
  await buildSimulator();
  // tsx would take over half a second to compile the bundle again.
  await stopCompiling();
  const { simulate } = (await import(pathToFileURL(SIMULATOR.script).href)) as typeof import("../simulate/index.ts");
  await simulate(args, readJson(SIMULATOR.packs) as Packs, SIMULATOR.worker);
}
