import { existsSync, lstatSync, mkdirSync, symlinkSync, unlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { findUserData } from "./cli/foundry-folders.ts";
import { Failure } from "./failure.ts";
import { DIST } from "./paths.ts";
import { runProgram } from "./programs.ts";

/** Where main.js lies in the Node build, the desktop build and the macOS application. */
const MAIN_SCRIPTS = ["main.js", "resources/app/main.js", "Contents/Resources/app/main.js"];

interface Launch {
  installPath?: string;
  dataPath?: string;
  port?: number;
  world?: string;
}

function findMainScript(installPath: string | undefined): string {
  if (installPath === undefined) {
    throw new Failure("Name Foundry's program folder with --foundry, or use --preview to run without Foundry.");
  }
  const script = MAIN_SCRIPTS.map((path) => join(installPath, path)).find((path) => existsSync(path));
  if (!script) throw new Failure(`${installPath} holds no Foundry (no main.js). Use --preview to run without it.`);
  return script;
}

function linkSystem(userData: string): string {
  const link = join(userData, "Data", "systems", "escala");
  const existing = lstatSync(link, { throwIfNoEntry: false });
  if (existing && !existing.isSymbolicLink()) {
    throw new Failure(
      `${link} is an installed copy of Escala. Move it away, so that this checkout can be linked there.`,
    );
  }
  if (existing) unlinkSync(link);
  mkdirSync(dirname(link), { recursive: true });
  // Unlike a symbolic link, a junction needs no administrator on Windows.
  symlinkSync(DIST, link, "junction");
  return link;
}

/** Links dist/ into Foundry's systems and runs Foundry until it is stopped. */
export function launchFoundry({ installPath, dataPath, port = 30000, world }: Launch): void {
  const script = findMainScript(installPath);
  const userData = findUserData(dataPath);
  console.log(`Linked ${linkSystem(userData)}\nStarting Foundry at http://localhost:${port}/`);
  const options = [`--dataPath=${userData}`, `--port=${port}`, "--noupnp", ...(world ? [`--world=${world}`] : [])];
  runProgram(process.execPath, [script, ...options], "Foundry");
}
