import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "@playwright/test";
import { ROOT } from "../../tools/paths.ts";
import { figure, markdownTable, publish } from "./publish.ts";

/** The last commit whose simulator had rules of its own. */
const BEFORE = "f36f3e5";
/** A shared machine's speed changes from minute to minute, and not alike for one thread and for two. */
const ROUNDS = 7;
const REPORT_CPU = `data:text/javascript,process.on("exit", () => console.log(JSON.stringify(process.cpuUsage())))`;

/** The seconds that the whole command takes, on the clock and on all processors together. */
function timeCommand(cwd: string, ...options: string[]): [wall: number, processor: number] {
  const args = ["--import", REPORT_CPU, "tools/run.js", "simulate", ...options];
  const start = performance.now();
  const output = execFileSync(process.execPath, args, {
    cwd,
    encoding: "utf8",
    env: { ...process.env, NODE_OPTIONS: "" },
  });
  const { user, system } = JSON.parse(output.trim().split("\n").at(-1));
  return [(performance.now() - start) / 1000, (user + system) / 1e6];
}

test("10,000 fights at the mill", () => {
  const old = mkdtempSync(join(tmpdir(), "escala-before-"));
  try {
    const input = execFileSync("git", ["archive", BEFORE], { cwd: ROOT, maxBuffer: 2 ** 28 });
    execFileSync("tar", ["-x"], { cwd: old, input });
    symlinkSync(join(ROOT, "node_modules"), join(old, "node_modules"), "junction");
    // The first run of each compiles its TypeScript.
    for (const checkout of [old, ROOT]) timeCommand(checkout, "--fights", "1");
    const rounds = Array.from({ length: ROUNDS }, () => [
      timeCommand(ROOT),
      timeCommand(old),
      timeCommand(ROOT, "--threads", "1"),
    ]);
    const [all, before, one] = [0, 1, 2].map(
      (way) => rounds.map((round) => round[way]).toSorted(([a], [b]) => a - b)[(ROUNDS - 1) / 2],
    );
    const row = (name: string, times: number[]) => [
      name,
      ...times.flatMap((time, index) => [time, `×${figure(before[index] / time)}`]),
    ];
    const rows = [row(BEFORE, before), row("Now", all), row("Now, `--threads 1`", one)];
    const table = markdownTable(
      ["10,000 fights at the mill", "Elapsed, s", "Quicker", "Processor time, s", "Quicker"],
      rows,
    );
    const gains = rounds.map(([[now], [then]]) => then / now);
    const [least, most] = [Math.min(...gains), Math.max(...gains)].map((gain) => figure(gain));
    publish("simulate", `${table}\n\nRound by round, it was ${least} to ${most} times quicker by the clock.`);
  } finally {
    rmSync(old, { recursive: true });
  }
});
