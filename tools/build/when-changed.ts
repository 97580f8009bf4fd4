import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { listFiles, readText, writeFile } from "../files.ts";
import { LIB, ROOT } from "../paths.ts";

export const PACK_SOURCES = [
  "packs",
  "assets",
  "module/rules",
  "lang/en/terms.json",
  "lang/pt-BR/terms.json",
  "system.json",
  "tools/packs",
  "tools/build",
];

export const remove = (path: string) => rmSync(path, { recursive: true, force: true });

export function filesIn(source: string): string[] {
  const isFile = statSync(join(ROOT, source), { throwIfNoEntry: false })?.isFile();
  return isFile ? [source] : listFiles(join(ROOT, source)).map((file) => `${source}/${file}`);
}

/** Makes `output` unless it was last made from the very same sources. */
export async function whenChanged(output: string, sources: string[], make: () => unknown): Promise<void> {
  const hash = createHash("sha256");
  for (const file of [...sources, "package-lock.json"].flatMap(filesIn)) {
    hash.update(file).update(readFileSync(join(ROOT, file)));
  }
  const digest = hash.digest("hex");
  const stamp = join(LIB, ".stamps", output.slice(ROOT.length).replaceAll(/\W/g, "_"));
  if (existsSync(output) && existsSync(stamp) && readText(stamp) === digest) return;

  remove(stamp);
  remove(output);
  await make();
  writeFile(stamp, digest);
}
