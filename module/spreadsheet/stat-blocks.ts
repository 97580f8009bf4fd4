import { TABLE_LIMITS } from "./problem.ts";

/** What is known of headers before a table is read. */
export interface Labels {
  /** The key of the column that a header names. */
  columnOf(header: string): string | undefined;
  /** Whether a column holds prose or a list, either of which may run over several lines. */
  holds(column: string): "prose" | "list" | undefined;
}

interface Pair {
  label: string;
  /** A known column's key, or else the label. */
  column: string;
  value: string;
}

const LABEL = /^([^:]{1,40}):(?!\/\/)(.*)$/;
/** The longest line in which further labels are looked for. */
const LONGEST = 1000;

/** `Força: 5, Destreza: 3` is two pairs. Prose runs to the end of its line. */
function pairsIn(line: string, labels: Labels): Pair[] {
  const [, label = "", value = ""] = LABEL.exec(line) ?? [];
  if (!label) return [];
  const column = labels.columnOf(label) ?? label;
  const isWhole = labels.holds(column) === "prose" || value.length > LONGEST;
  const starts = isWhole ? [] : [...value.matchAll(/(?<=[\s,;|·])(?=(\p{L}[\p{L} .()]{0,30}):)/gu)];
  const next = starts.find(([, word = ""]) => labels.columnOf(word))?.index;
  if (next === undefined) return [{ label, column, value: value.trim() }];
  const own = value.slice(0, next).replace(/[\s,;|·]+$/, "");
  return [{ label, column, value: own.trim() }, ...pairsIn(value.slice(next), labels)];
}

/** Gathers lines into creatures. Lines with no label wait in `loose`, by paragraph, until the next label tells what they are. */
class Blocks {
  title = "";
  readonly headers = new Map<string, string>();
  readonly blocks: { row: number; values: Map<string, string> }[] = [];
  #loose: { row: number; lines: string[] }[] = [];
  #column = "";
  #afterGap = true;

  constructor(private readonly labels: Labels) {}

  #put({ label, column, value }: Pair): void {
    const values = this.blocks.at(-1)?.values;
    if (!this.headers.has(column)) this.headers.set(column, label);
    values?.set(column, `${values.get(column) ?? ""}\n${value}`.trim());
    this.#column = column;
  }

  #begin(row: number): void {
    this.blocks.push({ row, values: new Map() });
  }

  /** Above the first creature loose lines are a title; below one, they go on its prose or are left for the user to place. */
  settle(): void {
    const value = this.#loose.flatMap(({ lines }) => lines).join("\n");
    const column = this.labels.holds(this.#column) === "prose" ? this.#column : "";
    if (this.blocks.length === 0) this.title = this.#loose[0]?.lines[0] ?? "";
    else if (value) this.#put({ label: "", column, value });
    this.#loose = [];
  }

  #labelled(pair: Pair, row: number): void {
    const heading = pair.column === "name" ? undefined : this.#loose.pop();
    this.settle();
    const repeats = this.blocks.at(-1)?.values.has(pair.column) && !this.labels.holds(pair.column);
    if (heading || repeats || this.blocks.length === 0) this.#begin(heading?.row ?? row);
    const [name, ...rest] = heading?.lines ?? [];
    if (name) this.#put({ label: "name", column: "name", value: name });
    if (rest.length > 0) this.#put({ label: "", column: "", value: rest.join("\n") });
    this.#put(pair);
  }

  add(line: string, row: number): void {
    const pairs = pairsIn(line, this.labels);
    const goesOn = !this.#afterGap && this.#loose.length === 0 && this.labels.holds(this.#column);
    const isKnown = pairs[0] && this.labels.columnOf(pairs[0].label);
    // `Bite: 2d6` under `Attacks:` is an attack, not a column.
    if (line && goesOn && !isKnown && (pairs.length === 0 || goesOn === "prose" || /\d*d\d/.test(line)))
      this.#put({ label: "", column: this.#column, value: line });
    else if (pairs.length > 0) for (const pair of pairs) this.#labelled(pair, row);
    else if (line && (this.#afterGap || this.#loose.length === 0)) this.#loose.push({ row, lines: [line] });
    else if (line) this.#loose.at(-1)?.lines.push(line);
    this.#afterGap = !line;
  }
}

/** Lines of `Força: 5`, for one creature or many, as the rows of a table. Null if no line is like that. */
export function statBlocks(text: string, labels: Labels) {
  const found = new Blocks(labels);
  for (const [place, typed] of text.split("\n").entries()) {
    const line = typed.replaceAll("**", "").replace(/^\s*(?:[-*•]|#+)\s|^\s*[-=_]{3,}\s*$/, "");
    found.add(line.trim(), place + 1);
    if (found.blocks.length > TABLE_LIMITS.rows || found.headers.size > TABLE_LIMITS.columns) break;
  }
  found.settle();
  const columns = [...found.headers.keys()];
  if (!columns.some((column) => column !== "name" && labels.columnOf(found.headers.get(column) ?? ""))) return null;
  return {
    title: found.title,
    headers: [...found.headers.values()],
    rows: found.blocks.map(({ row, values }) => ({ row, cells: columns.map((column) => values.get(column) ?? "") })),
  };
}
