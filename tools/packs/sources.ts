import { join, posix } from "node:path";
import { parse } from "yaml";
import type { z } from "zod";
import { errorMessage, failOn } from "../failure.ts";
import { listFiles, readText } from "../files.ts";
import { stableId } from "./ids.ts";
import { LANGUAGES, type Language, type Text } from "./languages.ts";
import * as schemas from "./schemas.ts";

const FOLDER_FILE = "_folder.yaml";
const TERMS_FILE = "rules/terms.yaml";

/** The first kind whose folder holds a file is the kind of that file. */
const KINDS = {
  item: { folder: "items/", schema: schemas.itemSchema },
  creature: { folder: "creatures/", schema: schemas.creatureSchema },
  table: { folder: "tables/", schema: schemas.tableSchema },
  journal: { folder: "adventure/journals/", schema: schemas.journalSchema },
  scene: { folder: "adventure/scenes/", schema: schemas.sceneSchema },
  adventure: { folder: "adventure/", schema: schemas.adventureSchema },
};
export type Kind = keyof typeof KINDS;

export interface Located {
  id: string;
  slug: string;
  /** The path below packs/. */
  file: string;
}
export type Source<K extends Kind> = z.output<(typeof KINDS)[K]["schema"]> & Located;
export type FolderSource = z.output<typeof schemas.folderSchema> & Located;

export interface Page {
  file: string;
  name: Text;
  text: Text;
}

export interface Sources {
  entries: { [K in Kind]: Map<string, Source<K>> };
  /** By path below packs/. */
  folders: Map<string, FolderSource>;
  /** By path below packs/, without `.md`. */
  pages: Map<string, Page>;
  terms: Record<string, Text>;
}

export const isKind = (name: string): name is Kind => Object.hasOwn(KINDS, name);

function readYaml<T>(root: string, file: string, schema: z.ZodType<T>): T {
  const result = schema.safeParse(parse(readText(join(root, file)), { merge: true }));
  if (result.success) return result.data;
  throw new Error(result.error.issues.map(({ path, message }) => `${path.join(".") || "top"}: ${message}`).join("; "));
}

/** A page holds one section a language, each opened by `<!-- en -->` or `<!-- pt-BR -->` and a `# Title`. */
function readPage(root: string, file: string): Page {
  const parts = readText(join(root, file)).split(new RegExp(`^<!-- (${LANGUAGES.join("|")}) -->[ \\t]*$`, "m"));
  const section = (language: Language) => {
    const body = parts.includes(language) ? parts[parts.indexOf(language) + 1] : undefined;
    const [, name, text] = /^\s*# (.+)\n\s*(\S[^]*)$/.exec(body ?? "") ?? [];
    if (name && text) return { name: name.trim(), text: text.trimEnd() };
    throw new Error(`the translation is missing: it needs "<!-- ${language} -->", a "# Title" and a text`);
  };
  const [en, pt] = [section("en"), section("pt-BR")];
  return { file, name: { en: en.name, "pt-BR": pt.name }, text: { en: en.text, "pt-BR": pt.text } };
}

function addEntry(sources: Sources, root: string, file: string): void {
  const kind = Object.keys(KINDS)
    .filter(isKind)
    .find((name) => file.startsWith(KINDS[name].folder));
  if (!kind || !file.endsWith(".yaml")) throw new Error("no pack takes this file");
  const slug = posix.basename(file, ".yaml");
  if (!schemas.SLUG.test(slug)) throw new Error("a file's name must be lower-case words joined by hyphens");

  const entries: Map<string, Located> = sources.entries[kind];
  const source = readYaml<{ id?: string }>(root, file, KINDS[kind].schema);
  const id = source.id ?? stableId(kind, slug);
  const twin = [...entries.values()].find((other) => other.slug === slug || other.id === id);
  if (twin) throw new Error(`repeats the ${twin.slug === slug ? "slug" : "id"} of ${twin.file}`);
  entries.set(slug, { ...source, id, slug, file });
}

/** Reads and checks every file below `root`, the packs/ folder. */
export function readSources(root: string): Sources {
  const sources: Sources = {
    entries: {
      item: new Map(),
      creature: new Map(),
      table: new Map(),
      journal: new Map(),
      scene: new Map(),
      adventure: new Map(),
    },
    folders: new Map(),
    pages: new Map(),
    terms: {},
  };
  const problems: string[] = [];

  for (const file of listFiles(root, /(^|\/)[^./][^/]*$/)) {
    try {
      if (file.endsWith(".md")) sources.pages.set(file.slice(0, -".md".length), readPage(root, file));
      else if (file === TERMS_FILE) sources.terms = readYaml(root, file, schemas.termsSchema);
      else if (posix.basename(file) !== FOLDER_FILE) addEntry(sources, root, file);
      else {
        const slug = posix.dirname(file);
        sources.folders.set(slug, {
          ...readYaml(root, file, schemas.folderSchema),
          id: stableId("folder", slug),
          slug,
          file,
        });
      }
    } catch (error) {
      problems.push(`${file}: ${errorMessage(error)}`);
    }
  }

  failOn(problems, "The pack sources have mistakes:");
  return sources;
}
