import { isRecord } from "../files.ts";
import type { Manifest } from "../manifest.ts";
import { stableId } from "./ids.ts";
import { LANGUAGES, type Language, type Pack, type Text, isTranslated, packName } from "./languages.ts";
import { escapeHtml, renderMarkdown } from "./markdown.ts";
import { type Kind, type Source, type Sources, isKind } from "./sources.ts";

/**
 * The build of Foundry whose shapes the packs are written in, whatever the manifest's minimum.
 * A later server migrates them from here; under its own stamp it would leave v13's scenes and effects as they are.
 */
const SHAPED_FOR = "13.351";

export type Data = Record<string, unknown>;
export type Document = Data & { _id: string };

export interface Target {
  id: string;
  uuid: string;
  name: Text;
}

/** Where each kind lives. Journals and scenes exist only inside an adventure. */
const HOMES = {
  item: { document: "Item", pack: "items", list: "items" },
  creature: { document: "Actor", pack: "creatures", list: "creatures" },
  table: { document: "RollTable", pack: "tables", list: "tables" },
  journal: { document: "JournalEntry", pack: null, list: "journals" },
  scene: { document: "Scene", pack: null, list: "scenes" },
  adventure: { document: "Adventure", pack: "adventure", list: null },
} as const;

export interface Build {
  sources: Sources;
  manifest: Manifest;
  language: Language;
  /** The rule pages by key, with `uuid` relative to their pack. */
  rules: Map<string, Target>;
  /** The words of generated tables in this language, by dotted key. */
  terms: Map<string, string>;
  problems: string[];
}

/** Resolves the texts and references of one source file in one language, and reports what is wrong under its name. */
export class Context {
  constructor(
    readonly build: Build,
    readonly file: string,
    /** Set for what an adventure imports, whose links lead to the imported copies. */
    readonly adventure?: Source<"adventure">,
  ) {}

  in(file: string): Context {
    return new Context(this.build, file, this.adventure);
  }

  report(problem: string): undefined {
    this.build.problems.push(`${this.file}: ${problem}`);
    return undefined;
  }

  text(text: Text): string {
    return text[this.build.language];
  }

  html(markdown: Text | string | undefined): string {
    if (markdown === undefined) return "";
    const source = typeof markdown === "string" ? markdown : this.text(markdown);
    if (/@(UUID|Compendium)\[/.test(source)) this.report("write links as [label](kind:slug), so that they are checked");
    return renderMarkdown(source, (reference, label) => {
      const target = this.target(reference);
      return target ? `@UUID[${target.uuid}]{${escapeHtml(label || this.text(target.name))}}` : label;
    });
  }

  find<K extends Kind>(kind: K, slug: string): Source<K> | undefined {
    return this.build.sources.entries[kind].get(slug) ?? this.report(`broken link: there is no ${kind} "${slug}"`);
  }

  compendium(pack: Pack, path: string): string {
    return `Compendium.${this.build.manifest.id}.${packName(pack, this.build.language)}.${path}`;
  }

  /** Follows `kind:slug`, `rule:key` or `journal:slug/page`. */
  target(reference: string): Target | undefined {
    const [, kind = "", slug = "", page] = /^(\w+):([\w-]+)(?:\/([\w-]+))?$/.exec(reference) ?? [];
    if (kind === "rule" && !page) {
      const rule = this.build.rules.get(slug);
      if (!rule) return this.report(`broken link: there is no rule page "${slug}"`);
      return { ...rule, uuid: this.compendium("rules", rule.uuid) };
    }
    if (!isKind(kind) || (page && kind !== "journal"))
      return this.report(`broken link: "${reference}" is not kind:slug`);
    const target = this.entryTarget(kind, slug);
    return target && page ? this.pageTarget(target, slug, page) : target;
  }

  private entryTarget(kind: Kind, slug: string): Target | undefined {
    const source = this.find(kind, slug);
    if (!source) return undefined;
    const { id, name } = source;
    const { document, pack, list } = HOMES[kind];
    if (list && this.adventure?.[list].includes(slug)) return { id, name, uuid: `${document}.${id}` };
    if (pack) return { id, name, uuid: this.compendium(pack, `${document}.${id}`) };
    return this.report(`broken link: the ${kind} "${slug}" can be reached only from an adventure that lists it`);
  }

  private pageTarget(journal: Target, slug: string, pageSlug: string): Target | undefined {
    const listed = this.find("journal", slug)?.pages.includes(pageSlug);
    const page = listed && this.build.sources.pages.get(`adventure/journals/${slug}/${pageSlug}`);
    if (!page) return this.report(`broken link: the journal "${slug}" has no page "${pageSlug}"`);
    const id = stableId(journal.id, pageSlug);
    return { id, name: page.name, uuid: `${journal.uuid}.JournalEntryPage.${id}` };
  }

  /** Free-form data with each `{ en, pt-BR }`, `{ idOf }` and `{ uuidOf }` replaced by its value. */
  data(data: Data): Data {
    return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, this.value(key, value)]));
  }

  private value(key: string, value: unknown): unknown {
    if (Array.isArray(value)) return value.map((element) => this.value(key, element));
    if (isTranslated(value)) return value[this.build.language] || this.missingTranslation(key);
    if (!isRecord(value)) return value;
    if (typeof value.idOf === "string") return this.target(value.idOf)?.id;
    if (typeof value.uuidOf === "string") return this.target(value.uuidOf)?.uuid;
    return this.data(value);
  }

  private missingTranslation(key: string): undefined {
    return this.report(`${key}: the translation is missing; it needs ${LANGUAGES.join(" and ")}`);
  }

  requireType(document: string, type: string): string {
    const types = Object.keys(this.build.manifest.documentTypes[document] ?? {});
    if (!types.includes(type)) this.report(`type: "${type}" is not one of ${types.join(", ")}`);
    return type;
  }

  stats(compendiumSource: string | null = null): Data {
    const { id, version } = this.build.manifest;
    return { coreVersion: SHAPED_FOR, systemId: id, systemVersion: version, compendiumSource };
  }
}

/** Lays `changes` over `base`. Objects merge; lists and plain values replace. */
export function overlay(base: Data, changes: Data): Data {
  const merged = { ...base };
  for (const [key, value] of Object.entries(changes)) {
    const old = merged[key];
    merged[key] = isRecord(old) && isRecord(value) ? overlay(old, value) : value;
  }
  return merged;
}

/** Foundry leaves this much room between the sort values of neighbours. */
export const SORT_STEP = 100_000;
