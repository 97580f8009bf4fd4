import { asData, asList, type Data } from "../shared/objects.ts";
import type { System } from "./system.ts";

/** Gives each token in a document, and each actor's prototype, the lesser of its width and height as its depth. */
function giveDepth(document: Data): void {
  for (const token of [...asList(document.tokens), asData(document.prototypeToken)])
    token.depth ??= Math.min(Number(token.width ?? 1), Number(token.height ?? 1));
  for (const content of [...asList(document.actors), ...asList(document.scenes)]) giveDepth(content);
}

/** The packs as a v14 server hands them out. Effects are converted by the client. */
export function migrateToV14({ manifest, packs }: System): System {
  const migrated = structuredClone(packs);
  for (const pack of Object.values(migrated)) pack?.documents.forEach(giveDepth);
  return { manifest, packs: migrated };
}
