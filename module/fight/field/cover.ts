/** What walls hide of a creature. */
import type { Cover } from "../../rules/reach.ts";
import type { Place, Standpoint } from "./field.ts";
import { centreAt } from "./footprint.ts";
import { cuts, passesBetween, shareBefore, type Point } from "./geometry.ts";
import { isWithin, type Ground, type Wall } from "./ground.ts";
import { shrunk, spaceAt } from "./space.ts";

/** A point of the map, so many metres up. */
export interface Spot extends Point {
  elevation: number;
}

/** The share of a space by which its corners are drawn in: a wall at a creature's back is no cover. */
const INSET = 0.03;

function isCut(walls: readonly Wall[], from: Spot, to: Point, elevation: number): boolean {
  const heightAt = (wall: Wall) => from.elevation + (elevation - from.elevation) * shareBefore(wall, from, to);
  return walls.some((wall) => cuts(wall, from, to) && (!wall.span || isWithin(wall.span, heightAt(wall))));
}

export function isSpotWalledOff({ walls }: Ground, from: Spot, to: Spot): boolean {
  return isCut(walls, from, to, to.elevation);
}

/** The middle of a creature, were it at some cell. */
export function middleOf({ grid }: Ground, place: Place, at: Standpoint = place): Spot {
  const { x, y } = spaceAt(grid, place.footprint, at).centre;
  return { x, y, elevation: (at.elevation ?? place.elevation) + place.height / 2 };
}

/** By the lines from a spot to the corners and the centre of a creature's space. */
export function coverFrom({ grid, walls }: Ground, from: Spot, target: Place): Cover {
  if (walls.length === 0) return "none";
  const space = spaceAt(grid, target.footprint, target);
  const { centre } = space;
  const spread = Math.max(target.footprint.width, target.footprint.height, grid.size);
  const near = walls.filter((wall) => passesBetween(wall, from, centre, spread));
  if (near.length === 0) return "none";
  const ends = [centre, ...shrunk(space, INSET * grid.size).parts.flat()];
  const cut = ends.filter((end) => isCut(near, from, end, target.elevation + target.height / 2)).length;
  return cut === 0 ? "none" : cut < ends.length ? "low" : "full";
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
