import { describe, expect, test } from "vitest";
import { RULES_JOURNAL_ID, RULE_PAGES, rulePageId } from "../../module/rules/index.ts";
import { buildDocuments } from "../../tools/packs/documents.ts";
import { readSources } from "../../tools/packs/sources.ts";
import { ROOT } from "../../tools/paths.ts";

const packs = buildDocuments(ROOT);
const journal = (language: string) => packs.find(({ name }) => name === `rules-${language}`).documents[0];
const html = (language: string, key) => journal(language).pages.find(({ _id }) => _id === rulePageId(key)).text.content;
const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

function rows(language: string, key: string): string[] {
  return Array.from(html(language, key).matchAll(/<tr>([^]*?)<\/tr>/g), ([, row]) =>
    Array.from(row.matchAll(/<t[dh]>(.*)<\/t[dh]>/g), ([, cell]) => cell).join(" | "),
  );
}

describe.each(["en", "pt-br"])("the rules journal in %s", (language) => {
  test("has the ids by which the system links to it", () => {
    expect(journal(language)._id).toBe(RULES_JOURNAL_ID);
    expect(journal(language).pages.map(({ _id }) => _id)).toEqual(RULE_PAGES.map(rulePageId));
  });

  test("shows no leftover Markdown or placeholder", () => {
    expect(RULE_PAGES.filter((key) => /\{\{|\*\*|\]\(|<!--|\|/.test(html(language, key)))).toEqual([]);
  });

  test("gathers every ruling, each with a reason", () => {
    const written = [...readSources(`${ROOT}/packs`).pages.values()].map(
      ({ text }) => text.en.split("<!-- rulings -->")[1] ?? "",
    );
    const listed = count(html(language, "rulings"), /<li><strong>.+<\/strong> \S.+<\/li>/g);
    expect(listed).toBe(count(written.join("\n"), /^- /gm));
    expect(listed).toBeGreaterThan(50);
  });
});

test.each(RULE_PAGES)("the page %s has the same shape and links in both languages", (key) => {
  const shape = (language: string) => html(language, key).match(/<(h\d|li|tr|blockquote|p)>|†|JournalEntryPage\.\w+/g);
  expect(shape("pt-br")).toEqual(shape("en"));
});

test.each([
  ["en", "size", "Giant | 3 m | 10 m | 2 m | 4.5 m"],
  ["pt-br", "size", "Mini | 0,2 m | 2 m | 0,5 m | 0,2 m"],
  ["en", "size", "Mini | — | 1 | 2 | 2 | 3 | 4 | 5"],
  ["en", "attributes", "25+ | 2d20kh | 30"],
  ["pt-br", "attributes", "Destreza | Acuidade | Destreza | Destreza"],
  ["en", "load", "15–19 | ×12 | 180–228 | 90–114"],
  ["en", "damage", "10–11 | 2d4+1 | 2d6+1 | 2d8+1"],
  ["en", "bands", "Thrown | ✓ −2 | ✓ | ✓ | → 1"],
  ["en", "ledges", "Normal | 1.02 m | 2.21 m | 3.4 m"],
  ["en", "aim", "Neck | 30% | −6 | ×2 | ×2"],
  ["en", "passive", "3 | 3d8"],
])("in %s, %s has the row %s", (language, key, row) => {
  expect(rows(language, key)).toContain(row);
});
