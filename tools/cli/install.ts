import { cpSync, existsSync, lstatSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Failure, errorMessage, failOn } from "../failure.ts";
import { readManifest } from "../manifest.ts";

/** Fails unless the folder holds everything that its manifest names. */
export function requireWholeSystem(folder: string): void {
  const { esmodules, styles, languages, packs } = readManifest(folder);
  const named = [
    ...esmodules,
    ...styles.map(({ src }) => src),
    ...languages.map(({ path }) => path),
    ...packs.map(({ path }) => `${path}/CURRENT`),
  ];
  failOn(
    named.filter((path) => !existsSync(join(folder, path))),
    "This copy of Escala is incomplete. It lacks:",
  );
}

/** Only Escala itself, a link or an empty folder is ever replaced. */
function requireReplaceable(target: string, id: string): void {
  const stats = lstatSync(target, { throwIfNoEntry: false });
  if (!stats || stats.isSymbolicLink() || (stats.isDirectory() && readdirSync(target).length === 0)) return;
  if (existsSync(join(target, ".git"))) {
    throw new Failure(`${target} is a git checkout, so it was left alone. Move it away and try again.`);
  }
  if (!holdsSystem(target, id)) {
    throw new Failure(`${target} does not look like Escala, so it was left alone. Move it away and try again.`);
  }
}

function holdsSystem(folder: string, id: string): boolean {
  try {
    return readManifest(folder).id === id;
  } catch {
    return false;
  }
}

function swap(fresh: string, target: string, backup: string): void {
  const replacing = lstatSync(target, { throwIfNoEntry: false }) !== undefined;
  if (replacing) renameSync(target, backup);
  try {
    renameSync(fresh, target);
  } catch (error) {
    if (replacing) renameSync(backup, target);
    throw error;
  }
}

/**
 * Installs a built system into Foundry's user data folder, and returns where it went.
 * The copy is made and checked aside and then renamed into place, so a failure leaves the old version as it was.
 */
export function installSystem(source: string, userData: string): string {
  requireWholeSystem(source);
  const { id } = readManifest(source);
  const systems = join(userData, "Data", "systems");
  const target = join(systems, id);
  requireReplaceable(target, id);

  let staging: string | undefined;
  let backup = "";
  try {
    mkdirSync(systems, { recursive: true });
    // Beside the target, because a rename cannot cross file systems.
    staging = mkdtempSync(join(systems, `.${id}-install-`));
    backup = join(staging, "previous");
    cpSync(source, join(staging, "next"), { recursive: true, dereference: true });
    swap(join(staging, "next"), target, backup);
  } catch (error) {
    const stranded = existsSync(backup);
    if (staging && !stranded) rmSync(staging, { recursive: true, force: true });
    const state = stranded ? `The previous version is safe in ${backup}.` : "Nothing was changed.";
    throw new Failure(
      `Escala could not be installed: ${errorMessage(error)}\n${state} If Foundry is running, close it and try again.`,
    );
  }
  rmSync(staging, { recursive: true, force: true, maxRetries: 3 });
  return target;
}
