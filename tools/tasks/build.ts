import { parseArgs } from "node:util";
import { build } from "../build/index.ts";

export default async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { quick: { type: "boolean" } } });
  await build(values);
  // Standard output stays clean for `npm pack --json`, which runs this task.
  console.error("Built the system in dist/.");
}
