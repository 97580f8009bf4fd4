import { clamp } from "../rules/arithmetic.ts";
import { isConditionKey } from "../rules/conditions.ts";
import { LIMITS } from "../rules/limits.ts";
import { parseMeasure } from "../rules/measures.ts";
import { plainText } from "../rules/typed-numbers.ts";
import { keysListedIn } from "./condition-keys.ts";
import { measureOf } from "./fields.ts";

const { ArrayField, BooleanField, NumberField, SchemaField, StringField } = foundry.data.fields;

export type Source = Record<string, unknown>;

/** A wrong value, by its path below `system`, and what took its place. `now` is undefined where it was dropped. */
export interface Mend {
  path: string;
  was: unknown;
  now: unknown;
}

export function isSource(value: unknown): value is Source {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

const FLAGS = new Map<unknown, boolean>([
  ["true", true],
  ["1", true],
  ["false", false],
  ["0", false],
]);

function numberFor(field: InstanceType<typeof NumberField>, value: unknown): number | null | undefined {
  if (value === null || value === "") return field.nullable ? null : undefined;
  const parsed = typeof value === "string" ? parseMeasure(value, measureOf(field)) : { value };
  if (!("value" in parsed) || typeof parsed.value !== "number" || !Number.isFinite(parsed.value)) return undefined;
  const number = field.integer ? Math.round(parsed.value) : parsed.value;
  return clamp(number, field.min ?? -LIMITS.number, field.max ?? LIMITS.number);
}

/** The nearest value that a field takes, or undefined if there is none. */
export function nearest(field: unknown, value: unknown): unknown {
  if (field instanceof NumberField) return numberFor(field, value);
  if (field instanceof SchemaField) return isSource(value) ? value : undefined;
  if (field instanceof ArrayField) return entriesFor(field.element, value);
  const text = ["string", "number", "boolean"].includes(typeof value) ? String(value) : undefined;
  const typed = text === undefined ? undefined : plainText(text).toLowerCase();
  if (field instanceof BooleanField) return FLAGS.get(typed);
  if (!(field instanceof StringField)) return value;
  const listed = keysListedIn(field);
  if (listed && isConditionKey(text)) return text;
  const choices: unknown = listed ?? field.choices;
  if (!Array.isArray(choices)) return text;
  return typed === "" && field.blank ? "" : choices.find((key) => String(key).toLowerCase() === typed);
}

/** A list is stored whole, so it is mended whole. */
function entriesFor(element: unknown, value: unknown): unknown[] {
  return (Array.isArray(value) || value instanceof Set ? [...value] : [value]).flatMap((given: unknown) => {
    const entry = nearest(element, structuredClone(given));
    if (isSource(entry)) mendSource(element, entry);
    return entry === undefined ? [] : [entry];
  });
}

/** `"5"` for 5 is no fault: Foundry reads it alike. */
function readsAlike(was: unknown, now: unknown): boolean {
  const given = was instanceof Set ? [...was] : was;
  return JSON.stringify(given) === JSON.stringify(now) || (typeof now === "number" && was === String(now));
}

export interface MendOptions {
  /** The source is a token's differences from its actor: what cannot be read is left to the actor's own value. */
  delta?: boolean;
  /** Drop and list the keys that the schema lacks, which Foundry drops without a word. */
  strays?: boolean;
}

/** Mends, in place, every value of a source that its schema would refuse or misread. What is absent stays absent. */
export function mendSource(schema: unknown, source: Source, options: MendOptions = {}, prefix = ""): Mend[] {
  if (!(schema instanceof SchemaField)) return [];
  return Object.entries(source).flatMap(([key, was]): Mend[] => {
    const field = schema.get(key);
    if (was === undefined || (!field && !options.strays)) return [];
    const path = prefix + key;
    if (field instanceof SchemaField && isSource(was)) return mendSource(field, was, options, `${path}.`);
    let now = field && nearest(field, was);
    if (now === undefined && field && !options.delta) now = field.clean(undefined);
    if (now === undefined) delete source[key];
    else source[key] = now;
    return readsAlike(was, now) ? [] : [{ path, was, now }];
  });
}
