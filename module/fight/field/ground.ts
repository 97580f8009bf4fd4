/** What a map holds that no fight changes. */
import { cuts, inShapes, type Box, type Point, type Segment, type Shape } from "./geometry.ts";
import type { Grid } from "./grid.ts";

/** The movement actions that routes are planned for. */
export type Gait = "walk" | "fly";

export interface Terrain {
  shapes: Shape[];
  /** The elevations that it lies between, in metres. */
  bottom: number;
  top: number;
  /** What it multiplies a distance by. It cannot be crossed at Infinity. */
  difficulty: Record<Gait, number>;
}

/** Elevations in metres, from its bottom up to its top, which is not part of it. */
export interface Span {
  bottom: number;
  top: number;
}

/** Something to stand on, so many metres up. Whoever is outside its span passes under or over it. */
export interface Floor extends Span {
  shapes: Shape[];
  elevation: number;
}

/** Without a span it is as tall as the map. */
export interface Wall extends Segment {
  span?: Span;
}

export interface Ground {
  grid: Grid;
  /** The map without its padding. */
  bounds: Box;
  /** Those that block movement now: an open door is none. */
  walls: Wall[];
  terrain: Terrain[];
  floors: Floor[];
}

export function difficultyAt({ terrain }: Ground, point: Point, elevation: number, gait: Gait): number {
  let product = 1;
  for (const { shapes, bottom, top, difficulty } of terrain) {
    if (difficulty[gait] === 1 || elevation < bottom || elevation > top || !inShapes(shapes, point)) continue;
    if (difficulty[gait] === Infinity) return Infinity;
    product *= difficulty[gait];
  }
  return product;
}

export function isWithin({ bottom, top }: Span, elevation: number): boolean {
  return elevation >= bottom && elevation < top;
}

/** The walls that are in the way at some elevation. */
export function wallsAt({ walls }: Ground, elevation: number): Wall[] {
  return walls.filter(({ span }) => !span || isWithin(span, elevation));
}

export function isWalledOff(walls: readonly Segment[], from: Point, to: Point): boolean {
  for (const wall of walls) if (cuts(wall, from, to)) return true;
  return false;
}
