import type { Standpoint } from "./field.ts";
import { cellAt, hexesAcross, pixelsTo, type Cell, type Grid } from "./grid.ts";

/** The most steps that one straight stretch is taken in. */
const MOST_STEPS = 500;

type Corner = Required<Standpoint>;

function stepsBetween({ kind }: Grid, from: Cell, to: Cell): number {
  const [q, r] = [to.q - from.q, to.r - from.r];
  return kind === "hexRows" || kind === "hexColumns" ? hexesAcross(q, r) : Math.max(Math.abs(q), Math.abs(r));
}

/** Every cell of a way that goes straight from each corner to the next, the first corner included. */
export function cellsAlong(grid: Grid, corners: readonly Corner[]): Corner[] {
  return corners.flatMap((to, index) => {
    const from = corners[index - 1];
    if (!from) return to;
    const [start, end] = [pixelsTo(grid, from), pixelsTo(grid, to)];
    const steps = Math.min(Math.max(1, stepsBetween(grid, from, to)), MOST_STEPS);
    return Array.from({ length: steps }, (_, step) => {
      const along = (a: number, b: number) => a + ((b - a) * (step + 1)) / steps;
      const cell = cellAt(grid, { x: along(start.x, end.x), y: along(start.y, end.y) });
      return { ...cell, elevation: along(from.elevation, to.elevation) };
    });
  });
}
