import { isOneOf } from "../rules/arithmetic.ts";
import { ATTRIBUTES } from "../rules/attributes.ts";
import { LIMITS } from "../rules/limits.ts";
import { seemsCentimetres } from "../rules/measures.ts";
import type { Ruleset } from "../rules/rulesets.ts";
import { SIZE_KEYS, SIZES } from "../rules/size.ts";
import { addAmmunition } from "./belongings.ts";
import { isDash, type Context, type Reading } from "./column.ts";
import { readGrid, type GridRow } from "./grid.ts";
import { COLUMNS, columnOf, kindOf, labelsFor, unitOf, type Kind } from "./kinds.ts";
import { about, isProblem, type Problem } from "./problem.ts";
import { numberAt, textAt, type Source } from "./source.ts";
import { otherWord, word } from "./words.ts";

/** What the user has said of a table. All but `expected` is worked out where it is left out. */
export interface Choices {
  expected: Kind;
  kind?: Kind;
  /** The key of a column, or blank for none, by its place. */
  assigned?: Record<number, string>;
  modifiers?: boolean;
  /** Whether a first row that names no known column is a header all the same. */
  headed?: boolean;
}

export interface Heading {
  header: string;
  unit: string;
  /** Blank where it is not read. */
  column: string;
  problem?: Problem;
}

export interface Row {
  row: number;
  /** One for each heading. */
  cells: (Reading & { text: string })[];
  /** Why nothing is made of it. */
  problem?: Problem;
  /** What it makes. */
  source: Source;
  /** Whether something of its name is of a type that it can update. */
  mayUpdate(existing: { type: string }): boolean;
  /** What it makes of something that exists, of which it changes only what it has a value for. */
  update(existing: Source): Source;
}

export interface Table {
  kind: Kind;
  title: string;
  headings: Heading[];
  rows: Row[];
  modifiers: boolean;
  /** Why nothing can be made yet. */
  problem?: Problem;
}

function headingsOf(headers: string[], kind: Kind, { assigned = {} }: Choices): Heading[] {
  const chosen = Object.values(assigned);
  const taken = new Set<string>();
  return headers.map((header, place) => {
    const column = assigned[place] ?? columnOf(kind, header) ?? "";
    const heading = { header, unit: unitOf(header), column: "" };
    if (assigned[place] === "") return heading;
    if (!column) return { ...heading, problem: about("Table.Column.unknown", header) };
    const isTaken = taken.has(column) || (!(place in assigned) && chosen.includes(column));
    if (isTaken && !COLUMNS[kind][column]?.holds) return { ...heading, problem: about("Table.Column.twice", header) };
    taken.add(column);
    return { ...heading, column };
  });
}

/** Under rules of modifiers they are typed as on the sheet, unless the table has attributes that those rules lack. */
function seemModifiers(headings: Heading[], { mode, attributes }: Ruleset): boolean {
  const given = ATTRIBUTES.filter((key) => headings.some(({ column }) => column === key));
  return mode === "modifier" && given.every((key) => attributes.includes(key));
}

/** An item that is not told its type has the one that its cells suit. */
function usualType(kind: Kind, has: (column: string) => boolean): string {
  if (kind === "Actor") return "npc";
  if (has("cost") || has("action") || has("kind")) return "power";
  return (has("damage") || has("damageType") || has("properties")) && !has("use") ? "weapon" : "gear";
}

/** A bare 185 is more likely centimetres than a very tall creature. */
function doubtHeight(source: Source, text: string, unit: string): Problem | undefined {
  const size = textAt(source, "system.size");
  const usual = SIZES[isOneOf(SIZE_KEYS, size) ? size : "normal"].height;
  const isDoubtful = !unit && /^[\d.,]+$/.test(text) && seemsCentimetres(numberAt(source, "system.height") ?? 0, usual);
  return isDoubtful ? about("Table.Cell.centimetres", text) : undefined;
}

