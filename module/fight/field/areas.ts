/** Lays bursts, cones and lines on a map, and finds whom they hold. */
import { breadthAt, type Area } from "../../rules/areas.ts";
import { clamp, exact } from "../../rules/arithmetic.ts";
import { standing, type AttackRange, type Cover, type Gap, type Standing } from "../../rules/reach.ts";
import { coverFrom, isSpotWalledOff, middleOf, type Spot } from "./cover.ts";
import { gapFrom, type Place } from "./field.ts";
import { centreAt, standOf } from "./footprint.ts";
import { clip, cuts, distance, distanceToConvex, shareBefore, sidesOf, toward, type Point } from "./geometry.ts";
import type { Grid } from "./grid.ts";
import type { Ground } from "./ground.ts";
import { floorAt } from "./heights.ts";
import { spaceAt, type Space } from "./space.ts";

export interface LaidArea extends Area {
  /** A burst's centre, or where a cone or line starts. */
  origin: Spot;
  /** Where walls are looked from. The origin itself may lie on one. */
  source: Spot;
  /** In radians: clockwise from east, and above the level. */
  bearing: number;
  pitch: number;
}

/** A cone or line is aimed this many metres above the feet, so that on level ground it holds the smallest too. */
const KNEE = 0.5;
/** To touch an area, within so many metres, is not to be in it. */
const TOUCH = 1e-4;

const pixelsIn = ({ size, metres }: Grid) => size / metres;

export function spotOf(ground: Ground, place: Place): Spot {
  return { ...middleOf(ground, place), elevation: place.elevation };
}

/** A point of the map as a creature would aim at it: on the floor. */
export function spotOnFloor(ground: Ground, own: Place, { x, y }: Point): Spot {
  return { x, y, elevation: floorAt(ground, { x, y }, own.elevation) };
}

/** The gap to a spot, by the scene's own measure. On the border of several spaces it is in the nearest. */
export function gapToSpot(ground: Ground, own: Place, spot: Spot): Gap {
  const { grid } = ground;
  const { x, y } = grid.kind === "none" ? spot : toward(spot, middleOf(ground, own), 1);
  const space = { x: x - grid.origin.x, y: y - grid.origin.y };
  const stand = standOf(grid, { x, y, width: 0, height: 0, round: false }, [space]);
  return gapFrom(ground, own, own, { ...stand, elevation: spot.elevation, height: 0 });
}

/** Where a burst is centred, as a target of its user's. A spot on a wall is on the user's side of it. */
export function standingOfSpot(ground: Ground, own: Place, range: AttackRange, spot: Spot): Standing {
  const middle = middleOf(ground, own);
  const walled = isSpotWalledOff(ground, middle, { ...toward(spot, middle, 1), elevation: spot.elevation + KNEE });
  return standing(range, gapToSpot(ground, own, spot), walled ? "full" : "none");
}

/** The pixels from the centre of a space to its edge, on the way to a point. */
function edgeToward({ centre, parts }: Space, point: Point): number {
  const beyond = 2 * Math.max(...parts.flat().map((corner) => distance(centre, corner)));
  const far = toward(centre, point, beyond);
  const crossed = parts.flatMap(sidesOf).filter((side) => cuts(side, centre, far));
  return beyond * Math.max(0, ...crossed.map((side) => shareBefore(side, centre, far)));
}

/** An area as a creature aims it at a spot. A cone or line aimed at its own centre has no direction, and is null. */
export function layArea(ground: Ground, own: Place, { shape, metres }: Area, aim: Spot): LaidArea | null {
  const middle = middleOf(ground, own);
  const elevation = aim.elevation + KNEE;
  if (shape === "burst")
    return { shape, metres, origin: aim, source: { ...toward(aim, middle, 1), elevation }, bearing: 0, pitch: 0 };

  const start = clamp(elevation, own.elevation, own.elevation + Math.max(own.height, KNEE));
  const apart = distance(middle, aim);
  if (apart < 1 && start === elevation) return null;
  const edge = Math.min(
    edgeToward(spaceAt(ground.grid, own.footprint, own), aim),
    start === elevation ? Infinity : apart,
  );
  return {
    shape,
    metres,
    origin: { ...toward(middle, aim, edge), elevation: start },
    source: middle,
    bearing: Math.atan2(aim.y - middle.y, aim.x - middle.x),
    pitch: Math.atan2(elevation - start, Math.max(0, apart - edge) / pixelsIn(ground.grid)),
  };
}

/** A half of space: where `along`, `aside` and `up` times a point's metres from the origin, plus `rest`, is positive. */
type Bound = [along: number, aside: number, up: number, rest: number];

