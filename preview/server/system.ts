/** Reads a system folder: its manifest, and its compiled packs. */
import { ClassicLevel } from "classic-level";
import { existsSync } from "node:fs";
import { cp, mkdtemp, readFile, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Data } from "../shared/objects.ts";
import type { Manifest, PackContent, PackMetadata } from "../shared/protocol.ts";

export interface System {
  manifest: Manifest;
  packs: Record<string, PackContent | undefined>;
}

/** In LevelDB an embedded document has a key of its own, and its parent holds only its id. */
function inflate(records: Map<string, Data>, level: string, ids: string): Data | undefined {
  const document = records.get(`!${level}!${ids}`);
  if (!document) return undefined;
  for (const [field, value] of Object.entries(document)) {
    const child = (id: unknown) =>
      (typeof id === "string" && inflate(records, `${level}.${field}`, `${ids}.${id}`)) || id;
    document[field] = Array.isArray(value) ? value.map(child) : child(value);
  }
  return document;
}

/** Opens a copy, since LevelDB locks what it opens and writes to it. */
async function readPack(directory: string): Promise<PackContent> {
  const content: PackContent = { documents: [], folders: [] };
  if (!existsSync(join(directory, "CURRENT"))) return content;
  const copy = await mkdtemp(join(tmpdir(), "escala-pack-"));
  try {
    await cp(directory, copy, { recursive: true });
    const database = new ClassicLevel<string, Data>(copy, { valueEncoding: "json" });
    const records = new Map(await database.iterator().all());
    await database.close();
    for (const key of records.keys()) {
      const [, level = "", id = ""] = key.split("!");
      const document = level.includes(".") ? undefined : inflate(records, level, id);
      if (document) content[level === "folders" ? "folders" : "documents"].push(document);
    }
    return content;
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}

/** Returns a function that gives the system as it is on disk, reading its packs again only after a rebuild. */
export function systemReader(systemDir: string): () => Promise<System> {
  const cache = new Map<string, { stamp: number; content: Promise<PackContent> }>();
  const pack = async ({ name, path = `packs/${name}` }: PackMetadata) => {
    const directory = join(systemDir, path);
    const stamp = existsSync(directory) ? (await stat(directory)).mtimeMs : 0;
    if (cache.get(name)?.stamp !== stamp) cache.set(name, { stamp, content: readPack(directory) });
    return [name, await cache.get(name)?.content] as const;
  };
  return async () => {
    const manifest = JSON.parse(await readFile(join(systemDir, "system.json"), "utf8")) as Manifest;
    return { manifest, packs: Object.fromEntries(await Promise.all((manifest.packs ?? []).map(pack))) };
  };
}

export function packIndexes({ packs }: System): Record<string, PackContent> {
  const entry = ({ _id, name, img, type, folder, sort }: Data) => ({ _id, name, img, type, folder, sort });
  return Object.fromEntries(
    Object.entries(packs).map(([name, pack]) => [
      name,
      { documents: pack?.documents.map(entry) ?? [], folders: pack?.folders ?? [] },
    ]),
  );
}
