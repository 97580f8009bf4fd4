import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readLanguage } from "../../tools/build/lang.ts";
import { listFiles, readText } from "../../tools/files.ts";
import { readManifest } from "../../tools/manifest.ts";
import { ROOT } from "../../tools/paths.ts";

// Reading a language fails on a key that is defined twice, or is both a text and a branch.
const english = readLanguage(join(ROOT, "lang/en"));
const portuguese = readLanguage(join(ROOT, "lang/pt-BR"));

const placeholders = (text = "") => [...new Set(text.match(/\{\w+\}/g))].toSorted().join(" ");
const KEYS = [...english.keys()];
const TOPICS = [...new Set(KEYS.flatMap((key) => /^ESCALA\.(\w+)/.exec(key)?.[1] ?? []))];
const COMPUTED = /\$\{[^}]*\}/;
/** A quoted key, such as "Step.attack" or `Pool.${pool}`. */
const QUOTED = String.raw`["'\x60]((?:[\w.-]|\$\{[^}]*\})+)["'\x60]`;

const SOURCES = ["module", "templates"].flatMap((folder) =>
  listFiles(join(ROOT, folder), /\.(ts|hbs)$/).map((file) => ({ file, text: readText(join(ROOT, folder, file)) })),
);

/** A computed part stands for anything. A branch will do only where the rest of the key may be added later. */
function exists(key: string, { orBranch = false }): boolean {
  const fixed = key.replace(/^ESCALA\.|\.$/g, "").split(COMPUTED);
  const pattern = fixed.map((part) => part.replaceAll(".", "\\.")).join(".+");
  const whole = new RegExp(`^ESCALA\\.${pattern}${orBranch ? "(\\.|$)" : "$"}`);
  return KEYS.some((known) => whole.test(known));
}

describe("the two languages", () => {
  test("have the same keys", () => {
    expect(KEYS).toContain("ESCALA.Attack.title");
    expect(
      [...english.keys()].filter((key) => !portuguese.has(key)),
      "missing in pt-BR",
    ).toEqual([]);
    expect(
      [...portuguese.keys()].filter((key) => !english.has(key)),
      "missing in English",
    ).toEqual([]);
  });

  test("have the same placeholders", () => {
    const differing = [...english].filter(([key, text]) => placeholders(text) !== placeholders(portuguese.get(key)));
    expect(differing).toEqual([]);
  });

  test("have no empty text, and no key outside our own and Foundry's type names", () => {
    const stray = [...english, ...portuguese].filter(([key, text]) => !text.trim() || !/^(ESCALA|TYPES)\./.test(key));
    expect(stray).toEqual([]);
  });
});

describe("there is a text for", () => {
  test.each([
    { what: "key passed to t()", after: /(?<![\w.])t\(\s*/ },
    { what: "note and title of a card", after: /\bkey: (?=.[A-Z]\w+\.)/ },
    { what: "refusal", after: /\b(?:refuse|new Refusal)\(\s*/ },
    { what: "notification", after: /\bnotify\(\s*"\w+",\s*/ },
    { what: "key that a template localizes", after: /localize\s+(?=.ESCALA\.)/ },
    { what: "other key or prefix written in full", after: /(?=.ESCALA\.)/, orBranch: true },
    {
      what: "other string that begins with a topic",
      after: new RegExp(`(?=.(?:${TOPICS.join("|")})\\.)`),
      orBranch: true,
    },
  ])("every $what", ({ after, orBranch }) => {
    const pattern = new RegExp(after.source + QUOTED, "g");
    const used = SOURCES.flatMap(({ file, text }) => Array.from(text.matchAll(pattern), ([, key]) => ({ file, key })));
    expect(used.length, "the pattern still finds the way that the source writes these").toBeGreaterThan(10);
    expect(used.filter(({ key }) => !exists(key, { orBranch }))).toEqual([]);
  });

  test("every document type in the manifest", () => {
    const labels = Object.entries(readManifest(ROOT).documentTypes).flatMap(([document, types]) =>
      Object.keys(types).map((type) => `TYPES.${document}.${type}`),
    );
    expect(labels).toContain("TYPES.Actor.npc");
    expect(labels.filter((key) => !english.has(key))).toEqual([]);
  });
});
