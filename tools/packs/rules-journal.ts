import * as rules from "../../module/rules/index.ts";
import { failOn } from "../failure.ts";
import { isRecord } from "../files.ts";
import { type Build, Context, type Document, type Target } from "./context.ts";
import { buildPage } from "./journals.ts";
import { RULE_TABLES, type Wording } from "./rule-tables.ts";
import type { Page, Sources } from "./sources.ts";

const RULINGS_MARK = "<!-- rulings -->";
/** A table's header, its rule, and a row that says only `{{rows name}}`. */
const GENERATED_ROWS = /^(\|.*\n\|.*\n)\| *\{\{rows (\w+)\}\}.*$/gm;

function rulePages({ pages }: Sources): (Page & { key: rules.RulePage })[] {
  const missing = rules.RULE_PAGES.filter((key) => !pages.has(`rules/${key}`));
  failOn(
    missing.map((key) => `rules/${key}.md`),
    "These pages of the rules journal are missing:",
  );
  return rules.RULE_PAGES.map((key) => ({ ...pages.get(`rules/${key}`)!, key }));
}

export function ruleTargets(sources: Sources): Map<string, Target> {
  return new Map(
    rulePages(sources).map(({ key, name }) => {
      const id = rules.rulePageId(key);
      return [key, { id, name, uuid: `JournalEntry.${rules.RULES_JOURNAL_ID}.JournalEntryPage.${id}` }];
    }),
  );
}

function wordingOf(context: Context): Wording {
  const { language, terms } = context.build;
  return {
    term: (key) => terms.get(key) ?? context.report(`there is no ${language} text for ${key}`) ?? key,
    number: (value) => value.toLocaleString(language, { maximumFractionDigits: 2 }).replace("-", "−"),
  };
}

/** Fills in `{{rows name}}` from the rule tables, and `{{EXPORT.path}}` from the numbers that the rules export. */
function fillIn(context: Context, markdown: string): string {
  const wording = wordingOf(context);
  return markdown
    .replaceAll(GENERATED_ROWS, (_, head: string, name: string) => {
      const rows = RULE_TABLES[name]?.(wording) ?? context.report(`there is no rule table "${name}"`) ?? [];
      const columns = head.slice(0, head.indexOf("\n")).split("|").length - 2;
      if (rows.some((row) => row.length !== columns)) context.report(`the header does not fit the rows of "${name}"`);
      return head + rows.map((row) => `| ${row.join(" | ")} |`).join("\n");
    })
    .replaceAll(/\{\{(.*?)\}\}/g, (_, path: string) => {
      const value = path.split(".").reduce<unknown>((parent, key) => (isRecord(parent) ? parent[key] : null), rules);
      return typeof value === "number"
        ? wording.number(value)
        : (context.report(`the rules have no number ${path}`) ?? "");
    });
}

/** Each page's source ends with its rulings, which the journal gathers on a page of their own. */
export function buildRulesJournal(build: Build): Document {
  const pages = rulePages(build.sources).map((page) => {
    const context = new Context(build, page.file);
    const [body = "", rulings] = fillIn(context, context.text(page.text)).split(RULINGS_MARK);
    return { ...page, context, body, rulings };
  });
  const context = new Context(build, "rules");
  const { term } = wordingOf(context);
  const allRulings = pages.flatMap(({ key, name, rulings }) =>
    rulings ? [`## ${context.text(name)}\n${rulings}\n\n→ [](rule:${key})`] : [],
  );

  return {
    _id: rules.RULES_JOURNAL_ID,
    name: term("Journal.title"),
    pages: pages.map(({ key, name, context, body, rulings }, index) => {
      const footnote = rulings ? [`† [](rule:rulings)`] : [];
      const markdown = [body, ...(key === "rulings" ? allRulings : footnote)].join("\n\n");
      return buildPage(context, { id: rules.rulePageId(key), name, markdown }, index);
    }),
    _stats: context.stats(),
  };
}
