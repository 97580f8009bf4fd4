/** The outline of the space that a creature takes. */
import { centreAt, type Footprint } from "./footprint.ts";
import { toward, type Point } from "./geometry.ts";
import { pixelsTo, type Cell, type Grid } from "./grid.ts";

export interface Space {
  centre: Point;
  /** Convex polygons: one, or one for each hexagon. */
  parts: Point[][];
}

/** A round token is taken as a polygon of so many sides. */
const ROUND = 16;

function ring({ x, y }: Point, radiusX: number, radiusY: number, sides: number, turn = 0): Point[] {
  return Array.from({ length: sides }, (_, n) => {
    const angle = (2 * Math.PI * (n + turn)) / sides;
    return { x: x + radiusX * Math.cos(angle), y: y + radiusY * Math.sin(angle) };
  });
}

function box({ x, y }: Point, width: number, height: number): Point[] {
  const [left, right, top, bottom] = [x - width / 2, x + width / 2, y - height / 2, y + height / 2];
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
}

/** On a grid it is the whole of each space, whichever corner of one a small token is in. */
export function spaceAt(grid: Grid, footprint: Footprint, at: Cell): Space {
  const { kind, size, origin } = grid;
  const { width, height, round, cells, columns, rows } = footprint;
  if (kind === "none") {
    const centre = centreAt(grid, footprint, at);
    return { centre, parts: [round ? ring(centre, width / 2, height / 2, ROUND) : box(centre, width, height)] };
  }
  const centreOf = (q: number, r: number) => {
    const { x, y } = pixelsTo(grid, { q: at.q + q, r: at.r + r });
    return { x: x + origin.x, y: y + origin.y };
  };
  if (kind === "squares") {
    const centre = centreOf((columns - 1) / 2, (rows - 1) / 2);
    return { centre, parts: [box(centre, columns * size, rows * size)] };
  }
  const mean = (axis: keyof Cell) => cells.reduce((total, cell) => total + cell[axis], 0) / cells.length;
  const radius = size / Math.sqrt(3);
  return {
    centre: centreOf(mean("q"), mean("r")),
    parts: cells.map(({ q, r }) => ring(centreOf(q, r), radius, radius, 6, kind === "hexRows" ? 0.5 : 0)),
  };
}

/** A space with each corner drawn in toward its centre, so that a wall along its side does not touch it. */
export function shrunk({ centre, parts }: Space, pixels: number): Space {
  return { centre, parts: parts.map((part) => part.map((corner) => toward(corner, centre, pixels))) };
}
