/** The room that a creature takes on a map, and the empty distance between two of them. */
import { exact } from "../../rules/arithmetic.ts";
import type { Box, Point } from "./geometry.ts";
import { cellAt, finePitch, hexesAcross, pixelsTo, squaresAcross, type Cell, type Grid } from "./grid.ts";

export interface Footprint {
  /** Its token's size in pixels, and where the token's centre would be at cell 0, 0. */
  width: number;
  height: number;
  centre: Point;
  /** Whether its outline is rounded, which counts only where there is no grid. */
  round: boolean;
  /** The spaces that it takes, from its own cell. On squares they fill `columns` by `rows`. */
  cells: Cell[];
  columns: number;
  rows: number;
}

export interface Stand extends Cell {
  footprint: Footprint;
}

/** Where a token stands. `spaces` are the centres of those that it takes, measured from the centre of cell 0, 0. */
export function standOf(grid: Grid, token: Box & { round: boolean }, spaces: Point[]): Stand {
  const { width, height, round } = token;
  const middle = { x: token.x + width / 2, y: token.y + height / 2 };
  const taken = (grid.kind === "none" ? [middle] : spaces).map((space) => cellAt(grid, space));
  const least = (axis: keyof Cell) => taken.reduce((low, cell) => Math.min(low, cell[axis]), Infinity);
  const own = { q: least("q"), r: least("r") };
  const cells = taken.map(({ q, r }) => ({ q: q - own.q, r: r - own.r }));
  const extent = (axis: keyof Cell) => 1 + cells.reduce((high, cell) => Math.max(high, cell[axis]), 0);
  const shift = pixelsTo(grid, own);
  const centre = { x: middle.x - shift.x, y: middle.y - shift.y };
  return { ...own, footprint: { width, height, centre, round, cells, columns: extent("q"), rows: extent("r") } };
}

export function centreAt(grid: Grid, { centre }: Footprint, cell: Cell): Point {
  const { x, y } = pixelsTo(grid, cell);
  return { x: x + centre.x, y: y + centre.y };
}

/** The points of a body that no wall may come between, measured from its centre. */
export function extremitiesOf(grid: Grid, { width, height, cells }: Footprint): Point[] {
  if (grid.kind === "none") {
    // A little narrower than it is, so that some point of the lattice leads through a door of its own width.
    const [x, y] = [width, height].map((side) => Math.max(0, side / 2 - 0.6 * finePitch(grid)));
    return [-1, 1].flatMap((east) => [-1, 1].map((south) => ({ x: east * (x ?? 0), y: south * (y ?? 0) })));
  }
  if (cells.length === 1) return [];
  const points = cells.map((cell) => pixelsTo(grid, cell));
  const mean = (axis: keyof Point) => points.reduce((total, point) => total + point[axis], 0) / points.length;
  const [x, y] = [mean("x"), mean("y")];
  return points.map((point) => ({ x: point.x - x, y: point.y - y }));
}

function betweenOutlines(grid: Grid, a: Footprint, at: Cell, other: Stand): number {
  const b = other.footprint;
  const pitch = finePitch(grid);
  const rounding = ((a.round ? Math.min(a.width, a.height) : 0) + (b.round ? Math.min(b.width, b.height) : 0)) / 2;
  const across = Math.abs((at.q - other.q) * pitch + a.centre.x - b.centre.x) - (a.width + b.width) / 2 + rounding;
  const down = Math.abs((at.r - other.r) * pitch + a.centre.y - b.centre.y) - (a.height + b.height) / 2 + rounding;
  const apart = across > 0 && down > 0 ? Math.sqrt(across * across + down * down) : Math.max(across, down);
  return (apart - rounding) / grid.size;
}

function betweenHexagons(own: Footprint, at: Cell, other: Stand): number {
  let least = Infinity;
  for (const from of own.cells) {
    for (const to of other.footprint.cells)
      least = Math.min(least, hexesAcross(other.q + to.q - at.q - from.q, other.r + to.r - at.r - from.r));
  }
  return least - 1;
}

/** The empty spaces between a footprint at some cell and another creature. Negative where they overlap. */
export function spacesBetween(grid: Grid, own: Footprint, at: Cell, other: Stand): number {
  if (grid.kind === "none") return betweenOutlines(grid, own, at, other);
  if (grid.kind !== "squares") return betweenHexagons(own, at, other);
  const columns = Math.max(0, other.q - at.q - own.columns + 1, at.q - other.q - other.footprint.columns + 1);
  const rows = Math.max(0, other.r - at.r - own.rows + 1, at.r - other.r - other.footprint.rows + 1);
  return squaresAcross(grid.diagonals, columns, rows) - 1;
}

export function metresAcross(grid: Grid, own: Footprint, at: Cell, other: Stand): number {
  return exact(Math.max(0, spacesBetween(grid, own, at, other)) * grid.metres);
}
