import { runBrowserTests } from "../browser-tests.ts";
import { Failure } from "../failure.ts";

const NEEDS = `These tests run against your own licensed Foundry, v13 or v14. They need:
  1. Escala installed there: npm start -- --foundry <program folder> --data <user data folder>
  2. a launched world of this system that you can throw away, because the tests change and delete its contents
  3. its address: FOUNDRY_URL=http://localhost:30000 npm run test:foundry`;

export default function run(args: string[]): void {
  if (!/^https?:\/\/./.test(process.env.FOUNDRY_URL ?? "")) throw new Failure(NEEDS);
  runBrowserTests(args);
}
