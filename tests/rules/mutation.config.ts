import { defineConfig } from "vitest/config";

// The rules keep no state, so their test files can share one worker.
export default defineConfig({
  cacheDir: ".cache/vite",
  test: { include: ["tests/rules/*.test.ts"], isolate: false, testTimeout: 60_000 },
});
