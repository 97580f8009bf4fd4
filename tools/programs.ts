import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { openSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "./failure.ts";
import { readJson, readText, writeFile } from "./files.ts";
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

type Tool = keyof typeof PACKAGES;

/** A dependency's command is run through Node, which unlike the shims in .bin needs no shell on Windows. */
function scriptOf(name: Tool): string {
  const folder = join(ROOT, "node_modules", PACKAGES[name]);
  const { bin } = readJson(join(folder, "package.json")) as { bin: Record<Tool, string> };
  return join(folder, bin[name]);
}

export function runTool(name: Tool, args: string[]): void {
  runProgram(process.execPath, [scriptOf(name), ...args], name);
}

/** Starts a tool beside other work. What it prints is kept until it is waited for. */
export function startTool(name: Tool, args: string[]) {
  const log = join(ROOT, ".cache", `${name}.log`);
  writeFile(log, "");
  const output = openSync(log, "a");
  const child = spawn(process.execPath, [scriptOf(name), ...args], { cwd: ROOT, stdio: ["ignore", output, output] });
  const exit = once(child, "exit");
  return {
    stop: () => child.kill("SIGINT"),
    async finish(): Promise<void> {
      const [status] = await exit;
      console.log(readText(log));
      if (status !== 0) throw new Failure(`${name} failed.`);
    },
  };
}
