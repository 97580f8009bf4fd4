import { runBrowserTests } from "../browser-tests.ts";
import { build } from "../build/index.ts";

export default async function run(args: string[]): Promise<void> {
  delete process.env.FOUNDRY_URL;
  await build({ quick: true });
  runBrowserTests(args);
}
