/** What walls hide of a creature. */
import type { Cover } from "../../rules/reach.ts";
import type { Place } from "./field.ts";
import { cuts, passesNear, shareBefore, type Point } from "./geometry.ts";
import type { Cell } from "./grid.ts";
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
export function middleOf({ grid }: Ground, place: Place, at: Cell = place): Spot {
  const { x, y } = spaceAt(grid, place.footprint, at).centre;
  return { x, y, elevation: place.elevation + place.height / 2 };
}

/** By the lines from a spot to the corners and the centre of a creature's space. */
export function coverFrom({ grid, walls }: Ground, from: Spot, target: Place): Cover {
  if (walls.length === 0) return "none";
  const space = spaceAt(grid, target.footprint, target);
  const { centre } = space;
  const midway = { x: (from.x + centre.x) / 2, y: (from.y + centre.y) / 2 };
  const { width, height } = target.footprint;
  const apart = Math.max(Math.abs(from.x - midway.x), Math.abs(from.y - midway.y));
  const near = walls.filter((wall) => passesNear(wall, midway, apart + Math.max(width, height, grid.size)));
  if (near.length === 0) return "none";
  const ends = [centre, ...shrunk(space, INSET * grid.size).parts.flat()];
  const cut = ends.filter((end) => isCut(near, from, end, target.elevation + target.height / 2)).length;
  return cut === 0 ? "none" : cut < ends.length ? "low" : "full";
}

/** The cover that one creature would have from another, were that one at some cell. */
export function coverBetween(ground: Ground, own: Place, at: Cell, target: Place): Cover {
  return ground.walls.length === 0 ? "none" : coverFrom(ground, middleOf(ground, own, at), target);
}
