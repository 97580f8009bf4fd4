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
const isBranch = (key: string) => [...english.keys()].some((known) => known.startsWith(`${key}.`));

function literals(folder: string, pattern: RegExp): { file: string; key: string }[] {
  return listFiles(join(ROOT, folder), /\.(ts|hbs)$/).flatMap((file) =>
    Array.from(readText(join(ROOT, folder, file)).matchAll(pattern), ([, key]) => ({ file, key })),
  );
}

describe("the two languages", () => {
  test("have the same keys", () => {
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
  test("every key passed to t()", () => {
    const used = literals("module", /(?<![\w.])t\(\s*["`]([\w.-]+)["`]/g);
    expect(used.filter(({ key }) => !english.has(`ESCALA.${key}`))).toEqual([]);
  });

  test("the fixed start of every computed key", () => {
    const used = literals("module", /(?:(?<![\w.])t\(\s*`|`ESCALA\.)([\w.-]+)\.\$\{/g);
    expect(used.filter(({ key }) => !isBranch(`ESCALA.${key}`))).toEqual([]);
  });

  test("every key that a template localizes", () => {
    const used = literals("templates", /localize\s+["'](ESCALA\.[\w.-]+)["']/g);
    expect(used.filter(({ key }) => !english.has(key))).toEqual([]);
  });

  test("every other key or prefix written in full", () => {
    const used = ["module", "templates"].flatMap((folder) => literals(folder, /["'](ESCALA(?:\.[\w-]+)+)\.?["']/g));
    expect(used.filter(({ key }) => !english.has(key) && !isBranch(key))).toEqual([]);
  });

  test("every document type in the manifest", () => {
    const labels = Object.entries(readManifest(ROOT).documentTypes).flatMap(([document, types]) =>
      Object.keys(types).map((type) => `TYPES.${document}.${type}`),
    );
    expect(labels.filter((key) => !english.has(key))).toEqual([]);
  });
});
