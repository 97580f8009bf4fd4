import runBrowser from "./test-browser.ts";

/** The whole matrix: every browser test in a real browser, on both generations, in both themes and languages. */
export default function run(args: string[]): Promise<void> {
  return runBrowser(["--project=v13", "--project=v14", ...args]);
}
