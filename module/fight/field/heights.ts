/** What is underfoot, and the edges that a walk meets. */
import { exact } from "../../rules/arithmetic.ts";
import { stepCost } from "../../rules/movement.ts";
import { distance, inShapes, toward, type Point } from "./geometry.ts";
import { isWithin, type Ground } from "./ground.ts";

export type Relief = Pick<Ground, "grid" | "floors">;

/** A large creature's centre often lies exactly on an edge, so the ground is looked at just around a point. */
const AROUND = [-0.01, 0.01].flatMap((x) => [-0.02, 0.02].map((y) => ({ x, y })));

/** The elevation of the floor at a point, for one who comes to it at some elevation. The highest wins. */
export function floorAt({ floors }: Relief, point: Point, elevation: number): number {
  if (floors.length === 0) return 0;
  let highest = -Infinity;
  for (const { x, y } of AROUND) {
    const near = { x: point.x + x, y: point.y + y };
    let found: number | undefined;
    for (const floor of floors)
      if (floor.elevation > (found ?? -Infinity) && isWithin(floor, elevation) && inShapes(floor.shapes, near))
        found = floor.elevation;
    highest = Math.max(highest, found ?? 0);
  }
  return highest;
}

const reliefs = new WeakMap<Relief["floors"], { lowest: number; leastRise: number }>();

/** The lowest floor of a map, and the least by which two of its floors differ. */
export function extremesOf({ floors }: Relief) {
  let known = reliefs.get(floors);
  if (!known) {
    const all = [...new Set([0, ...floors.map(({ elevation }) => elevation)])].toSorted((a, b) => a - b);
    const rises = all.slice(1).map((elevation, index) => exact(elevation - (all[index] ?? 0)));
    reliefs.set(floors, (known = { lowest: all[0] ?? 0, leastRise: Math.min(...rises) }));
  }
  return known;
}

/** The metres of air under a creature. Negative for one that is under the ground, as a burrower may be. */
export function clearanceAt(relief: Relief, point: Point, elevation: number): number {
  return exact(elevation - floorAt(relief, point, elevation));
}

/** Where one who goes from a point to another is left: on the floor if it was on one, and never inside raised ground. */
export function elevationAfter(relief: Relief, from: Point, to: Point, elevation: number): number {
  const clearance = clearanceAt(relief, from, elevation);
  if (clearance < 0) return elevation;
  const floor = floorAt(relief, to, elevation);
  return clearance === 0 ? floor : Math.max(floor, elevation);
}

/** A low ledge is difficult terrain: for the step that crosses it, or without a grid for one metre. */
export function costOverLowLedges({ kind }: Relief["grid"], metres: number, cost: number, ledges = 1): number {
  return kind === "none" ? cost + ledges : stepCost(metres, cost, true);
}

export interface Edge {
  /** It lies on the way to this point of the path. */
  index: number;
  /** The last point on the near side, and the first on the far side. */
  before: Point;
  after: Point;
  /** Metres, negative on the way down. */
  rise: number;
}

/** Without a grid, the ground is looked at so many times in a space. */
const LOOKS = 4;

function pointsOn({ grid }: Relief, from: Point, to: Point): Point[] {
  const length = distance(from, to);
  const count = grid.kind === "none" ? Math.ceil((length / grid.size) * LOOKS) : 1;
  return Array.from({ length: count }, (_, n) => (n === count - 1 ? to : toward(from, to, (length * (n + 1)) / count)));
}

/** The edges that a creature's centre crosses, were it to pass each. On a grid, the path names every space. */
export function edgesAlong(relief: Relief, path: readonly Point[], elevation: number): Edge[] {
  const edges: Edge[] = [];
  let [before] = path;
  if (!before || relief.floors.length === 0) return edges;
  for (const [index, corner] of path.entries()) {
    for (const after of index === 0 ? [] : pointsOn(relief, before, corner)) {
      const next = elevationAfter(relief, before, after, elevation);
      if (next !== elevation) edges.push({ index, before, after, rise: exact(next - elevation) });
      [before, elevation] = [after, next];
    }
  }
  return edges;
}
