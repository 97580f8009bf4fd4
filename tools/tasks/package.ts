import { join } from "node:path";
import { parseArgs } from "node:util";
import { build } from "../build/index.ts";
import { DIST, ROOT } from "../paths.ts";
import { publicationFrom, writeRelease } from "../release.ts";

export default async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { repository: { type: "string" }, tag: { type: "string" } } });
  const publication = { ...publicationFrom(process.env), ...values };
  await build();
  writeRelease(DIST, join(ROOT, "release"), publication);
  console.log("Wrote release/escala.zip and release/system.json.");
  if (!publication.repository) console.log("No repository was named, so the manifest has no download address.");
}
