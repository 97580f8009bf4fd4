import { runBrowserTests } from "../browser-tests.ts";
import { build } from "../build/index.ts";
import { runTool } from "../programs.ts";

/** With `--write`, the figures replace those in docs/performance.md. Other arguments go to Playwright. */
export default async function run(args: string[]): Promise<void> {
  delete process.env.FOUNDRY_URL;
  const writes = args.includes("--write");
  if (writes) process.env.ESCALA_BENCH_WRITE = "1";
  await build({ quick: true });
  runBrowserTests(["--config", "tests/bench/playwright.config.ts", ...args.filter((arg) => arg !== "--write")]);
  if (writes) runTool("oxfmt", ["docs/performance.md"]);
}
