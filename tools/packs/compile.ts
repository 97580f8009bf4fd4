import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { writeIcons } from "../build/icons.ts";
import { writeJson } from "../files.ts";
import type { Document } from "./context.ts";
import type { PackContents } from "./documents.ts";

const COLLECTIONS = {
  JournalEntry: "journal",
  Actor: "actors",
  Item: "items",
  RollTable: "tables",
  Adventure: "adventures",
};

/** What LevelDB stores apart from its parent. An adventure is one record, whatever it holds. */
const EMBEDDED: Record<string, string[]> = {
  actors: ["items", "effects"],
  items: ["effects"],
  journal: ["pages"],
  tables: ["results"],
};

/** Adds the database keys, without which the compiler drops a document in silence. */
function withKeys(document: Document, collections: string[], parentIds: string[] = []): Document {
  const ids = [...parentIds, document._id];
  const keyed: Document = { ...document, _key: `!${collections.join(".")}!${ids.join(".")}` };
  for (const name of EMBEDDED[collections.at(-1) ?? ""] ?? []) {
    keyed[name] = (document[name] as Document[]).map((child) => withKeys(child, [...collections, name], ids));
  }
  return keyed;
}

/** Writes each pack as LevelDB into `<dist>/packs`, and the icons that it names into `<dist>/icons`. */
export async function compilePacks(packs: PackContents[], dist: string): Promise<void> {
  writeIcons(
    packs.map((pack) => ({ origin: pack.name, text: JSON.stringify(pack) })),
    dist,
  );

  const scratch = mkdtempSync(join(tmpdir(), "escala-packs-"));
  try {
    for (const { name, type, documents, folders } of packs) {
      const records = [
        ...documents.map((document) => withKeys(document, [COLLECTIONS[type]])),
        ...folders.map((folder) => withKeys(folder, ["folders"])),
      ];
      mkdirSync(join(scratch, name));
      records.forEach((record, index) => writeJson(join(scratch, name, `${index}.json`), record));
      await compilePack(join(scratch, name), join(dist, "packs", name));
      // LevelDB makes these again when it opens; they hold only this machine's lock and timestamps.
      for (const file of ["LOCK", "LOG", "LOG.old"]) rmSync(join(dist, "packs", name, file), { force: true });
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
