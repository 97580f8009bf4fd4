import { join } from "node:path";
import { readJson, readText, writeFile } from "../files.ts";
import { ROOT } from "../paths.ts";
import { runProgram } from "../programs.ts";

/** Run by `npm version`, so that the manifest changes in the same commit as package.json. */
export default function run(): void {
  const { version } = readJson(join(ROOT, "package.json")) as { version: string };
  const manifest = join(ROOT, "system.json");
  writeFile(manifest, readText(manifest).replace(/"version": "[^"]*"/, `"version": "${version}"`));
  runProgram("git", ["add", "system.json"]);
}
