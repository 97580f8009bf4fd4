/** Finds the scenes and creatures that a simulation names: by slug among the packs, or in a file that Foundry exported. */
import type { Translations } from "../build/lang.ts";
import { Failure } from "../failure.ts";
import { isRecord, readJson } from "../files.ts";
import type { Data } from "../packs/context.ts";

/** What an exported document of each kind has. */
const MARKS = { creature: "items", scene: "tokens" } as const;

export interface Packs {
  documents: Data[];
  /** Kept here, since reading and checking the language files takes as long as hundreds of fights. */
  english: Translations;
  /** By slug. */
  ids: Record<keyof typeof MARKS, Record<string, string>>;
}

export class Library {
  constructor(private readonly packs: Packs) {}

  withId(id: unknown): Data | undefined {
    return this.packs.documents.find(({ _id }) => _id === id);
  }

  find(kind: keyof typeof MARKS, name: string): Data {
    if (/\.json$/i.test(name)) {
      const exported = readJson(name);
      if (isRecord(exported) && Array.isArray(exported[MARKS[kind]])) return exported;
      throw new Failure(`${name} is not a ${kind} as Foundry exports one.`);
    }
    const entries = new Map(Object.entries(this.packs.ids[kind]));
    const found = this.withId(entries.get(name.toLowerCase().replaceAll(/\s+/g, "-")));
    if (found) return found;
    const slugs = [...entries.keys()].toSorted().join(", ");
    throw new Failure(`There is no ${kind} "${name}". Give an exported .json file, or one of: ${slugs}.`);
  }
}