function readRow({ row, cells: texts }: GridRow, headings: Heading[], kind: Kind, context: Context): Row {
  const cells: Row["cells"] = texts.map((text) => ({ text, shown: "", problems: [] }));
  const filledUnder = (column: string) =>
    headings.flatMap(({ column: key, unit }, place) => {
      const cell = cells[place];
      return key === column && cell?.text ? [{ cell, text: cell.text, unit }] : [];
    });
  const says = (column: string) => filledUnder(column).some(({ text }) => !isDash(text));
  const type = usualType(kind, says);
  let source: Source = { name: "", type, system: {} };
  const steps: ((source: Source) => void)[] = [];

  for (const [key, column] of Object.entries(COLUMNS[kind])) {
    const filled = filledUnder(key);
    if (filled.length === 0) continue;
    const { readings, apply } = column.read(filled, context);
    filled.forEach(({ cell }, place) => Object.assign(cell, readings[place]));
    const { cell, text, unit } = filled[0]!;
    const suits = (each: Source) => column.types?.includes(each.type) ?? true;
    const step = (draft: Source) => suits(draft) && apply(draft);
    if (!suits(source)) {
      const data = { type: word(context.language, `Item.${source.type}`) };
      const problems = says(key) && text !== "0" ? [about("Table.Cell.notForType", text, data)] : [];
      Object.assign(cell, { shown: "", problems });
      continue;
    }
    const before = key === "height" ? structuredClone(source) : source;
    apply(source);
    const doubt = key === "height" && doubtHeight(source, text, unit);
    if (doubt) [source, cell.shown, cell.problems] = [before, "", [doubt]];
    else if (key !== "type") steps.push(step);
  }

  // A power does no harm until it is told to.
  if (source.type === "power") source.system = { use: "effect", ...source.system };
  addAmmunition(source, context);
  const update = (existing: Source) => {
    const draft = structuredClone(existing);
    for (const step of steps) step(draft);
    addAmmunition(draft, context);
    return draft;
  };
  const isAnyType = kind === "Item" && !says("type");
  return { row, cells, source, update, mayUpdate: (existing) => isAnyType || existing.type === source.type };
}

/** Spreadsheets hold more than creatures: headings of groups, totals and footnotes. */
function rowProblem({ cells, overflows }: GridRow, { name }: Source, isFull: boolean): Problem | undefined {
  if (overflows) return { key: "Table.Row.overflows" };
  if (!name) return { key: "Table.Row.noName" };
  if (name.length > LIMITS.text) return about("Table.Row.longName", name, { max: LIMITS.text });
  if (otherWord(name) === "total" && !/^\W/.test(name)) return about("Table.Row.total", name);
  return isFull && cells.filter(Boolean).length === 1 ? about("Table.Row.alone", name) : undefined;
}

/** Reads pasted cells, a CSV file's text or stat blocks. A problem alone means that none of it could be read. */
export function readTable(text: string, choices: Choices, ruleset: Ruleset, given: Context): Table | Problem {
  const grid = readGrid(text, labelsFor(choices.expected), choices.headed);
  if (isProblem(grid)) return grid;
  const kind = choices.kind ?? kindOf(grid.headers, choices.expected);
  const headings = headingsOf(grid.headers, kind, choices);
  const modifiers = choices.modifiers ?? seemModifiers(headings, ruleset);
  const context = { ...given, modifiers };
  const isNamed = headings.some(({ column }) => column === "name");
  const isFull = grid.rows.filter(({ cells }) => cells.filter(Boolean).length > 2).length * 2 > grid.rows.length;
  const rows = grid.rows.map((each) => {
    const row = readRow(each, each.overflows ? [] : headings, kind, context);
    return { ...row, problem: isNamed ? rowProblem(each, row.source, isFull) : undefined };
  });
  const lacks = (!isNamed && "noNames") || (rows.length === 0 && "noRows");
  return {
    kind,
    title: grid.title,
    headings,
    rows,
    modifiers,
    ...(lacks && { problem: { key: `Table.Refused.${lacks}` } }),
  };
}

/** The rows of which something can be made. */
export function goodRows({ rows, problem }: Table): Row[] {
  return problem ? [] : rows.filter((row) => !row.problem);
}

/** A problem, with the row's number and the column's header where it has them. */
export interface PlacedProblem extends Problem {
  row?: number;
  column?: string;
}

export function problemsOf({ problem, headings, rows }: Table): PlacedProblem[] {
  const inCells = ({ row, cells }: Row) =>
    cells.flatMap(({ problems }, place) => problems.map((each) => ({ ...each, row, column: headings[place]?.header })));
  return [
    ...(problem ? [problem] : []),
    ...headings.flatMap((each) => (each.problem ? [{ ...each.problem, column: each.header }] : [])),
    ...rows.flatMap((each) => (each.problem ? [{ ...each.problem, row: each.row }] : inCells(each))),
  ];
}
