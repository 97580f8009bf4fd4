import { LIMITS } from "../rules/limits.ts";
import { parseMeasure, type Measure } from "../rules/measures.ts";
import { about, isProblem, TABLE_LIMITS, type Problem } from "./problem.ts";
import { numberAt, store, textAt, valueAt, type Source } from "./source.ts";
import { finder, numberText, otherWord, spellings, word, fold, type Language } from "./words.ts";

/** What a table is read and written against. */
export interface Context {
  language: Language;
  /** The items that can be named, by folded name. */
  catalogue: ReadonlyMap<string, Source>;
  /** The names of the world's own conditions, by key. */
  conditions: Record<string, string>;
  /** Attributes are typed as modifiers. */
  modifiers?: boolean;
}

export interface Cell {
  text: string;
  /** What its header gives in brackets. */
  unit: string;
}

/** What was understood of a cell, in words, and what was not. */
export interface Reading {
  shown: string;
  problems: Problem[];
}

export interface Column {
  /** The terms that head it; the first is the one that is written. */
  terms: string[];
  /** Several columns of a table may add to one list. */
  holds?: "prose" | "list";
  /** The types of item that have it, if not all do. */
  types?: string[];
  /** Another column writes what this one reads. */
  readOnly?: boolean;
  /** Reads a row's filled cells. `apply` stores what was understood of them. */
  read(cells: Cell[], context: Context): { readings: Reading[]; apply: (source: Source) => void };
  write(source: Source, context: Context): string;
}

/** A blank cell says nothing, while a dash says that there is none. */
export function isDash(text: string): boolean {
  return /^[-−‐-—]+$/.test(text);
}

function isNone(text: string): boolean {
  return isDash(text) || (!text.startsWith("#") && otherWord(text) === "none");
}

/** A spreadsheet runs a cell that begins with one of these. An apostrophe in front keeps it text. */
export const FORMULA = /^(?!-\d+$)'*[=+\-@＝＋－＠]/;

function unguarded(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}

interface Single<Value> {
  /** What "none" stores. Without it, such a cell is passed over. */
  none?: Value;
  parse(cell: Cell, context: Context): Value | Problem;
  show(value: Value, context: Context): string;
  get(source: Source): Value | null;
  set(source: Source, value: Value): void;
}

/** Room for the address of a picture. */
const LONGEST_VALUE = 2000;

/** A column of one value. */
export function single<Value>(term: string, spec: Single<Value>): Column {
  return {
    terms: [term],
    read([{ text, unit } = { text: "", unit: "" }], context) {
      const parse = () =>
        text.length > LONGEST_VALUE
          ? about("Table.Cell.tooLong", text)
          : spec.parse({ text: unguarded(text), unit }, context);
      const value = isNone(text) ? spec.none : parse();
      if (value === undefined || isProblem(value))
        return { readings: [{ shown: "", problems: isProblem(value) ? [value] : [] }], apply() {} };
      const shown = isNone(text) ? "–" : spec.show(value, context);
      return { readings: [{ shown, problems: [] }], apply: (source) => spec.set(source, value) };
    },
    write(source, context) {
      const value = spec.get(source);
      return value === null ? "" : spec.show(value, context);
    },
  };
}

interface Several<Entry> {
  split?(text: string, context: Context): string[];
  parse(text: string, context: Context): Entry | Problem;
  show(entry: Entry, context: Context): string;
  get(source: Source, context: Context): Entry[];
  /** Where an entry was not read, the list is not `whole`, and nothing is taken away for being absent from it. */
  set(source: Source, entries: Entry[], whole: boolean, context: Context): void;
}

/** A column of lists. */
export function several<Entry>(term: string, spec: Several<Entry>): Column {
  const joined = (entries: Entry[], context: Context) => entries.map((each) => spec.show(each, context)).join("; ");
  const entriesIn = (text: string, context: Context): (Entry | Problem)[] => {
    if (isNone(text)) return [];
    const tooLong = [{ key: "Table.Cell.tooMany", data: TABLE_LIMITS }];
    if (text.length > TABLE_LIMITS.entries * LIMITS.text) return tooLong;
    const parts = (spec.split?.(unguarded(text), context) ?? unguarded(text).split(/[,;/|\n]| (?:and|e) /))
      .map((part) => part.trim())
      .filter(Boolean);
    return parts.length > TABLE_LIMITS.entries ? tooLong : parts.map((part) => spec.parse(part, context));
  };
  const understood = (all: (Entry | Problem)[]) => all.flatMap((each) => (isProblem(each) ? [] : [each]));
  return {
    terms: [term],
    holds: "list",
    read(cells, context) {
      const lists = cells.map(({ text }) => entriesIn(text, context));
      const all = lists.flat(1) as (Entry | Problem)[];
      return {
        readings: lists.map((list) => ({
          shown: list.length > 0 ? joined(understood(list), context) : "–",
          problems: list.filter(isProblem),
        })),
        apply: (source) => spec.set(source, understood(all), !all.some(isProblem), context),
      };
    },
    write: (source, context) => joined(spec.get(source, context), context),
  };
}

