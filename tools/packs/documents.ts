import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { readLanguage } from "../build/lang.ts";
import { failOn } from "../failure.ts";
import { isRecord } from "../files.ts";
import { readManifest } from "../manifest.ts";
import { buildAdventure } from "./adventures.ts";
import { type Build, Context, type Document } from "./context.ts";
import { buildCreature } from "./creatures.ts";
import { ID } from "./ids.ts";
import { buildItem } from "./items.ts";
import { buildJournal } from "./journals.ts";
import { LANGUAGES, type Language, PACK_TYPES, type Pack, packName } from "./languages.ts";
import { buildRulesJournal, ruleTargets } from "./rules-journal.ts";
import { type Kind, type Source, type Sources, readSources } from "./sources.ts";
import { buildTable } from "./tables.ts";

export interface PackContents {
  name: string;
  type: (typeof PACK_TYPES)[Pack];
  documents: Document[];
  folders: Document[];
}

/** The id of the folder at a path below packs/, which is null at the top of a pack. */
function folderId(context: Context, path: string): string | null {
  if (!path.includes("/")) return null;
  return context.build.sources.folders.get(path)?.id ?? context.report(`${path}/_folder.yaml is missing`) ?? null;
}

function buildFolders(build: Build, pack: Pack): Document[] {
  const folders = [...build.sources.folders.values()].filter(({ slug }) => slug.startsWith(`${pack}/`));
  return folders.map(({ id, slug, file, name, color, sort }) => {
    const context = new Context(build, file);
    return {
      _id: id,
      name: context.text(name),
      type: PACK_TYPES[pack],
      folder: folderId(context, posix.dirname(slug)),
      sorting: "a",
      sort,
      color: color ?? null,
      _stats: context.stats(),
    };
  });
}

function buildEntries<K extends Kind>(build: Build, kind: K, make: (context: Context, source: Source<K>) => Document) {
  return Array.from(build.sources.entries[kind].values(), (source) => {
    const context = new Context(build, source.file);
    return { ...make(context, source), folder: folderId(context, posix.dirname(source.file)) };
  });
}

function buildLanguage(build: Build): PackContents[] {
  const journals = [...build.sources.entries.journal.values()]
    .filter(({ compendium }) => compendium)
    .map((journal) => buildJournal(new Context(build, journal.file), journal));
  const packs: [Pack, Document[]][] = [
    ["rules", [buildRulesJournal(build), ...journals]],
    ["creatures", buildEntries(build, "creature", buildCreature)],
    ["items", buildEntries(build, "item", buildItem)],
    ["tables", buildEntries(build, "table", buildTable)],
    ["adventure", buildEntries(build, "adventure", buildAdventure)],
  ];
  return packs.map(([pack, documents]) => ({
    name: packName(pack, build.language),
    type: PACK_TYPES[pack],
    documents,
    folders: buildFolders(build, pack),
  }));
}

/** Every list of documents, at any depth, must have well-formed ids and none twice. */
function* idProblems(value: unknown, place: string): Generator<string> {
  if (isRecord(value)) {
    const name = typeof value.name === "string" ? value.name : "";
    for (const [key, child] of Object.entries(value)) yield* idProblems(child, `${place} ${name} ${key}`);
  } else if (Array.isArray(value)) {
    const ids = value.flatMap((element) => (isRecord(element) && "_id" in element ? [String(element._id)] : []));
    for (const [index, id] of ids.entries()) {
      if (!ID.test(id)) yield `${place.trim()}: the id "${id}" is not 16 letters and digits`;
      if (ids.indexOf(id) !== index) yield `${place.trim()}: the id ${id} is repeated`;
    }
    for (const element of value) yield* idProblems(element, place);
  }
}

function missingAssets(pack: PackContents, root: string): string[] {
  const assets = Array.from(
    JSON.stringify(pack).matchAll(/systems\/escala\/(?!icons\/|tokens\/)([^"\\\s]+)/g),
    ([, path = ""]) => path,
  );
  const missing = assets.filter((path) => !path.startsWith("assets/") || !existsSync(join(root, path)));
  return missing.map((path) => `broken link: there is no file ${path} in assets/`);
}

/** Sources that no pack would take in. */
function orphans({ entries, pages }: Sources, ruleKeys: string[]): string[] {
  const adventures = [...entries.adventure.values()];
  const journals = [...entries.journal.values()];
  const listedPages = new Set([
    ...ruleKeys.map((key) => `rules/${key}`),
    ...journals.flatMap(({ slug, pages }) => pages.map((page) => `adventure/journals/${slug}/${page}`)),
  ]);
  return [
    ...journals.filter(
      ({ slug, compendium }) => !compendium && !adventures.some((adventure) => adventure.journals.includes(slug)),
    ),
    ...[...entries.scene.values()].filter(({ slug }) => !adventures.some(({ scenes }) => scenes.includes(slug))),
    ...[...pages].filter(([path]) => !listedPages.has(path)).map(([, page]) => page),
  ].map(({ file }) => `${file}: nothing lists it, so it would be in no pack`);
}

/** The journal's own words, and the names that the sheets use, so that both call a thing the same. */
function readTerms(root: string, sources: Sources, language: Language): Map<string, string> {
  const shared = readLanguage(join(root, "lang", language), /^terms\.json$/);
  return new Map([
    ...Array.from(shared, ([key, text]) => [key.replace("ESCALA.", ""), text] as const),
    ...Object.entries(sources.terms).map(([key, text]) => [key, text[language]] as const),
  ]);
}

/** The documents of every pack, from the packs/ folder of the checkout at `root`. */
export function buildDocuments(
  root: string,
  sources = readSources(join(root, "packs")),
  languages: readonly Language[] = LANGUAGES,
): PackContents[] {
  const manifest = readManifest(root);
  const rules = ruleTargets(sources);
  const problems = orphans(sources, [...rules.keys()]);
  const packs = languages.flatMap((language) => {
    const terms = readTerms(root, sources, language);
    return buildLanguage({ sources, manifest, language, rules, terms, problems });
  });

  for (const pack of packs) {
    problems.push(...idProblems(pack, ""), ...missingAssets(pack, root));
    if (
      !manifest.packs.some(
        ({ name, type, path }) => name === pack.name && type === pack.type && path === `packs/${name}`,
      )
    ) {
      problems.push(`system.json does not declare the ${pack.type} pack packs/${pack.name}`);
    }
  }
  failOn(problems, "The packs cannot be built:");
  return packs;
}
