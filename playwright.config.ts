import { defineConfig } from "@playwright/test";
import type { TableOptions } from "./tests/browser/support/table.ts";
import { findBrowser } from "./tools/find-browser.ts";

const licensed = Boolean(process.env.FOUNDRY_URL);
/** In CI, one lost race in the whole matrix does not refuse a change. The report names that test as flaky. */
const retries = process.env.CI ? 1 : 0;

/**
 * Chromium renders its own address bar for each window, which costs more than loading the game. The flag replaces
 * Playwright's list, so the second line repeats what keeps a test steady and off the network.
 */
const UNWANTED = [
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI",
  "PaintHolding,DestroyProfileOnBrowserClose,HttpsUpgrades,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch",
];

// Tabs in Node make much short-lived garbage, which a larger young generation collects far less often.
process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ""} --max-semi-space-size=64`;

export default defineConfig<TableOptions>({
  testDir: "tests/browser",
  globalSetup: "./tests/browser/support/global-setup.ts",
  forbidOnly: true,
  fullyParallel: true,
  // A licensed server has one world for all tests. A third worker would slow the other two as much as it gave.
  workers: licensed ? 1 : 2,
  timeout: licensed ? 180_000 : 60_000,
  expect: { timeout: 10_000 },
  reporter: process.env.CI ? "dot" : "list",
  use: {
    launchOptions: { executablePath: findBrowser(), args: [`--disable-features=${UNWANTED.join()}`] },
    actionTimeout: 15_000,
  },
  projects: licensed
    ? [{ name: "foundry", testIgnore: "**/browser/preview/**" }]
    : [
        // `npm test` runs these two: all but those marked @full, and again on v13 where the generations differ.
        { name: "quick", use: { generation: 14, quick: true }, grepInvert: /\(en, dark\)|@full/ },
        {
          name: "quick-v13",
          use: { generation: 13, quick: true },
          grep: /@v13/,
          grepInvert: /@full/,
          workers: 1,
        },
        { name: "v13", use: { generation: 13 }, retries },
        { name: "v14", use: { generation: 14 }, retries },
      ],
});
