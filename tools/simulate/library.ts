/** Finds the scenes and creatures that a simulation names: by slug among the packs, or in a file that Foundry exported. */
import { join } from "node:path";
import { asList } from "../../preview/shared/objects.ts";
import { Failure } from "../failure.ts";
import { isRecord, readJson } from "../files.ts";
import type { Data } from "../packs/context.ts";
import { buildDocuments } from "../packs/documents.ts";
import { readSources } from "../packs/sources.ts";
import { ROOT } from "../paths.ts";

/** What an exported document of each kind has. */
const MARKS = { creature: "items", scene: "tokens" } as const;

export class Library {
  readonly #sources = readSources(join(ROOT, "packs"));
  readonly #documents: Data[] = buildDocuments(ROOT, this.#sources, ["en"]).flatMap(({ type, documents }) =>
    type === "Adventure" ? documents.flatMap(({ scenes }) => asList(scenes)) : type === "Actor" ? documents : [],
  );

  withId(id: unknown): Data | undefined {
    return this.#documents.find(({ _id }) => _id === id);
  }

  find(kind: keyof typeof MARKS, name: string): Data {
    if (/\.json$/i.test(name)) {
      const exported = readJson(name);
      if (isRecord(exported) && Array.isArray(exported[MARKS[kind]])) return exported;
      throw new Failure(`${name} is not a ${kind} as Foundry exports one.`);
    }
    const entries = this.#sources.entries[kind];
    const found = this.withId(entries.get(name.toLowerCase().replaceAll(/\s+/g, "-"))?.id);
    if (found) return found;
    const slugs = [...entries.keys()].toSorted().join(", ");
    throw new Failure(`There is no ${kind} "${name}". Give an exported .json file, or one of: ${slugs}.`);
  }
}
