/** The place of a creature that has grown or shrunk, as its token would follow it. */
import { cornerShift, tokenFootprint } from "../../rules/size.ts";
import type { Body } from "../stats.ts";
import type { Place } from "./field.ts";
import type { Footprint } from "./footprint.ts";
import { pixelsTo, type Cell, type Grid } from "./grid.ts";

/** On hexagons these are the 1, 3, 7, 12… nearest a centre: the block without two of its corners. */
function cellsAcross({ kind }: Grid, side: number): Cell[] {
  const block = Array.from({ length: side * side }, (_, n) => ({ q: n % side, r: Math.floor(n / side) }));
  const cut = Math.floor((side - 1) / 2);
  return kind === "squares" ? block : block.filter(({ q, r }) => q + r >= cut && q + r < cut + side);
}

function middleOf(grid: Grid, cells: Cell[]) {
  const mean = (axis: keyof Cell) => cells.reduce((total, cell) => total + cell[axis], 0) / cells.length;
  return pixelsTo(grid, { q: mean("q"), r: mean("r") });
}

function resize(grid: Grid, old: Footprint, squares: number): Footprint {
  const size = { width: squares * grid.size, height: squares * grid.size };
  if (grid.kind === "none") return { ...old, ...size };
  const side = Math.ceil(squares);
  const cells = cellsAcross(grid, side);
  const [before, after] = [middleOf(grid, old.cells), middleOf(grid, cells)];
  const centre = { x: old.centre.x - before.x + after.x, y: old.centre.y - before.y + after.y };
  return { ...old, ...size, centre, cells, columns: side, rows: side };
}

/** One footprint for each size, so that the routes worked out for it are kept. */
const resized = new WeakMap<Footprint, Map<number, Footprint>>();

/** `first` is the footprint and the space that it began the fight with, to which it may return. */
export function grown(grid: Grid, place: Place, body: Body, first: { footprint: Footprint; space: number }): Place {
  const squaresOf = (space: number) => tokenFootprint(space, grid.metres).squares;
  const squares = squaresOf(body.space);
  const sizes = resized.get(first.footprint) ?? new Map<number, Footprint>();
  const footprint =
    squares === squaresOf(first.space)
      ? first.footprint
      : (sizes.get(squares) ?? resize(grid, first.footprint, squares));
  resized.set(first.footprint, sizes.set(squares, footprint));
  const q = place.q + cornerShift(place.footprint.columns, footprint.columns);
  const r = place.r + cornerShift(place.footprint.rows, footprint.rows);
  return { ...place, q, r, footprint, height: body.height };
}
