import type { Data } from "../../shared/objects.ts";

export interface Point {
  x: number;
  y: number;
  elevation?: number;
}

/** A row, a column and, in three dimensions, a layer. */
export interface Offset {
  i: number;
  j: number;
  k?: number;
}

export type Coordinates = Point | Offset;
export type CostFunction = (from: Offset, to: Offset, distance: number, segment: Data) => number;
export type Waypoint = Coordinates & { teleport?: boolean; measure?: boolean; cost?: number | CostFunction };

export interface Measures {
  distance: number;
  cost: number;
  spaces: number;
  diagonals: number;
  euclidean: number;
}

export interface MeasuredWaypoint extends Measures {
  backward: Measures | null;
  forward: Measures | null;
}

export interface MeasuredPath extends Measures {
  waypoints: MeasuredWaypoint[];
  segments: Measures[];
}

export interface GridConfig {
  type?: number;
  size: number;
  distance?: number;
  units?: string;
  diagonals?: number;
}

/** Measures the legs of one path in grid spaces. It has state, since diagonals can alternate in length. */
export type Ruler = (dx: number, dy: number, dz: number) => number;

const NOTHING: Measures = { distance: 0, cost: 0, spaces: 0, diagonals: 0, euclidean: 0 };

export abstract class BaseGrid {
  abstract readonly type: number;
  readonly size: number;
  readonly distance: number;
  readonly units: string;
  sizeX: number;
  sizeY: number;

  constructor({ size, distance = 1, units = "" }: GridConfig) {
    this.size = this.sizeX = this.sizeY = size;
    this.distance = distance;
    this.units = units;
  }

  abstract getCenterPoint(coordinates: Coordinates): Point;
  abstract getAdjacentOffsets(coordinates: Coordinates): Offset[];
  abstract getVertices(coordinates: Coordinates): Point[];
  protected abstract cellAt(point: Point): Offset;
  protected abstract stepsBetween(from: Offset, to: Offset): Offset[];
  protected abstract createRuler(): Ruler;

  get isGridless(): boolean {
    return this.type === 0;
  }

  get isSquare(): boolean {
    return this.type === 1;
  }

  get isHexagonal(): boolean {
    return this.type >= 2;
  }

  getOffset(coordinates: Coordinates): Offset {
    if ("i" in coordinates)
      return { i: coordinates.i, j: coordinates.j, ...("k" in coordinates && { k: coordinates.k }) };
    const { elevation } = coordinates;
    const layer = elevation === undefined ? {} : { k: Math.floor(elevation / this.distance + 1e-8) };
    return { ...this.cellAt(coordinates), ...layer };
  }

  protected elevate(point: Point, { k }: Offset, within: number): Point {
    return k === undefined ? point : { ...point, elevation: (k + within) * this.distance };
  }

  getTopLeftPoint(coordinates: Coordinates): Point {
    const { x, y } = this.getCenterPoint(coordinates);
    return this.elevate({ x: x - this.sizeX / 2, y: y - this.sizeY / 2 }, this.getOffset(coordinates), 0);
  }

  /** The nearest of the centres, vertices and edge midpoints that `mode` allows. */
  getSnappedPoint(point: Point, { mode }: { mode: number; resolution?: number }): Point {
    const vertices = this.getVertices(point);
    const midpoints = vertices.map(({ x, y }, index) => {
      const next = vertices[(index + 1) % vertices.length] ?? { x, y };
      return { x: (x + next.x) / 2, y: (y + next.y) / 2 };
    });
    const candidates = [
      ...(mode & 0x1 ? [this.getCenterPoint(point)] : []),
      ...(mode & 0xff0 ? vertices : []),
      ...(mode & 0xf002 ? midpoints : []),
    ];
    const away = ({ x, y }: Point) => Math.hypot(x - point.x, y - point.y);
    const { x, y } = candidates.sort((a, b) => away(a) - away(b))[0] ?? point;
    return { x, y, ...(point.elevation !== undefined && { elevation: point.elevation }) };
  }

  testAdjacency(a: Coordinates, b: Coordinates): boolean {
    const { i, j } = this.getOffset(b);
    return this.getAdjacentOffsets(a).some((offset) => offset.i === i && offset.j === j);
  }

  getDirectPath(waypoints: Coordinates[]): Offset[] {
    const offsets = waypoints.map((waypoint) => this.getOffset(waypoint));
    return offsets.flatMap((to, index) => {
      const from = offsets[index - 1];
      return from ? this.stepsBetween(from, to) : [to];
    });
  }

  /** The distance runs between the points as given; spaces and cost count whole steps between their cells. */
  measurePath(waypoints: Waypoint[], { cost }: { cost?: CostFunction } = {}): MeasuredPath {
    const rulers = { points: this.createRuler(), steps: this.createRuler() };
    const path: MeasuredPath = { ...NOTHING, waypoints: [], segments: [] };
    const totals = { ...NOTHING };
    for (const [index, to] of waypoints.entries()) {
      const from = waypoints[index - 1];
      const leg = from && (to.measure === false ? { ...NOTHING } : this.#measureLeg(from, to, rulers, cost));
      const previous = path.waypoints.at(-1);
      if (leg && previous) {
        for (const key of Object.keys(totals) as (keyof Measures)[]) totals[key] += leg[key];
        previous.forward = leg;
        path.segments.push(leg);
      }
      path.waypoints.push({ ...totals, backward: leg ?? null, forward: null });
    }
    return { ...path, ...totals };
  }

  #span(from: Coordinates, to: Coordinates): [number, number, number] {
    const [a, b] = [from, to].map((end) => ("i" in end ? this.getCenterPoint(end) : end)) as [Point, Point];
    const rise = a.elevation === undefined || b.elevation === undefined ? 0 : b.elevation - a.elevation;
    return [(b.x - a.x) / this.size, (b.y - a.y) / this.size, rise / this.distance];
  }

  #measureLeg(from: Waypoint, to: Waypoint, rulers: Record<"points" | "steps", Ruler>, cost?: CostFunction): Measures {
    const span = this.#span(from, to);
    const distance = rulers.points(...span) * this.distance;
    const leg = { ...NOTHING, distance, euclidean: Math.hypot(...span) * this.distance };
    const priceOf = typeof to.cost === "function" ? to.cost : cost;
    let here = this.getOffset(from);
    const steps = this.stepsBetween(here, this.getOffset(to));
    leg.spaces = this.isGridless ? 0 : steps.length;
    for (const next of to.teleport ? steps.slice(-1) : steps) {
      const length = this.isGridless ? distance : rulers.steps(...this.#span(here, next)) * this.distance;
      leg.cost += priceOf ? priceOf(here, next, length, { ...to }) : length;
      if (this.isSquare && [here.i !== next.i, here.j !== next.j, here.k !== next.k].filter(Boolean).length > 1)
        leg.diagonals++;
      here = next;
    }
    return typeof to.cost === "number" ? { ...leg, cost: to.cost } : leg;
  }
}

/** The values after `from` on the way to `to`, in equal steps. */
export function interpolate(from: number, to: number, step: number, steps: number): number {
  return from + ((to - from) * step) / steps;
}

export function layerAt(from: Offset, to: Offset, step: number, steps: number): { k?: number } {
  return to.k === undefined ? {} : { k: Math.round(interpolate(from.k ?? to.k, to.k, step, steps)) };
}
