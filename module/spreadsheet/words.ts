/** A table may be in either language, whichever the user's is, so both are bundled here. */
import englishWords from "../../lang/en/spreadsheet-words.json" with { type: "json" };
import englishTerms from "../../lang/en/terms.json" with { type: "json" };
import portugueseWords from "../../lang/pt-BR/spreadsheet-words.json" with { type: "json" };
import portugueseTerms from "../../lang/pt-BR/terms.json" with { type: "json" };
import { plainText } from "../rules/typed-numbers.ts";
import { textAt } from "./source.ts";

const TEXTS = {
  en: { ...englishTerms.ESCALA, ...englishTerms.TYPES, ...englishWords.ESCALA },
  "pt-BR": { ...portugueseTerms.ESCALA, ...portugueseTerms.TYPES, ...portugueseWords.ESCALA },
};
export type Language = keyof typeof TEXTS;

/** Without case or accents. */
export function plain(text: string): string {
  return plainText(text).normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** What is left of a name when case, accents, spaces and punctuation do not count. */
export function fold(text: string): string {
  return plain(text).replace(/[^\p{L}\d]/gu, "");
}

/** The game's own term first, where it has one, and then the others that people use. */
function spellingsIn(language: Language, path: string): string[] {
  const texts = TEXTS[language];
  const term = textAt(texts, path) || textAt(texts, `${path}.name`);
  return [term, ...textAt(texts.Words, path).split(", ")].filter(Boolean);
}

/** How a term, such as `Size.large`, is written. */
export function word(language: Language, path: string): string {
  return spellingsIn(language, path)[0] ?? path;
}

/** Every way in which a term is read, folded. */
export function spellings(path: string): string[] {
  return [...spellingsIn("en", path), ...spellingsIn("pt-BR", path)].map(fold);
}

export type Finder<Key> = (text: string) => Key | undefined;

/** Finds a key by any spelling of its terms. Where two share a spelling, the first has it. */
export function finderOf<Key>(entries: [key: Key, paths: string[]][]): Finder<Key> {
  const known = new Map<string, Key>();
  for (const [key, paths] of entries.toReversed()) for (const each of paths.flatMap(spellings)) known.set(each, key);
  return (text) => known.get(fold(text));
}

export function finder<Key extends string>(topic: string, keys: readonly Key[]): Finder<Key> {
  return finderOf(keys.map((key) => [key, [`${topic}.${key}`]]));
}

export const otherWord = finder("Other", ["none", "total", "filler", "toHit", "wielded", "healing"]);

/** Three decimals could be taken for thousands, so they get a fourth. */
export function numberText(language: Language, value: number): string {
  const text = String(value).replace(/\.\d{3}$/, "$&0");
  return language === "en" ? text : text.replace(".", ",");
}
