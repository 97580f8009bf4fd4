/** Every kind of map as a lattice: its squares, its hexagons, or close-set points where it has no grid. */
import type { Point } from "./geometry.ts";

/** In the order of Foundry's numbers for them. */
export const DIAGONAL_RULES = [
  "equidistant",
  "exact",
  "approximate",
  "rectilinear",
  "shortFirst",
  "longFirst",
  "illegal",
] as const;
export type DiagonalRule = (typeof DIAGONAL_RULES)[number];

export interface Grid {
  kind: "squares" | "hexRows" | "hexColumns" | "none";
  /** The pixels across one space, and the metres that they stand for. */
  size: number;
  metres: number;
  diagonals: DiagonalRule;
  /** The centre of cell 0, 0. */
  origin: Point;
}

/** A column and a row. On hexagons they are axial, so that neither odd nor even rows are special. */
export interface Cell {
  q: number;
  r: number;
}

const HEX_PITCH = Math.sqrt(3) / 2;

/** The pixels between the points that a route may take without a grid: close enough for the shortest reach. */
export function finePitch({ size, metres }: Grid): number {
  return Math.max(1, Math.floor(size * Math.min(0.5, 0.5 / metres)));
}

/** How far a cell lies from cell 0, 0. */
export function pixelsTo(grid: Grid, { q, r }: Cell): Point {
  const { kind, size } = grid;
  if (kind === "hexRows") return { x: (q + r / 2) * size, y: r * HEX_PITCH * size };
  if (kind === "hexColumns") return { x: r * HEX_PITCH * size, y: (q + r / 2) * size };
  const pitch = kind === "none" ? finePitch(grid) : size;
  return { x: q * pitch, y: r * pitch };
}

/** The cell that lies so many pixels from cell 0, 0. */
export function cellAt(grid: Grid, { x, y }: Point): Cell {
  if (grid.kind === "squares" || grid.kind === "none") {
    const pitch = grid.kind === "none" ? finePitch(grid) : grid.size;
    return { q: Math.round(x / pitch) + 0, r: Math.round(y / pitch) + 0 };
  }
  const [along, across] = grid.kind === "hexRows" ? [x, y] : [y, x];
  const r = Math.round(across / grid.size / HEX_PITCH) + 0;
  return { q: Math.round(along / grid.size - r / 2) + 0, r };
}

export function hexesAcross(q: number, r: number): number {
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

/** The length of a straight way over so many columns and rows. `odd` says that one diagonal has been walked before. */
export function squaresAcross(rule: DiagonalRule, columns: number, rows: number, odd = false): number {
  const long = Math.max(columns, rows);
  const short = Math.min(columns, rows);
  if (rule === "equidistant") return long;
  if (rule === "exact") return long + (Math.SQRT2 - 1) * short;
  if (rule === "approximate") return long + short / 2;
  if (rule === "rectilinear" || rule === "illegal") return long + short;
  return long + ((rule === "longFirst") === odd ? Math.floor(short / 2) : Math.ceil(short / 2));
}

/** Whether a diagonal's length depends on how many came before it. */
export function alternates({ kind, diagonals }: Grid): boolean {
  return kind === "squares" && (diagonals === "shortFirst" || diagonals === "longFirst");
}

const NEARBY = [0, 1, -1, 2, -2].flatMap((r) => [0, 1, -1, 2, -2].map((q) => ({ q, r })));

/** The steps that lead from a cell. Without a grid the knight's moves keep a route within 3% of a straight line. */
export function directionsOn({ kind, diagonals }: Grid): Cell[] {
  if (kind === "none") return NEARBY.filter(({ q, r }) => Math.abs(q) === 1 || Math.abs(r) === 1);
  if (kind !== "squares") return NEARBY.filter(({ q, r }) => hexesAcross(q, r) === 1);
  return NEARBY.filter(({ q, r }) => q * q + r * r === 1 || (Math.abs(q * r) === 1 && diagonals !== "illegal"));
}

/** The metres in one of those steps. */
export function stepLength(grid: Grid, { q, r }: Cell, odd: boolean): number {
  if (grid.kind === "none") return ((Math.hypot(q, r) * finePitch(grid)) / grid.size) * grid.metres;
  return grid.metres * (grid.kind === "squares" ? squaresAcross(grid.diagonals, Math.abs(q), Math.abs(r), odd) : 1);
}
