import { formatChance, formatNumber, formatSigned, t, type TextData } from "../foundry/i18n.ts";
import { modifierName } from "../foundry/names.ts";
import { preloadPartials } from "../foundry/system.ts";

export function registerHandlebars(): void {
  Handlebars.registerHelper({
    "escala-t": (key: string, { hash }: { hash: TextData }) => t(key, hash),
    "escala-number": (value: unknown) => (typeof value === "number" ? formatNumber(value) : value),
    "escala-signed": formatSigned,
    "escala-chance": formatChance,
    "escala-modifier": modifierName,
  });
  void preloadPartials();
}
