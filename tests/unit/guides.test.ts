import { join } from "node:path";
import { expect, test } from "vitest";
import { readLanguage } from "../../tools/build/lang.ts";
import { readText } from "../../tools/files.ts";
import { ROOT } from "../../tools/paths.ts";

const KEYS = /^(\W|[A-Z]|Enter|Shift.*)$/;

test.each([
  ["guide", "en"],
  ["guia", "pt-BR"],
])("all that docs/%s.md sets in bold is a key, or a label on screen", (page, language) => {
  const labels = new Set(readLanguage(join(ROOT, "lang", language)).values());
  const bold = readText(join(ROOT, `docs/${page}.md`)).matchAll(/\*\*([^*]+)\*\*/g);
  const named = Array.from(bold, ([, text]) => text.replace("\n", " "));
  expect(named.length).toBeGreaterThan(50);
  expect(named.filter((text) => !KEYS.test(text) && !labels.has(text))).toEqual([]);
});
