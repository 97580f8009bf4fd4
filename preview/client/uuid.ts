import { asData, type Data } from "../shared/objects.ts";
import type { ClientDocument } from "./documents/client-document.ts";
import { game } from "./game.ts";
import { splitUuid } from "./utils/misc.ts";

interface UuidOptions {
  relative?: ClientDocument;
  strict?: boolean;
}

/** `.id` names a sibling of `relative`, and `.Type.id` something inside it. */
function absolute(uuid: string, relative?: ClientDocument): string {
  if (!uuid.startsWith(".") || !relative) return uuid;
  return uuid.lastIndexOf(".") ? relative.uuid + uuid : relative.uuid.replace(/\.[^.]+$/, uuid);
}

function descend(document: ClientDocument | undefined, [name, id, ...rest]: string[]): ClientDocument | null {
  if (!document || !name) return document ?? null;
  const isTokenActor = document.documentName === "Token" && name === "Actor";
  const child = isTokenActor ? asData(document).actor : document.getEmbeddedDocument(name, id ?? "");
  return descend(child as ClientDocument | undefined, rest);
}

export function worldDocument(uuid: string): ClientDocument | null {
  const [name, id, ...rest] = splitUuid(uuid).path;
  return descend(game.collections.get(name)?.get(id), rest);
}

export async function fromUuid(uuid?: string | null, { relative }: UuidOptions = {}): Promise<ClientDocument | null> {
  if (!uuid) return null;
  const { pack, path, uuid: full } = splitUuid(absolute(uuid, relative));
  if (!pack) return worldDocument(full);
  return descend(await game.packs.get(pack)?.getDocument(path[1] ?? ""), path.slice(2));
}

/** Gives only the index entry of pack content: Foundry's cache of loaded documents expires, so none is relied on. */
export function fromUuidSync(uuid?: string | null, options: UuidOptions = {}): ClientDocument | Data | null {
  if (!uuid) return null;
  const { pack, path, uuid: full } = splitUuid(absolute(uuid, options.relative));
  if (!pack) return worldDocument(full);
  if (path.length <= 2) return game.packs.get(pack)?.index.get(path[1]) ?? null;
  if (options.strict === false) return null;
  throw new Error(`fromUuidSync cannot reach "${uuid}", which is embedded in pack content.`);
}

export function parseUuid(uuid: string, { relative }: UuidOptions = {}): Data {
  const { pack, path, uuid: full } = splitUuid(absolute(uuid, relative));
  const embedded = path.slice(2);
  return {
    uuid: full,
    collection: pack ? game.packs.get(pack) : game.collections.get(path[0]),
    type: path.at(-2),
    id: path.at(-1),
    embedded,
    primaryType: embedded.length ? path[0] : undefined,
    primaryId: embedded.length ? path[1] : undefined,
  };
}
