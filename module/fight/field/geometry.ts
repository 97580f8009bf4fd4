/** Plane geometry, in a scene's pixels. */

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export interface Segment {
  from: Point;
  to: Point;
}

export type Shape = { hole: boolean } & (
  | ({ kind: "box" } & Box)
  | ({ kind: "ellipse"; radiusX: number; radiusY: number } & Point)
  /** Each ring is x, y, x, y…, and one inside another is a hole in it. */
  | { kind: "polygon"; rings: number[][] }
);

export function inBox({ x, y, width, height }: Box, point: Point): boolean {
  return point.x >= x && point.y >= y && point.x < x + width && point.y < y + height;
}

function inRing(ring: number[], { x, y }: Point): boolean {
  let inside = false;
  for (let at = 0, before = ring.length - 2; at < ring.length; before = at, at += 2) {
    const [x1, y1, x2, y2] = [ring[before] ?? 0, ring[before + 1] ?? 0, ring[at] ?? 0, ring[at + 1] ?? 0];
    if (y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1)) inside = !inside;
  }
  return inside;
}

function inShape(shape: Shape, point: Point): boolean {
  if (shape.kind === "box") return inBox(shape, point);
  if (shape.kind === "polygon") return shape.rings.filter((ring) => inRing(ring, point)).length % 2 === 1;
  return Math.hypot((point.x - shape.x) / shape.radiusX, (point.y - shape.y) / shape.radiusY) <= 1;
}

/** A later shape lies over an earlier one, so the last that holds the point decides. */
export function inShapes(shapes: readonly Shape[], point: Point): boolean {
  const uppermost = shapes.findLast((shape) => inShape(shape, point));
  return uppermost !== undefined && !uppermost.hole;
}

function sideOf(from: Point, to: Point, point: Point): number {
  return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

/** Whether a segment is in the way from one point to another. To graze it counts; to set out from it does not. */
export function cuts(segment: Segment, from: Point, to: Point): boolean {
  const start = sideOf(segment.from, segment.to, from);
  if (start === 0 || start * sideOf(segment.from, segment.to, to) > 0) return false;
  return sideOf(from, to, segment.from) * sideOf(from, to, segment.to) <= 0;
}

/** Whether the box round a segment comes within some distance of a point, along both axes. */
export function passesNear({ from, to }: Segment, { x, y }: Point, distance: number): boolean {
  return (
    Math.min(from.x, to.x) <= x + distance &&
    Math.max(from.x, to.x) >= x - distance &&
    Math.min(from.y, to.y) <= y + distance &&
    Math.max(from.y, to.y) >= y - distance
  );
}