function boundsOf(shape: "cone" | "line", metres: number, pitch: number): Bound[] {
  const [cos, sin] = [Math.cos(pitch), Math.sin(pitch)];
  const first = breadthAt(shape, 0) / 2;
  const spread = breadthAt(shape, 1) / 2 - first;
  return [
    [cos, 0, sin, 0],
    [-cos, 0, -sin, metres],
    ...[1, -1].flatMap((side): Bound[] => [
      [spread * cos, side, spread * sin, first],
      [spread * cos - side * sin, 0, spread * sin + side * cos, first],
    ]),
  ];
}

/** What of some ground has a cone or line over it between two elevations. */
function under(grid: Grid, laid: LaidArea, shape: "cone" | "line", ground: Point[], low: number, high: number) {
  const { origin, bearing, metres, pitch } = laid;
  const heights: Bound[] = [
    [0, 0, 1, origin.elevation - low],
    [0, 0, -1, high - origin.elevation],
  ];
  const bounds = [...boundsOf(shape, metres, pitch), ...heights];
  const [cos, sin] = [Math.cos(bearing) / pixelsIn(grid), Math.sin(bearing) / pixelsIn(grid)];
  const valueOf = ([along, aside, , rest]: Bound, point: Point) => {
    const [x, y] = [point.x - origin.x, point.y - origin.y];
    return along * (x * cos + y * sin) + aside * (y * cos - x * sin) + rest - TOUCH;
  };
  // Some height lies within every bound exactly where each bound from below leaves room under each from above.
  let left = ground;
  for (const below of bounds) {
    if (below[2] === 0) left = clip(left, (point) => valueOf(below, point));
    for (const above of below[2] > 0 ? bounds : [])
      if (above[2] < 0)
        left = clip(left, (point) => valueOf(below, point) / below[2] - valueOf(above, point) / above[2]);
  }
  return left;
}

/** A cone or line as it is seen from above. Null for a burst, which is a circle. */
export function outlineOf(grid: Grid, laid: LaidArea): Point[] | null {
  const { shape, origin, metres } = laid;
  if (shape === "burst") return null;
  const far = 2 * metres + 1;
  const corner = (x: number, y: number) => ({ x: origin.x + x * pixelsIn(grid), y: origin.y + y * pixelsIn(grid) });
  const all = [corner(-far, -far), corner(far, -far), corner(far, far), corner(-far, far)];
  return under(grid, laid, shape, all, origin.elevation - far, origin.elevation + far);
}

export interface Caught {
  /** From the origin to the nearest part of the creature. */
  metres: number;
  cover: Exclude<Cover, "full">;
}

/** A quick look, since tactics try many aims at everyone. */
function isPlainlyOut(grid: Grid, { shape, metres, origin, bearing, pitch }: LaidArea, place: Place): boolean {
  const { width, height } = place.footprint;
  const centre = centreAt(grid, place.footprint, place);
  const spread = (Math.max(width, height) + grid.size / 2) / pixelsIn(grid);
  const [x, y] = [(centre.x - origin.x) / pixelsIn(grid), (centre.y - origin.y) / pixelsIn(grid)];
  if (shape === "burst") return Math.hypot(x, y) > metres + spread;
  const [along, aside] = [x * Math.cos(bearing) + y * Math.sin(bearing), y * Math.cos(bearing) - x * Math.sin(bearing)];
  const half = breadthAt(shape, pitch === 0 ? Math.min(metres, along + spread) : metres) / 2;
  const tilt = pitch === 0 ? 0 : half;
  return along < -spread - tilt || along > metres + spread + tilt || Math.abs(aside) > half + spread;
}

/** Null unless a part of a creature's space is in an area, and walls do not cut it off. */
export function caughtIn(ground: Ground, laid: LaidArea, place: Place): Caught | null {
  const { grid } = ground;
  const { shape, origin } = laid;
  if (isPlainlyOut(grid, laid, place)) return null;
  const [low, high] = [place.elevation, place.elevation + place.height];
  const { parts } = spaceAt(grid, place.footprint, place);
  const across = Math.min(...parts.map((part) => distanceToConvex(part, origin))) / pixelsIn(grid);
  const metres = exact(Math.hypot(across, clamp(origin.elevation, low, high) - origin.elevation));
  const inside =
    shape === "burst"
      ? metres < laid.metres
      : parts.some((part) => under(grid, laid, shape, part, low, high).length > 0);
  const cover = inside ? coverFrom(ground, laid.source, place) : "full";
  return cover === "full" ? null : { metres, cover };
}
