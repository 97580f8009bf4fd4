/** Where a climb or a drop can end. */
import { exact } from "../../rules/arithmetic.ts";
import type { Place } from "./field.ts";
import { centreAt, spacesBetween } from "./footprint.ts";
import { distance, inBox, type Point } from "./geometry.ts";
import { directionsOn, finePitch, type Grid } from "./grid.ts";
import { isWalledOff, wallsAt, type Ground } from "./ground.ts";
import { elevationAfter } from "./heights.ts";
import { ROUNDING } from "./search.ts";

export interface Landing {
  place: Place;
  rise: number;
}

/** The length of the step that ends a climb, to a tenth of a metre. */
export function metresOver({ size, metres }: Grid, from: Point, to: Point): number {
  return Math.round((distance(from, to) / size) * metres * 10) / 10;
}

/** The free places past each edge that a creature stands next to, nearest first. */
export function landingsFrom(ground: Ground, own: Place, others: readonly Place[]): Landing[] {
  const { grid, floors, bounds } = ground;
  if (floors.length === 0) return [];
  const { footprint, elevation, height } = own;
  const from = centreAt(grid, footprint, own);
  // From beside an edge, its centre has half of its width to go, and a little more.
  const steps =
    Math.floor(Math.max(footprint.width, footprint.height) / 2 / (grid.kind === "none" ? finePitch(grid) : grid.size)) +
    1;
  const landings = directionsOn(grid).flatMap((direction): Landing[] => {
    for (let count = 1; count <= steps; count++) {
      const cell = { q: own.q + count * direction.q, r: own.r + count * direction.r };
      const to = centreAt(grid, footprint, cell);
      const place = { ...cell, footprint, height, elevation: elevationAfter(ground, from, to, elevation) };
      if (place.elevation === elevation) continue;
      const meets = (other: Place) =>
        Math.abs(other.elevation - place.elevation) < Math.min(height, other.height) &&
        spacesBetween(grid, footprint, cell, other) < -ROUNDING;
      const walled = isWalledOff(wallsAt(ground, Math.max(elevation, place.elevation)), from, to);
      if (walled || !inBox(bounds, to) || others.some(meets)) return [];
      return [{ place, rise: exact(place.elevation - elevation) }];
    }
    return [];
  });
  const apart = ({ place }: Landing) => distance(from, centreAt(grid, footprint, place));
  return landings.toSorted((a, b) => apart(a) - apart(b));
}
