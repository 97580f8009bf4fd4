import { startBrowserTests } from "../browser-tests.ts";
import { build } from "../build/index.ts";
import { runTool } from "../programs.ts";
import checkTypes from "./types.ts";

async function step(name: string, work: () => void | Promise<void>): Promise<void> {
  console.log(`\n── ${name}`);
  await work();
}

/** The browser tests take longest, so the rest is done while they run. */
export default async function run(): Promise<void> {
  delete process.env.FOUNDRY_URL;
  await step("Build", () => build());
  const browser = startBrowserTests(["--project=quick", "--project=quick-v13"]);
  try {
    await step("Format", () => runTool("oxfmt", ["--check"]));
    await step("Lint", () => runTool("oxlint", []));
    await step("Types", () => checkTypes([]));
    await step("Unit tests", () => runTool("vitest", ["run", "--maxWorkers=50%"]));
    await step("Browser tests", () => browser.finish());
  } finally {
    browser.stop();
  }
  console.log("\nEverything passed.");
}
