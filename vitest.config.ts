import { defineConfig } from "vitest/config";

const project = (name: string, folders: string, isolate: boolean) => ({
  extends: true as const,
  test: { name, include: [`tests/${folders}/**/*.test.ts`], isolate },
});

/** Files that leave nothing behind share a worker, so the rules are loaded, and the system is bundled, only once in it. */
const PROJECTS = [
  project("headless", "headless", false),
  project("pure", "{rules,fight,unit}", false),
  project("isolated", "!(headless|rules|fight|unit)", true),
];

export default defineConfig(({ mode }) => ({
  cacheDir: ".cache/vite",
  test: {
    ...(mode === "install" ? { include: ["tests/install/*.check.ts"] } : { projects: PROJECTS }),
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 180_000,
  },
}));
