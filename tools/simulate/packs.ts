import { join } from "node:path";
import { asList } from "../../preview/shared/objects.ts";
import { nest, readLanguage } from "../build/lang.ts";
import { buildDocuments } from "../packs/documents.ts";
import { readSources, type Located } from "../packs/sources.ts";
import { ROOT } from "../paths.ts";
import type { Packs } from "./library.ts";

export const readEnglish = () => nest(readLanguage(join(ROOT, "lang/en")));

export function readPacks(): Packs {
  const sources = readSources(join(ROOT, "packs"));
  const documents = buildDocuments(ROOT, sources, ["en"]).flatMap(({ type, documents: all }) =>
    type === "Adventure" ? all.flatMap(({ scenes }) => asList(scenes)) : type === "Actor" ? all : [],
  );
  const idsOf = (entries: Map<string, Located>) => Object.fromEntries([...entries].map(([slug, { id }]) => [slug, id]));
  const creatures = new Map([...sources.entries.creature].filter(([, { type }]) => type !== "trove"));
  return {
    documents,
    english: readEnglish(),
    ids: { creature: idsOf(creatures), scene: idsOf(sources.entries.scene) },
  };
}
