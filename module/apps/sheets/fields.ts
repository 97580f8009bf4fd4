import { measureOf } from "../../data/fields.ts";
import { formatDuration, formatRolledDuration } from "../../foundry/duration-text.ts";
import { formatNumber, t } from "../../foundry/i18n.ts";
import { POOLS } from "../../rules/attributes.ts";
import { parseDice } from "../../rules/dice.ts";
import { LIMITS } from "../../rules/limits.ts";
import { parseRolledDuration } from "../../rules/typed-durations.ts";
import { parseAdjustment } from "../../rules/typed-numbers.ts";
import { readNumber, type NumberBounds } from "../dialogs/answers.ts";

export type Sheeted = Actor.Implementation | Item.Implementation;

/** What a control held when it changed. */
export type Entry = Pick<HTMLInputElement, "name" | "value" | "checked" | "dataset">;

const { BooleanField, NumberField, SetField } = foundry.data.fields;

/** Thrown for what a user typed and cannot be stored. The sheet shows the message and keeps the old value. */
export class BadInput extends Error {}

function schemaField({ system }: Sheeted, path: string): foundry.data.fields.DataField.Any | undefined {
  return system instanceof foundry.abstract.TypeDataModel ? system.schema.getField(path) : undefined;
}

/** What is stored at a path below `system`, before any effect. */
export function stored(document: Sheeted, path: string): unknown {
  return foundry.utils.getProperty(document._source, `system.${path}`);
}

export function shown(value: unknown): unknown {
  return typeof value === "number" ? formatNumber(value, { maximumFractionDigits: 4 }) : value;
}

/** A duration that may be rolled is text, in a field of this name. */
const ROLLED_DURATION = /(^|\.)duration$/;

function shownAt(path: string, field: object | undefined, value: unknown): unknown {
  if (typeof value === "string" && ROLLED_DURATION.test(path)) return formatRolledDuration(value);
  return typeof value === "number" && field && measureOf(field).unit === "rounds"
    ? formatDuration(value)
    : shown(value);
}

export function named(keys: readonly string[], prefix: string, suffix = ""): Record<string, string> {
  return Object.fromEntries(keys.map((key) => [key, t(`${prefix}.${key}${suffix}`)]));
}

export interface FieldOptions {
  label?: string;
  /** The names of a list's options, or of a set's tick boxes. */
  choices?: Record<string, string>;
  placeholder?: string | number;
  hint?: string;
}

/** The context of the `field` partial. Its texts are the schema's, unless others are given. */
export function fieldView(document: Sheeted, path: string, { choices, placeholder, ...texts }: FieldOptions = {}) {
  const field = schemaField(document, path);
  const value = stored(document, path);
  const chosen = [value].flat();
  return {
    name: `system.${path}`,
    label: texts.label ?? field?.label,
    hint: texts.hint ?? field?.hint,
    value: shownAt(path, field, value),
    placeholder: shown(placeholder),
    isFlag: typeof value === "boolean",
    isSet: Array.isArray(value),
    options: Object.entries(choices ?? {}).map(([id, label]) => ({ id, label, chosen: chosen.includes(id) })),
  };
}

/** Null when the field is blank. */
export function typedNumber(typed: string, bounds: NumberBounds): number | null {
  const number = typed.trim() ? readNumber(typed, bounds) : null;
  if (typeof number === "string") throw new BadInput(number);
  return number;
}

/** A blank is a slip, unless the field has a meaning for it. */
export function neededNumber(typed: string, bounds: NumberBounds): number {
  const number = typedNumber(typed, bounds);
  if (number === null) throw new BadInput(t("Input.blank"));
  return number;
}

/** `+5` and `-5` change a whole number; `5` and `=5` set it. */
export function typedAdjustment(typed: string): { value: number; relative: boolean } {
  const adjustment = parseAdjustment(typed, { integer: true });
  const text = typed.slice(0, 40);
  if (!typed.trim()) throw new BadInput(t("Input.blank"));
  if ("problem" in adjustment) throw new BadInput(t(`Input.${adjustment.problem}`, { text, max: LIMITS.number }));
  if (!Number.isInteger(adjustment.value)) throw new BadInput(t("Input.notWhole", { text }));
  return adjustment;
}

/** What a count becomes when `typed` is entered over it. */
export function adjustedCount(count: number, typed: string): number {
  const { value, relative } = typedAdjustment(typed);
  const total = relative ? count + value : value;
  if (total >= 0 && total <= LIMITS.number) return total;
  throw new BadInput(t("Input.wouldMake", { text: typed.slice(0, 40), total, max: LIMITS.number }));
}

/** These go up and down in play. In any other field a sign is part of the number. */
const COUNTS = ["money", "xp", "level", "exhaustion", "motivation", "quantity"];

/** Whether an entry adds to a pool or a count, so that making it twice does more than making it once. */
export function isStep({ name, value, dataset }: Entry): boolean {
  const key = dataset.change ?? name.split(".")[1] ?? "";
  const typed = parseAdjustment(value);
  return [...POOLS, ...COUNTS].includes(key) && "relative" in typed && typed.relative;
}

/** Clearing a bonus, a cost or a radius means that there is none. */
const BLANK_IS_NONE = /bonus|^cost\.|radius$/i;

function numberAt(document: Sheeted, path: string, field: InstanceType<typeof NumberField>, typed: string) {
  if (COUNTS.includes(path)) return adjustedCount(Number(stored(document, path)), typed);
  const bounds = { min: field.min, max: field.max, ...measureOf(field) };
  if (field.nullable) return typedNumber(typed, bounds);
  return BLANK_IS_NONE.test(path) ? (typedNumber(typed, bounds) ?? 0) : neededNumber(typed, bounds);
}

function typedFormula(typed: string): string {
  const dice = typed && parseDice(typed);
  if (!dice || !("problem" in dice)) return typed;
  throw new BadInput(t(`Input.${dice.problem}`, { text: typed.slice(0, 40), dice: LIMITS.dice, faces: LIMITS.faces }));
}

/** The stored form of a duration that may be rolled, such as `1d4 horas`. A blank stays blank. */
export function typedRolledDuration(typed: string): string {
  const parsed = typed.trim() ? parseRolledDuration(typed) : { stored: "" };
  if ("stored" in parsed) return parsed.stored;
  const key = parsed.problem === "formulaTooLarge" ? "Input.formulaTooLarge" : "Duration.Problem.unreadableRolled";
  throw new BadInput(t(key, { text: typed.slice(0, 40), dice: LIMITS.dice, faces: LIMITS.faces }));
}

/** The value to store for a control that is named by its data path, read as its schema asks. */
export function readField(document: Sheeted, { name, value, checked }: Entry): unknown {
  if (name === "name" && !value.trim()) throw new BadInput(t("Sheet.nameNeeded"));
  const path = name.replace("system.", "");
  const field = schemaField(document, path);
  if (field instanceof BooleanField) return checked;
  if (field instanceof SetField) {
    const others = [stored(document, path)].flat().filter((key) => key !== value);
    return checked ? [...others, value] : others;
  }
  if (field instanceof NumberField) return numberAt(document, path, field, value);
  if (ROLLED_DURATION.test(path)) return typedRolledDuration(value);
  return path.endsWith(".formula") ? typedFormula(value.trim()) : value;
}
