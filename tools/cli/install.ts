import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { Failure, errorMessage, failOn } from "../failure.ts";
import { namedPaths, readManifest } from "../manifest.ts";
import { foreignFiles, requireReplaceable, writeReceipt } from "./installed-copy.ts";

export interface Installed {
  folder: string;
  /** The files of the old folder that did not come with Escala, and are still there. */
  kept: string[];
}

/** Fails unless the folder holds everything that its manifest names. */
export function requireWholeSystem(folder: string): void {
  const { files, packs } = namedPaths(readManifest(folder));
  failOn(
    [...files, ...packs.map((pack) => `${pack}/CURRENT`)].filter((path) => !existsSync(join(folder, path))),
    "This copy of Escala is incomplete. It lacks:",
  );
}

const isThere = (path: string) => lstatSync(path, { throwIfNoEntry: false }) !== undefined;
const remove = (path: string) => rmSync(path, { recursive: true, force: true, maxRetries: 3 });

/** Puts back what an interrupted install had moved aside, and removes its folder. */
function mendInterrupted(target: string, prefix: string): void {
  for (const name of readdirSync(dirname(target)).filter((entry) => entry.startsWith(prefix))) {
    const staging = join(dirname(target), name);
    const previous = join(staging, "previous");
    if (isThere(previous) && isThere(join(staging, "next"))) {
      if (isThere(target))
        throw new Failure(
          `An interrupted install left an older copy in ${previous}.\nTake what you need from it, delete ${staging} and try again.`,
        );
      renameSync(previous, target);
    }
    remove(staging);
  }
}

/** The copy is made aside and then renamed into place, so a failure leaves the old version as it was. */
function replace(source: string, target: string, staging: string): string[] {
  const [next, previous] = [join(staging, "next"), join(staging, "previous")];
  try {
    cpSync(source, next, { recursive: true, dereference: true });
    writeReceipt(next);
    const kept = foreignFiles(target).filter((file) => !isThere(join(next, file)));
    for (const file of kept)
      cpSync(join(target, file), join(next, file), { verbatimSymlinks: true, preserveTimestamps: true });
    if (isThere(target)) renameSync(target, previous);
    renameSync(next, target);
    return kept;
  } catch (error) {
    try {
      if (isThere(previous)) renameSync(previous, target);
    } catch {
      throw failure(error, `The previous version is safe in ${previous}.`);
    }
    remove(staging);
    throw error;
  }
}

function failure(error: unknown, state: string): Failure {
  return new Failure(
    `Escala could not be installed: ${errorMessage(error)}\n${state} If Foundry is running, close it and try again.`,
  );
}

/** Installs a built system into Foundry's user data folder. `force` also replaces a link or a newer version. */
export function installSystem(source: string, userData: string, { force = false } = {}): Installed {
  requireWholeSystem(source);
  const manifest = readManifest(source);
  const systems = join(userData, "Data", "systems");
  const folder = join(systems, manifest.id);
  const prefix = `.${manifest.id}-install-`;
  let staging: string;
  let kept: string[];
  try {
    if (statSync(systems, { throwIfNoEntry: false })?.isDirectory() === false) {
      throw new Failure(`${systems} is a file, where Foundry keeps a folder of systems. Move it away and try again.`);
    }
    mkdirSync(systems, { recursive: true });
    mendInterrupted(folder, prefix);
    requireReplaceable(folder, manifest, force);
    // Beside the target, because a rename cannot cross file systems.
    staging = mkdtempSync(join(systems, prefix));
    kept = replace(source, folder, staging);
  } catch (error) {
    throw error instanceof Failure ? error : failure(error, "Nothing was changed.");
  }
  remove(staging);
  return { folder, kept };
}
