import { defineConfig } from "vitest/config";

/** These build a whole checkout or open a world in a process of their own, so they are left to `npm run test:full`. */
const SLOWEST = ["tests/tools/{start,release,simulate}.test.ts", "tests/simulator/**"];

function projects(full: boolean) {
  const project = (name: string, folders: string, isolate: boolean) => ({
    extends: true as const,
    test: {
      name,
      include: [`tests/${folders}/**/*.test.ts`],
      exclude: full ? [] : SLOWEST,
      env: { ESCALA_FULL: full ? "1" : "" },
      isolate,
    },
  });
  // Files that leave nothing behind share a worker, so the rules are loaded, and the system is bundled, only once in it.
  return [
    project("headless", "headless", false),
    project("pure", "{rules,fight,unit}", false),
    project("isolated", "!(headless|rules|fight|unit)", true),
  ];
}

export default defineConfig(({ mode }) => ({
  cacheDir: ".cache/vite",
  test: {
    ...(mode === "install" ? { include: ["tests/install/*.check.ts"] } : { projects: projects(mode === "full") }),
    // Tabs make much short-lived garbage, which a larger young generation collects far less often.
    execArgv: ["--max-semi-space-size=64"],
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 180_000,
  },
}));
