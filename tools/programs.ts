import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { Failure } from "./failure.ts";
import { readJson } from "./files.ts";
import { ROOT } from "./paths.ts";

const PACKAGES = {
  oxfmt: "oxfmt",
  oxlint: "oxlint",
  playwright: "@playwright/test",
  tsc: "typescript",
  vitest: "vitest",
};

export function runProgram(program: string, args: string[], label = program): void {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: "inherit" });
  if (status !== 0) throw new Failure(error ? `${label} could not be run: ${error.message}` : `${label} failed.`);
}

/** Runs a dependency's command through Node, which unlike the shims in .bin needs no shell on Windows. */
export function runTool(name: keyof typeof PACKAGES, args: string[]): void {
  const folder = join(ROOT, "node_modules", PACKAGES[name]);
  const { bin } = readJson(join(folder, "package.json")) as { bin: Record<typeof name, string> };
  runProgram(process.execPath, [join(folder, bin[name]), ...args], name);
}
