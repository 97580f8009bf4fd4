export default {
  testRunner: "vitest",
  plugins: ["@stryker-mutator/vitest-runner"],
  vitest: { configFile: "tests/rules/mutation.config.ts" },
  mutate: ["module/rules/*.ts", "module/fight/**/*.ts"],
  ignorePatterns: ["/*", "!/module", "!/tests", "!/package.json", "!/tsconfig*.json"],
  // Stryker reads a tsconfig through an API that TypeScript 7 lacks, so it is given none.
  tsconfigFile: "no-tsconfig.json",
  concurrency: 1,
  reporters: ["clear-text", "progress-append-only", "html", "json"],
  clearTextReporter: { reportTests: false, logTests: false },
  thresholds: { high: 98, low: 95, break: 95 },
};
