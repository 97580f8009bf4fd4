/** What is in the place where Escala is to be installed. */
import { existsSync, lstatSync, readdirSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../failure.ts";
import { listFiles, readText, writeFile } from "../files.ts";
import { type Manifest, namedPaths, readManifest } from "../manifest.ts";

/** Lists the files that an install brought, so that the next one can tell them from the user's. */
export const RECEIPT = ".installed";

function manifestIn(folder: string): Manifest | undefined {
  try {
    return readManifest(folder);
  } catch {
    return undefined;
  }
}

/** A pre-release, such as 1.0.0-beta.2, comes before its release. */
function isNewer(version: string, than: string): boolean {
  const { compare } = new Intl.Collator("en", { numeric: true });
  const parts = (text: string) => text.replace(/^v|\+.*/g, "").split(/-(.*)/);
  const [[a = "", aPre = ""], [b = "", bPre = ""]] = [parts(version), parts(than)];
  return (compare(a, b) || Number(!aPre) - Number(!bPre) || compare(aPre, bPre)) > 0;
}

/** Only an empty folder or Escala itself is replaced; a link or a newer version, only by force. */
export function requireReplaceable(target: string, { id, version }: Manifest, force: boolean): void {
  const leave = (why: string, advice = "Move it away and try again.") =>
    new Failure(`${target} ${why}, so it was left alone. ${advice}`);
  const stats = lstatSync(target, { throwIfNoEntry: false });
  if (stats?.isSymbolicLink()) {
    if (force) return;
    throw leave(`is a link to ${readlinkSync(target)}`, "Add --force to put a copy in place of the link.");
  }
  if (!stats || (stats.isDirectory() && readdirSync(target).length === 0)) return;
  if (existsSync(join(target, ".git"))) throw leave("is a git checkout");
  const installed = manifestIn(target);
  if (installed?.id !== id) throw leave("does not look like Escala");
  if (!force && isNewer(String(installed.version), version)) {
    throw leave(
      `holds Escala ${installed.version}, which is newer than ${version}`,
      "Its worlds may not open with an older one: back them up, then add --force.",
    );
  }
}

export function writeReceipt(folder: string): void {
  writeFile(join(folder, RECEIPT), `${listFiles(folder).join("\n")}\n`);
}

/** Files and links, with no link followed. */
function entriesIn(folder: string, below = ""): string[] {
  return readdirSync(join(folder, below), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? entriesIn(folder, `${below}${entry.name}/`) : below + entry.name,
  );
}

/** The files in an installed copy that neither its manifest nor its receipt accounts for. */
export function foreignFiles(folder: string): string[] {
  const manifest = manifestIn(folder);
  if (!manifest || lstatSync(folder).isSymbolicLink()) return [];
  const { files, packs } = namedPaths(manifest);
  const receipt = existsSync(join(folder, RECEIPT)) ? readText(join(folder, RECEIPT)).split("\n") : [];
  const own = new Set([...files, ...receipt]);
  // Foundry adds files to a pack's database, which must never be mixed with another version's.
  return entriesIn(folder).filter((file) => !own.has(file) && !packs.some((pack) => file.startsWith(`${pack}/`)));
}
