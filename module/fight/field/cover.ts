/** What walls hide of a creature. */
import type { Cover } from "../../rules/reach.ts";
import type { Place, Standpoint } from "./field.ts";
import { centreAt } from "./footprint.ts";
import { cuts, passesBetween, shareBefore, type Point } from "./geometry.ts";
import type { Grid } from "./grid.ts";
import { isWithin, type Ground, type Wall } from "./ground.ts";
import { shrunk, spaceAt } from "./space.ts";

/** A point of the map, so many metres up. */
export interface Spot extends Point {
  elevation: number;
}

/** The share of a space by which its corners are drawn in: a wall at a creature's back is no cover. */
const INSET = 0.03;

function isCut(walls: readonly Wall[], from: Spot, to: Point, elevation: number): boolean {
  for (const wall of walls) {
    if (!cuts(wall, from, to)) continue;
    if (!wall.span) return true;
    if (isWithin(wall.span, from.elevation + (elevation - from.elevation) * shareBefore(wall, from, to))) return true;
  }
  return false;
}

export function isSpotWalledOff({ walls }: Ground, from: Spot, to: Spot): boolean {
  return isCut(walls, from, to, to.elevation);
}

/** The middle of a creature, were it at some cell. */
export function middleOf({ grid }: Ground, place: Place, at: Standpoint = place): Spot {
  const { x, y } = spaceAt(grid, place.footprint, at).centre;
  return { x, y, elevation: (at.elevation ?? place.elevation) + place.height / 2 };
}

/** A place never changes, and tactics look at one from many cells. */
const outlines = new WeakMap<Place, { grid: Grid; centre: Point; corners: Point[] }>();

function outlineOf(grid: Grid, place: Place) {
  const known = outlines.get(place);
  if (known?.grid === grid) return known;
  const space = spaceAt(grid, place.footprint, place);
  const outline = { grid, centre: space.centre, corners: shrunk(space, INSET * grid.size).parts.flat() };
  outlines.set(place, outline);
  return outline;
}

/** By the lines from a spot to the corners and the centre of a creature's space. */
export function coverFrom({ grid, walls }: Ground, from: Spot, target: Place): Cover {
  if (walls.length === 0) return "none";
  const { centre, corners } = outlineOf(grid, target);
  const spread = Math.max(target.footprint.width, target.footprint.height, grid.size);
  const near = walls.filter((wall) => passesBetween(wall, from, centre, spread));
  if (near.length === 0) return "none";
  const middle = target.elevation + target.height / 2;
  const hidden = isCut(near, from, centre, middle);
  for (const corner of corners) if (isCut(near, from, corner, middle) !== hidden) return "low";
  return hidden ? "full" : "none";
}

/** The cover that one creature would have from another, were that one at some cell. */
export function coverBetween(ground: Ground, own: Place, at: Standpoint, target: Place): Cover {
  const { grid, walls } = ground;
  if (walls.length === 0) return "none";
  // Tactics ask this of many cells, and seldom with a wall anywhere between.
  const from = centreAt(grid, own.footprint, at);
  const to = centreAt(grid, target.footprint, target);
  const spread = Math.max(target.footprint.width, target.footprint.height, grid.size) * 0.6 + grid.size / 2;
  const isNear = (wall: Wall) => passesBetween(wall, from, to, spread);
  return walls.some(isNear) ? coverFrom(ground, middleOf(ground, own, at), target) : "none";
}
