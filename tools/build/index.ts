import { chmodSync, cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { build as vite } from "vite";
import { Failure } from "../failure.ts";
import { readJson, readText, writeJson } from "../files.ts";
import { readManifest } from "../manifest.ts";
import { compilePacks } from "../packs/compile.ts";
import { buildDocuments } from "../packs/documents.ts";
import { DIST, LIB, PREVIEW_CLIENT, ROOT } from "../paths.ts";
import { runTool } from "../programs.ts";
import { writeIcons } from "./icons.ts";
import { nest, readLanguage } from "./lang.ts";
import { buildSimulator } from "./simulator.ts";
import { buildStyles } from "./styles.ts";
import { filesIn, PACK_SOURCES, remove, whenChanged } from "./when-changed.ts";

function copy(from: string, to = from): void {
  remove(join(DIST, to));
  if (existsSync(join(ROOT, from))) cpSync(join(ROOT, from), join(DIST, to), { recursive: true });
}

async function buildSystem(): Promise<void> {
  const manifest = readManifest(ROOT);
  const { version } = readJson(join(ROOT, "package.json")) as { version: string };
  if (version !== manifest.version) {
    throw new Failure(`package.json has version ${version}, but system.json has ${manifest.version}.`);
  }

  for (const source of ["system.json", "LICENSE", "templates", "assets"]) copy(source);
  copy("docs/credits.md", "CREDITS.md");
  for (const { lang, path } of manifest.languages) {
    writeJson(join(DIST, path), nest(readLanguage(join(ROOT, "lang", lang))));
  }
  const code = ["module", "templates"]
    .flatMap(filesIn)
    .map((origin) => ({ origin, text: readText(join(ROOT, origin)) }));
  writeIcons(code, DIST);
  await buildStyles(join(ROOT, "styles"), DIST, "escala.css");
  remove(join(DIST, "scripts"));
  await vite({ configFile: join(ROOT, "vite.config.ts") });
}

async function buildCommand(): Promise<void> {
  await vite({ configFile: join(ROOT, "tools/cli/vite.config.ts") });
  chmodSync(join(LIB, "cli.js"), 0o755);
}

/**
 * Builds dist/, the system that Foundry loads, and lib/, what the npm package adds to it.
 * A quick build keeps the slow parts whose sources are unchanged.
 */
export async function build({ quick = false } = {}): Promise<void> {
  if (!quick) [DIST, LIB].forEach(remove);

  await buildSystem();
  await whenChanged(join(DIST, "packs"), PACK_SOURCES, () => compilePacks(buildDocuments(ROOT), DIST));
  await whenChanged(PREVIEW_CLIENT, ["preview"], () =>
    vite({ configFile: join(ROOT, "preview/vite.config.ts"), logLevel: "warn" }),
  );
  if (quick) return;

  runTool("tsc", ["-p", "tsconfig.rules.json", "--noEmit", "false"]);
  await buildCommand();
  await buildSimulator();
}
