import { defineConfig } from "@playwright/test";
import base from "../../playwright.config.ts";

export default defineConfig({
  globalSetup: "../browser/support/global-setup.ts",
  testMatch: "*.bench.ts",
  outputDir: "../../test-results",
  workers: 1,
  timeout: 600_000,
  reporter: "list",
  use: base.use,
});
