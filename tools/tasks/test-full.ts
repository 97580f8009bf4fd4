import { runTool } from "../programs.ts";
import runBrowser from "./test-browser.ts";

/** The whole matrix: every test in each of its variants, and every browser test in a real browser. */
export default function run(): Promise<void> {
  runTool("vitest", ["run", "--mode", "full"]);
  return runBrowser(["--project=v13", "--project=v14"]);
}
