import Papa from "papaparse";
import { MOST_BYTES, TABLE_LIMITS, type Problem } from "./problem.ts";
import { statBlocks, type Labels } from "./stat-blocks.ts";

export interface GridRow {
  /** As a spreadsheet numbers it. */
  row: number;
  cells: string[];
  /** It has more cells than the header, so none can be trusted to be under its own. */
  overflows?: boolean;
}

/** Text cut into cells, before any of them is understood. */
export interface Grid {
  /** What stood above the header. */
  title: string;
  headers: string[];
  rows: GridRow[];
}

const DELIMITERS = ["\t", ";", ","];
/** How many filled rows may come before the header. */
const TOP = 30;

const filled = (cells: string[]) => cells.filter(Boolean).length;

/** The filled rows, up to a count, and the first row whose quotes are wrong. */
function cut(text: string, delimiter: string, most: number): { rows: GridRow[]; misquoted: number } {
  // Typed by hand, a quoted cell may have spaces round it.
  const quoted = new RegExp(`(^|${delimiter}) *("[^"]*(?:""[^"]*)*") *(?=${delimiter}|$)`, "gm");
  const rows: GridRow[] = [];
  let [row, misquoted] = [0, 0];
  Papa.parse<string[]>(text.replace(quoted, "$1$2"), {
    delimiter,
    newline: "\n",
    step({ data, errors }, parser) {
      const cells = data.map((cell) => cell.trim());
      row += 1;
      if (errors.length > 0) misquoted ||= row;
      if (filled(cells) > 0) rows.push({ row, cells });
      if (rows.length >= most) parser.abort();
    },
  });
  return { rows, misquoted };
}

function known(cells: string[], labels: Labels): number {
  return cells.slice(0, TABLE_LIMITS.columns).filter((cell) => labels.columnOf(cell)).length;
}

/** The delimiter and row that give the most known headers, or else the most cells. */
function findHeader(text: string, labels: Labels) {
  const candidates = DELIMITERS.map((delimiter) => {
    const { rows } = cut(text, delimiter, TOP);
    const scores = rows.map(({ cells }) => known(cells, labels));
    const score = Math.max(0, ...scores);
    const widths = rows.map(({ cells }) => cells.length).toSorted((a, b) => a - b);
    const firsts = rows.map(({ cells }) => (cells.length > 1 ? (cells[0] ?? "") : ""));
    const width = widths[Math.floor(widths.length / 2)] ?? 0;
    const place = score > 0 ? scores.indexOf(score) : rows.findIndex(({ cells }) => cells.length >= width);
    return { delimiter, score, place, sideways: known(firsts, labels), isCut: Number(width > 1) };
  });
  return candidates.toSorted((a, b) => b.score - a.score || b.sideways - a.sideways || b.isCut - a.isCut)[0]!;
}

/** A table with its headers down the side, and a creature in each column. */
function turned(rows: GridRow[]): Grid {
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const columns = Array.from({ length: width }, (_, place) => rows.map(({ cells }) => cells[place] ?? ""));
  const [headers = [], ...rest] = columns;
  const all = rest.map((cells, place) => ({ row: place + 2, cells }));
  return { title: "", headers, rows: all.filter(({ cells }) => filled(cells) > 0) };
}

const UNIT_OR_NONE = /^[([]?(?:(c?m|ft|k?g|lbs?)|[A-Z]{0,2}\p{Sc}|-?)[)\]]?$/iu;

/** A row of units under the header joins it, as if each were in brackets there. */
function withUnits(grid: Grid): Grid {
  const [first, ...rows] = grid.rows;
  const units = first?.cells.map((cell) => UNIT_OR_NONE.exec(cell));
  if (!units?.every(Boolean) || units.length < 2 || first?.cells[0] === "-") return grid;
  const headers = grid.headers.map((header, place) => (units[place]?.[1] ? `${header} (${units[place][1]})` : header));
  return { ...grid, headers, rows };
}

function underHeader(rows: GridRow[], place: number, delimiter: string): Grid {
  const headers = rows[place]?.cells ?? [];
  const title = rows.slice(0, place).find(({ cells }) => !/^sep=/i.test(cells[0] ?? ""));
  const header = headers.join("\0");
  // A long table may repeat its header on each page.
  const body = rows.slice(place + 1).filter(({ cells }) => cells.join("\0") !== header);
  // An unquoted `1,5` pushes the cells after it along, even if the last is empty.
  const ragged = delimiter === "," && body.some(({ cells }) => cells.length <= headers.length);
  const overflows = (cells: string[]) =>
    cells.length > headers.length && (ragged || filled(cells.slice(headers.length)) > 0);
  return {
    title: title?.cells.find(Boolean) ?? "",
    headers,
    rows: body.map((each) => ({ ...each, overflows: overflows(each.cells) })),
  };
}

function cutAnyway(text: string, labels: Labels, headed: boolean): Grid | Problem {
  const { delimiter, score, place, sideways } = findHeader(text, labels);
  const blocks = score < 2 ? statBlocks(text, labels) : null;
  if (blocks) return blocks;
  const { rows, misquoted } = cut(text, delimiter, 2 * TABLE_LIMITS.rows);
  if (misquoted) return { key: "Table.Refused.quotes", data: { row: misquoted } };
  if (score < 2 && sideways > 1 && rows.length <= TABLE_LIMITS.columns) return turned(rows);
  return score > 0 || headed ? withUnits(underHeader(rows, place, delimiter)) : { title: "", headers: [], rows };
}

/** Leaves out the columns that have neither a header nor a value. */
function withoutGaps({ title, headers, rows }: Grid): Grid {
  const used = new Set<number>();
  for (const { cells, overflows } of [{ cells: headers, overflows: false }, ...rows])
    if (!overflows) cells.forEach((cell, place) => cell && used.add(place));
  const places = [...used].toSorted((a, b) => a - b).slice(0, TABLE_LIMITS.columns + 1);
  const kept = (cells: string[]) => places.map((place) => cells[place] ?? "");
  return { title, headers: kept(headers), rows: rows.map((row) => ({ ...row, cells: kept(row.cells) })) };
}

/** Cuts a table or stat blocks into cells. Where no header is known, `headed` says whether there is one. */
export function readGrid(given: string, labels: Labels, headed = true): Grid | Problem {
  if (given.length > MOST_BYTES) return { key: "Table.Refused.tooLarge", data: TABLE_LIMITS };
  if (given.includes("\0") || given.includes("\uFFFD")) return { key: "Table.Refused.notUtf8" };
  if (!/[^\s,;]/.test(given)) return { key: "Table.Refused.empty" };
  const text = given
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00A0", " ")
    .replace(/^```\w*$/gm, "");
  const found = cutAnyway(text.normalize(), labels, headed);
  if ("key" in found) return found;
  if (found.rows.length > TABLE_LIMITS.rows) return { key: "Table.Refused.tooManyRows", data: TABLE_LIMITS };
  const grid = withoutGaps(found);
  if (grid.headers.length > TABLE_LIMITS.columns) return { key: "Table.Refused.tooManyColumns", data: TABLE_LIMITS };
  return grid.headers.length > 0 ? grid : { key: "Table.Refused.empty" };
}
