import { isRecord } from "../files.ts";

export const LANGUAGES = ["en", "pt-BR"] as const;
export type Language = (typeof LANGUAGES)[number];
export type Text = Record<Language, string>;

export const PACK_TYPES = {
  rules: "JournalEntry",
  creatures: "Actor",
  items: "Item",
  tables: "RollTable",
  adventure: "Adventure",
} as const;
export type Pack = keyof typeof PACK_TYPES;

export function packName(pack: Pack, language: Language): string {
  return `${pack}-${language.toLowerCase()}`;
}

export function isTranslated(value: unknown): value is Partial<Record<Language, unknown>> {
  return isRecord(value) && LANGUAGES.some((language) => language in value);
}
