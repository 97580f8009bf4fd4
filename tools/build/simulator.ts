/** As one file the simulator loads in a fraction of the time, and runs without the cost that tsx adds to each closure. */
import { basename, join } from "node:path";
import { writeJson } from "../files.ts";
import { ROOT } from "../paths.ts";
import { PACK_SOURCES, whenChanged } from "./when-changed.ts";

/** One level below the root, as `ROOT` needs. */
const CACHE = join(ROOT, ".cache");

export const SIMULATOR = {
  script: join(CACHE, "simulate.mjs"),
  worker: join(CACHE, "simulate-worker.mjs"),
  packs: join(CACHE, "simulate.json"),
};

async function bundle(entry: string, file: string): Promise<void> {
  const { build } = await import("vite");
  const output = { entryFileNames: basename(file), codeSplitting: false };
  const treeshake = { moduleSideEffects: "no-external" as const };
  await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    ssr: { external: true },
    build: { ssr: entry, target: "node20", outDir: CACHE, emptyOutDir: false, rolldownOptions: { output, treeshake } },
  });
}

/** What it takes to make each part is imported only if that part is out of date. */
export async function buildSimulator(): Promise<void> {
  const { script, worker, packs } = SIMULATOR;
  await whenChanged(script, ["module", "preview", "tools"], () => bundle("tools/simulate/index.ts", script));
  await whenChanged(worker, ["module/rules", "module/fight", "tools/simulate"], () =>
    bundle("tools/simulate/worker.ts", worker),
  );
  await whenChanged(packs, [...PACK_SOURCES, "lang/en", "tools/simulate"], async () =>
    writeJson(packs, (await import("../simulate/packs.ts")).readPacks()),
  );
}
