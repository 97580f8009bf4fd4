import runBrowser from "./test-browser.ts";

/** Takes the pictures in docs/images, on the preview. */
export default function run(args: string[]): Promise<void> {
  return runBrowser(["--config", "tests/screenshots", ...args]);
}
