/** Where a newcomer can be put on a map. */
import { movedTo, type Place } from "./field.ts";
import { centreAt, spacesBetween } from "./footprint.ts";
import type { Point } from "./geometry.ts";
import { cellAt } from "./grid.ts";
import type { Ground } from "./ground.ts";
import { floorAt } from "./heights.ts";
import type { Junction } from "./network.ts";
import { Routes } from "./routes.ts";

/** How long a walk from its foes the first of a side is put. */
const OPENING_METRES = 10;

/** Its ways from a point, as if it stood there alone on the map. */
function routesFrom(ground: Ground, own: Place, { x, y }: Point, elevation: number): Routes {
  const { centre } = own.footprint;
  const cell = cellAt(ground.grid, { x: x - centre.x, y: y - centre.y });
  return new Routes(ground, movedTo(own, { ...cell, elevation }), "walk", { foes: [], friends: [] });
}

const routesFromPlace = (ground: Ground, own: Place, other: Place) =>
  routesFrom(ground, own, centreAt(ground.grid, other.footprint, other), other.elevation);

function isFree({ grid }: Ground, { footprint }: Place, at: Junction, taken: readonly Place[]): boolean {
  return at.onMap && !at.squeezed && taken.every((other) => spacesBetween(grid, footprint, at, other) >= 0);
}

function nearestRoom(ground: Ground, own: Place, routes: Routes, taken: readonly Place[]): Place | undefined {
  const stop = routes.find(Infinity, (at) => isFree(ground, own, at, taken));
  return stop ? movedTo(own, stop.at) : undefined;
}

/** The nearest room that it could walk to from another's place. */
export function roomBeside(ground: Ground, own: Place, other: Place, taken: readonly Place[]): Place | undefined {
  return nearestRoom(ground, own, routesFromPlace(ground, own, other), taken);
}

export function roomInMiddle(ground: Ground, own: Place, taken: readonly Place[]): Place | undefined {
  const { x, y, width, height } = ground.bounds;
  const middle = { x: x + width / 2, y: y + height / 2 };
  return nearestRoom(ground, own, routesFrom(ground, own, middle, floorAt(ground, middle, 0)), taken);
}

/** Of the room within a short walk of the first foe, that which is farthest from them all. */
export function roomFacing(ground: Ground, own: Place, foes: Place[], taken: readonly Place[]): Place | undefined {
  let best: { at: Junction; spaces: number } | undefined;
  for (const { at } of foes[0] ? routesFromPlace(ground, own, foes[0]).within(OPENING_METRES) : []) {
    const spaces = Math.min(...foes.map((foe) => spacesBetween(ground.grid, own.footprint, at, foe)));
    if ((!best || spaces > best.spaces) && isFree(ground, own, at, taken)) best = { at, spaces };
  }
  return best && movedTo(own, best.at);
}