export interface Bounds extends Measure {
  min?: number;
  max?: number;
}

/** A spreadsheet may write 1200 as `1.2E+03`. */
function spelledOut(text: string): string {
  const isScientific = /^-?\d([.,]\d+)?E[+-]\d\d$/i.test(text);
  return isScientific ? numberText("en", Number(text.replace(",", "."))) : text;
}

export function boundedNumber(text: string, { min = 0, max = LIMITS.number, ...measure }: Bounds): number | Problem {
  const parsed = parseMeasure(spelledOut(text), measure);
  if ("problem" in parsed)
    return about(`Input.${parsed.problem}`, text, { max: LIMITS.number, unit: measure.unit ?? "" });
  if (measure.integer && !Number.isInteger(parsed.value)) return about("Input.notWhole", text);
  return parsed.value < min || parsed.value > max ? about("Input.outOfBounds", text, { min, max }) : parsed.value;
}

const SYMBOLS: Record<string, string> = { metres: " m", kilograms: " kg" };

/** A number may carry a currency's sign, or its own column's name, as in `12 HP`. A bare one is in its header's unit. */
export function numberColumn(term: string, path: string, bounds: Bounds & { none: number | null }): Column {
  const names = spellings(term);
  return single<number | null>(term, {
    none: bounds.none,
    parse({ text, unit }) {
      const bare = text
        .replace(/^(-?)(?:[A-Z]{0,2}\p{Sc})\s*|\s*\p{Sc}$/u, "$1")
        .replace(/(?<=\d) ?\p{L}[\p{L} ]{0,20}$/u, (name) => (names.includes(fold(name)) ? "" : name));
      return boundedNumber(bounds.unit && /^[\d.,]+$/.test(bare) ? `${bare} ${unit}`.trim() : bare, bounds);
    },
    show: (value, { language }) => numberText(language, value ?? 0) + (SYMBOLS[bounds.unit ?? ""] ?? ""),
    get: (source) => numberAt(source, path),
    set: (source, value) => store(source, path, value),
  });
}

export function notOneOf(text: string, language: Language, paths: string[]): Problem {
  return about("Table.Cell.notOneOf", text, { options: paths.map((path) => word(language, path)).join(", ") });
}

export function choiceColumn(term: string, path: string, topic: string, keys: readonly string[]): Column {
  const find = finder(topic, keys);
  const paths = keys.map((key) => `${topic}.${key}`);
  return single<string>(term, {
    parse: ({ text }, { language }) =>
      find(text) ?? keys.find((key) => key === text) ?? notOneOf(text, language, paths),
    show: (key, { language }) => word(language, `${topic}.${key}`),
    get: (source) => textAt(source, path) || null,
    set: (source, key) => store(source, path, key),
  });
}

const findFlag = finder("Flag", ["yes", "no"]);

export function flagColumn(term: string, path: string): Column {
  return single<boolean>(term, {
    none: false,
    parse({ text }, { language }) {
      const answer = /^[✓✔☑]/.test(text) ? "yes" : findFlag(text);
      return answer ? answer === "yes" : notOneOf(text, language, ["Flag.yes", "Flag.no"]);
    },
    show: (value, { language }) => word(language, value ? "Flag.yes" : "Flag.no"),
    get: (source) => valueAt(source, path) === true || null,
    set: (source, value) => store(source, path, value),
  });
}

/** Text that is taken as it stands: here "none" is a word like any other. */
export function textColumn(terms: string[], spec: Pick<Single<string>, "set"> & { get(source: Source): string }) {
  return {
    terms,
    read(cells: Cell[]) {
      const texts = cells.map(({ text }) => unguarded(text));
      const value = cells.every(({ text }) => isDash(text)) ? "" : texts.join("\n");
      return {
        readings: texts.map((shown) => ({ shown, problems: [] })),
        apply: (source: Source) => spec.set(source, value),
      };
    },
    write: (source: Source) => spec.get(source),
  } satisfies Column;
}

export function nameColumn(...terms: string[]): Column {
  return textColumn(["Column.name", ...terms], {
    get: ({ name }) => name,
    set: (source, name) => store(source, "name", name.replace(/\s+/g, " ")),
  });
}

const PICTURE = /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i;

export const imageColumn = single<string>("Column.image", {
  parse: ({ text }) => (PICTURE.test(text) ? text : about("Table.Cell.notPicture", text)),
  show: (path) => path,
  get: (source) => (PICTURE.test(textAt(source, "img")) ? textAt(source, "img") : null),
  set: (source, path) => store(source, "img", path),
});
