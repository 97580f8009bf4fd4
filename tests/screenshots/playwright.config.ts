import { defineConfig } from "@playwright/test";
import browserTests from "../../playwright.config.ts";

export default defineConfig({
  ...browserTests,
  testDir: ".",
  outputDir: "../../test-results",
  globalSetup: "../browser/support/global-setup.ts",
  projects: [{ name: "v14", use: { generation: 14, sample: true } }],
});
