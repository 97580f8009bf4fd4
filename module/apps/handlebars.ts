import { discardedOf } from "../fight/dice.ts";
import { formatChance, formatNumber, formatSigned, t, type TextData } from "../foundry/i18n.ts";
import { modifierName } from "../foundry/names.ts";
import { preloadPartials } from "../foundry/system.ts";

/** Foundry enriches a stored message, and finds a roll or a link only where it lies in one run of text. */
function verbatim(text: string) {
  return new Handlebars.SafeString(foundry.utils.escapeHTML(text).replace(/[[@:]/g, "<span>$&</span>"));
}

export function registerHandlebars(): void {
  Handlebars.registerHelper({
    "escala-t": (key: string, { hash }: { hash: TextData }) => t(key, hash),
    "escala-number": (value: unknown) => (typeof value === "number" ? formatNumber(value) : value),
    "escala-verbatim": verbatim,
    "escala-signed": formatSigned,
    "escala-chance": formatChance,
    "escala-discarded": discardedOf,
    "escala-modifier": modifierName,
  });
  void preloadPartials();
}
