/** Where a push leaves its target. */
import { exact } from "../../rules/arithmetic.ts";
import { ledge } from "../../rules/ledges.ts";
import type { Place } from "./field.ts";
import { centreAt, spacesBetween } from "./footprint.ts";
import { cuts, distance, inBox, inConvex, sidesOf, toward, type Point, type Segment } from "./geometry.ts";
import { directionsOn, finePitch, pixelsTo, stepLength, type Cell, type Grid } from "./grid.ts";
import { isWalledOff, wallsAt, type Ground } from "./ground.ts";
import { elevationAfter } from "./heights.ts";
import { ROUNDING } from "./search.ts";
import { shrunk, spaceAt, type Space } from "./space.ts";

export interface Pushed {
  place: Place;
  /** How far it went, and how far down over edges that it could not have stepped off. */
  metres: number;
  drop: number;
  stoppedBy: "wall" | "ledge" | "creature" | null;
}

type Stop = Cell & { metres: number };

/** Without a grid, a push goes on by so many metres at a time. */
const FINE_STEP = 0.1;

function stopsOffGrid(grid: Grid, from: Cell, heading: Point, metres: number): Stop[] {
  const pitch = finePitch(grid);
  return Array.from({ length: Math.round(metres / FINE_STEP) }, (_, n) => {
    const gone = exact((n + 1) * FINE_STEP);
    const { x, y } = toward({ x: 0, y: 0 }, heading, (gone * grid.size) / grid.metres);
    return { q: from.q + Math.round(x) / pitch, r: from.r + Math.round(y) / pitch, metres: gone };
  });
}

/** Whole spaces in the grid's direction that is nearest the heading, and at least one. */
function stopsOnGrid(grid: Grid, from: Cell, heading: Point, metres: number): Stop[] {
  const likeness = (direction: Cell) => {
    const { x, y } = pixelsTo(grid, direction);
    return exact((x * heading.x + y * heading.y) / Math.hypot(x, y));
  };
  const step = directionsOn(grid).reduce((best, other) => (likeness(other) > likeness(best) ? other : best));
  const stops: Stop[] = [];
  for (let count = 1, gone = 0; ; count++) {
    gone = exact(gone + stepLength(grid, step, count % 2 === 0));
    if (count > 1 && gone > metres) return stops;
    stops.push({ q: from.q + count * step.q, r: from.r + count * step.r, metres: gone });
  }
}

/** What walls must stay out of. On a grid it is well inside the space, since walls seldom follow its lines exactly. */
export function bodyAt(grid: Grid, { footprint }: Place, at: Cell): Space {
  return shrunk(spaceAt(grid, footprint, at), grid.size * (grid.kind === "none" ? 0.03 : 0.3));
}

export function runsThrough(wall: Segment, { parts }: Space): boolean {
  return parts.some((part) => inConvex(part, wall.from) || sidesOf(part).some(({ from, to }) => cuts(wall, from, to)));
}

function meetsWall(ground: Ground, place: Place, to: Cell): boolean {
  const [before, after] = [bodyAt(ground.grid, place, place), bodyAt(ground.grid, place, to)];
  if (inBox(ground.bounds, before.centre) && !inBox(ground.bounds, after.centre)) return true;
  const walls = wallsAt(ground, place.elevation);
  if (isWalledOff(walls, before.centre, after.centre)) return true;
  const ends = after.parts.flat();
  const sweeps = (wall: Segment) => before.parts.flat().some((from, index) => cuts(wall, from, ends[index] ?? from));
  // One that was put on a wall can be pushed off it.
  return walls.some((wall) => (runsThrough(wall, after) || sweeps(wall)) && !runsThrough(wall, before));
}

/** `others` are all but the target. One that `flies` stays at its height over an edge. */
export function pushAway(
  ground: Ground,
  pusher: Place,
  target: Place,
  metres: number,
  { others, flies }: { others: readonly Place[]; flies: boolean },
): Pushed {
  const { grid } = ground;
  const { footprint, height } = target;
  const [from, to] = [spaceAt(grid, pusher.footprint, pusher).centre, spaceAt(grid, footprint, target).centre];
  const pushed: Pushed = { place: target, metres: 0, drop: 0, stoppedBy: null };
  if (distance(from, to) < ROUNDING) return pushed;
  const heading = { x: to.x - from.x, y: to.y - from.y };
  const meets = (place: Place, top: number, other: Place) =>
    place.elevation < other.elevation + other.height &&
    other.elevation < top &&
    spacesBetween(grid, footprint, place, other) < -ROUNDING;
  // Those whose space it shares already do not hold it back.
  const crowd = others.filter((other) => !meets(target, target.elevation + height, other));

  for (const { q, r, metres: gone } of (grid.kind === "none" ? stopsOffGrid : stopsOnGrid)(
    grid,
    target,
    heading,
    metres,
  )) {
    const { place: last } = pushed;
    const [here, there] = [centreAt(grid, footprint, last), centreAt(grid, footprint, { q, r })];
    const floor = elevationAfter(ground, here, there, last.elevation);
    const rise = floor - last.elevation;
    const steep = ledge({ rise, height }) !== "low";
    const place = { q, r, footprint, height, elevation: flies && steep && rise < 0 ? last.elevation : floor };
    if (meetsWall(ground, last, place)) return { ...pushed, stoppedBy: "wall" };
    if (steep && rise > 0) return { ...pushed, stoppedBy: "ledge" };
    if (crowd.some((other) => meets(place, Math.max(floor, last.elevation) + height, other)))
      return { ...pushed, stoppedBy: "creature" };
    Object.assign(pushed, {
      place,
      metres: gone,
      drop: exact(pushed.drop + (steep ? last.elevation - place.elevation : 0)),
    });
  }
  return pushed;
}
