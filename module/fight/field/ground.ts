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

/** Something to stand on above the ground, so many metres up. */
export interface Floor {
  shapes: Shape[];
  elevation: number;
}

export interface Ground {
  grid: Grid;
  /** The map without its padding. */
  bounds: Box;
  /** Those that block movement now: an open door is none. */
  walls: Segment[];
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

/** Whether there is anything underfoot. */
export function bears({ floors }: Ground, point: Point, elevation: number): boolean {
  return elevation <= 0 || floors.some((floor) => floor.elevation === elevation && inShapes(floor.shapes, point));
}

export function isWalledOff(walls: readonly Segment[], from: Point, to: Point): boolean {
  for (const wall of walls) if (cuts(wall, from, to)) return true;
  return false;
}
