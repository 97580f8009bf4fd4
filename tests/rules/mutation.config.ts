import { defineConfig } from "vitest/config";

// The rules and the engine keep no state, so their test files can share one worker.
export default defineConfig({
  cacheDir: ".cache/vite",
  test: { include: ["tests/{rules,fight}/*.test.ts"], isolate: false, testTimeout: 60_000 },
});
