import { defineConfig } from "vitest/config";

export default defineConfig(({ mode }) => ({
  cacheDir: ".cache/vite",
  test: {
    include: [mode === "install" ? "tests/install/*.check.ts" : "tests/**/*.test.ts"],
    testTimeout: 60_000,
    hookTimeout: 180_000,
  },
}));
