import { join } from "node:path";
import { parseDocument } from "yaml";
import { failOn } from "../failure.ts";
import { isRecord, listFiles, readJson, readText } from "../files.ts";

export interface Translations {
  [key: string]: string | Translations;
}

function* leaves(value: unknown, path: string[] = []): Generator<[key: string, value: unknown]> {
  if (!isRecord(value)) yield [path.join("."), value];
  else for (const [key, child] of Object.entries(value)) yield* leaves(child, [...path, key]);
}

/** JSON.parse keeps the last of two equal keys in silence; a YAML parser, which also reads JSON, reports them. */
function repeatedLines(path: string): number[] {
  const repeats = parseDocument(readText(path)).errors.filter(({ code }) => code === "DUPLICATE_KEY");
  return repeats.map(({ linePos }) => linePos?.[0].line ?? 0);
}

/** Every text in one language's folder, by dotted key. */
export function readLanguage(folder: string, files = /\.json$/): Map<string, string> {
  const texts = new Map<string, string>();
  const origins = new Map<string, string>();
  const problems: string[] = [];

  for (const file of listFiles(folder, files)) {
    const path = join(folder, file);
    for (const [key, text] of leaves(readJson(path))) {
      if (origins.has(key)) problems.push(`${key} is defined in both ${origins.get(key)} and ${file}`);
      origins.set(key, file);
      if (typeof text === "string") texts.set(key, text);
      else problems.push(`${key} in ${file} is not text`);
    }
    problems.push(...repeatedLines(path).map((line) => `${file} repeats a key on line ${line}`));
  }

  for (const [key, file] of origins) {
    const parents = [...key.matchAll(/\./g)].map(({ index }) => key.slice(0, index));
    const leaf = parents.find((parent) => origins.has(parent));
    if (leaf) problems.push(`${leaf} is a text in ${origins.get(leaf)} and a branch in ${file}`);
  }

  failOn(problems, `The language files in ${folder} cannot be merged:`);
  return texts;
}

export function nest(texts: Map<string, string>): Translations {
  const root: Translations = Object.create(null);
  for (const [key, text] of texts) {
    const path = key.split(".");
    const name = path.pop() ?? key;
    const branch = path.reduce((parent, step) => (parent[step] ??= Object.create(null)) as Translations, root);
    branch[name] = text;
  }
  return root;
}
