import { runBrowserTests } from "../browser-tests.ts";
import { build } from "../build/index.ts";
import { runTool } from "../programs.ts";
import checkTypes from "./types.ts";

export default async function run(): Promise<void> {
  delete process.env.FOUNDRY_URL;
  const steps = {
    Build: () => build(),
    Lint: () => runTool("oxlint", []),
    Format: () => runTool("oxfmt", ["--check"]),
    Types: () => checkTypes([]),
    "Unit tests": () => runTool("vitest", ["run"]),
    "Browser tests": () => runBrowserTests(["--project=quick", "--project=quick-v13"]),
  };
  for (const [name, step] of Object.entries(steps)) {
    console.log(`\n── ${name}`);
    await step();
  }
  console.log("\nEverything passed.");
}
