import { creature } from "../../data/creature.ts";
import type { Term } from "../../fight/derivation.ts";
import type { EffectChange } from "../../foundry/effects.ts";
import { formatNumber, formatSigned, t } from "../../foundry/i18n.ts";
import { attributeName } from "../../foundry/names.ts";
import { isOneOf } from "../../rules/arithmetic.ts";
import { POOL_BOOSTS } from "../../rules/vitals.ts";
import { fieldView, shown, stored } from "./fields.ts";

const SIGNS = { multiply: "×", override: "=", upgrade: "≥", downgrade: "≤", custom: "" };

function termText({ id, value, operation = "add", attribute, label }: Term, index: number): string {
  const topic = isOneOf(Object.values(POOL_BOOSTS), id) ? "Counter" : "Source";
  const name = label ?? (attribute ? attributeName(attribute) : t(`${topic}.${id}`));
  if (operation !== "add") return `${name} ${SIGNS[operation]} ${formatNumber(value)}`;
  return `${name} ${index === 0 ? formatNumber(value) : formatSigned(value)}`;
}

/** Where a derived number comes from, in words. */
export function sourceOf(actor: Actor.Implementation, path: string): string {
  return (creature(actor).sources[path] ?? []).map(termText).join(" · ");
}

/** A field whose number the rules or effects can change: the input holds what is stored, and `total` stands apart. */
export function derivedView(actor: Actor.Implementation, path: string, total: number, label?: string) {
  const typed = stored(actor, path);
  const source = sourceOf(actor, path);
  const hint = [source, typed === null ? t("Sheet.byRules") : ""].filter(Boolean).join(". ");
  const view = fieldView(actor, path, { label, placeholder: total, hint: hint || undefined });
  return { ...view, total: typed === null || typed === total ? "" : shown(total) };
}

export function changeText(name: string, { operation, value }: Pick<EffectChange, "operation" | "value">): string {
  const sign = operation === "add" ? (/^[+-]/.test(value) ? "" : "+") : `${SIGNS[operation]} `;
  const number = /^-?\d*\.\d+$/.test(value) ? formatNumber(Number(value), { maximumFractionDigits: 6 }) : value;
  return `${name} ${sign}${number.replace(/^-/, "−")}`;
}
