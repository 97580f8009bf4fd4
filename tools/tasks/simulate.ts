import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PACK_SOURCES, whenChanged } from "../build/when-changed.ts";
import { readJson, writeJson } from "../files.ts";
import { ROOT } from "../paths.ts";
import type { Packs } from "../simulate/library.ts";

/** One level below the root, as `ROOT` needs. */
const CACHE = join(ROOT, ".cache");
const [SCRIPT, PACKS] = [join(CACHE, "simulate.mjs"), join(CACHE, "simulate.json")];

/** As one file it loads in a fraction of the time, and runs without the cost that tsx adds to each closure. */
async function bundle(): Promise<void> {
  const { build } = await import("vite");
  const output = { entryFileNames: "simulate.mjs", codeSplitting: false };
  await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    ssr: { external: true },
    build: {
      ssr: "tools/simulate/index.ts",
      target: "node20",
      outDir: CACHE,
      emptyOutDir: false,
      rolldownOptions: { output },
    },
  });
}

export default async function run(args: string[]): Promise<void> {
  await whenChanged(SCRIPT, ["module", "preview", "tools"], bundle);
  await whenChanged(PACKS, [...PACK_SOURCES, "tools/simulate"], async () =>
    writeJson(PACKS, (await import("../simulate/packs.ts")).readPacks()),
  );
  const { simulate } = (await import(pathToFileURL(SCRIPT).href)) as typeof import("../simulate/index.ts");
  await simulate(args, readJson(PACKS) as Packs);
}
