import { pathToFileURL } from "node:url";
import { buildSimulator, SIMULATOR } from "../build/simulator.ts";
import { readJson } from "../files.ts";
import type { Packs } from "../simulate/library.ts";

export default async function run(args: string[]): Promise<void> {
  await buildSimulator();
  const { simulate } = (await import(pathToFileURL(SIMULATOR.script).href)) as typeof import("../simulate/index.ts");
  await simulate(args, readJson(SIMULATOR.packs) as Packs, SIMULATOR.worker);
}
