import Handlebars from "handlebars";
import type { Data } from "../../../shared/objects.ts";
import type { DataField } from "../../data/data-field.ts";
import { game } from "../../game.ts";
import { deprecated } from "../../strict.ts";
import { h } from "../dom.ts";
import { localizeLabel, t } from "../text.ts";
import { createNumberInput, createOptions, fieldGroup, fieldInput, type InputConfig } from "./inputs.ts";

type Options<Hash = Data> = { hash: Hash };

const markup = (...elements: Element[]) => new Handlebars.SafeString(elements.map((e) => e.outerHTML).join(""));

export function timeSince(timestamp: number | string): string {
  const minutes = Math.floor((Date.now() - new Date(timestamp).getTime()) / 60_000);
  if (minutes < 1) return t("now");
  const format = new Intl.RelativeTimeFormat(game.i18n.lang, { style: "narrow" });
  return minutes < 60 ? format.format(-minutes, "minute") : format.format(-Math.floor(minutes / 60), "hour");
}

function localize(key: unknown, { hash }: Options): string {
  const text: unknown = key instanceof Handlebars.SafeString ? key.toString() : key;
  if (typeof text !== "string") throw new Error(`{{localize}} needs a key, and got ${String(text)}`);
  return Object.keys(hash).length > 0 ? game.i18n.format(text, hash) : localizeLabel(text);
}

function numberFormat(value: unknown, { hash }: Options<{ decimals?: number; sign?: boolean }>): string {
  const number = Number(value);
  if (Number.isNaN(number)) throw new Error(`{{numberFormat}} needs a number, and got ${String(value)}`);
  return (hash.sign && number >= 0 ? "+" : "") + number.toFixed(hash.decimals ?? 0);
}

function radioBoxes(
  name: string,
  choices: Record<string, string>,
  { hash }: Options<{ checked?: string | number; localize?: boolean }>,
) {
  const boxes = Object.entries(choices).map(([value, label]) => {
    const input = h("input", { type: "radio", name, value, checked: String(hash.checked) === value });
    return h("label", { class: "checkbox" }, input, hash.localize ? localizeLabel(label) : label);
  });
  return markup(...boxes);
}

const formGroup = (field: DataField, { hash }: Options<InputConfig>) => markup(fieldGroup(field, hash));

/** Foundry's own helpers and no others. Handlebars itself throws on a helper or partial that is missing. */
export function registerHelpers(): void {
  Handlebars.registerHelper({
    localize,
    numberFormat,
    radioBoxes,
    timeSince,
    formGroup,
    formField: formGroup,
    formInput: (field: DataField, { hash }: Options<InputConfig>) => markup(fieldInput(field, hash)),
    numberInput: (value: unknown, { hash }: Options<InputConfig>) => markup(createNumberInput({ ...hash, value })),
    selectOptions: (choices: unknown, { hash }: Options<InputConfig & { selected?: unknown }>) =>
      markup(...createOptions(choices, hash.selected, hash)),
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    // A SafeString, as in Foundry: what is joined here is not escaped, and never equals a plain string.
    concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
    ifThen: (condition: unknown, yes: unknown, no: unknown) => (condition ? yes : no),
    object: ({ hash }: Options) => hash,
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    lt: (a: number, b: number) => a < b,
    gt: (a: number, b: number) => a > b,
    lte: (a: number, b: number) => a <= b,
    gte: (a: number, b: number) => a >= b,
    not: (value: unknown) => !value,
    and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
    or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
    editor: () => deprecated("{{editor}}, which only legacy sheets activate,", "<prose-mirror>"),
    select: () => deprecated("{{select}}", "{{selectOptions}}"),
    colorPicker: () => deprecated("{{colorPicker}}", "<color-picker>"),
    rangePicker: () => deprecated("{{rangePicker}}", "<range-picker>"),
    filePicker: () => deprecated("{{filePicker}}", "<file-picker>"),
  });
}
