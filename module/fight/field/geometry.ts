/** Plane geometry, in a scene's pixels. */
import { clamp } from "../../rules/arithmetic.ts";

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
  for (let index = shapes.length - 1, shape; index >= 0 && (shape = shapes[index]); index--)
    if (inShape(shape, point)) return !shape.hole;
  return false;
}

/** Less than this is rounding, which must not decide on which side of a wall a point lies. */
const HAIR = 1e-6;

function sideOf(from: Point, to: Point, point: Point): number {
  const side = (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
  return Math.abs(side) < HAIR ? 0 : side;
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(b.x - a.x, b.y - a.y);
}

/** The point so many pixels from one point, on the way to another. */
export function toward(from: Point, to: Point, pixels: number): Point {
  const share = pixels / (distance(from, to) || Infinity);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function sidesOf(polygon: readonly Point[]): Segment[] {
  return polygon.map((from, index) => ({ from, to: polygon[index + 1] ?? polygon[0] ?? from }));
}

export function inConvex(polygon: readonly Point[], point: Point): boolean {
  const sides = sidesOf(polygon).map(({ from, to }) => sideOf(from, to, point));
  return sides.every((side) => side >= 0) || sides.every((side) => side <= 0);
}

/** 0 from inside it. */
export function distanceToConvex(polygon: readonly Point[], point: Point): number {
  if (inConvex(polygon, point)) return 0;
  const toSide = ({ from, to }: Segment) => {
    const length = distance(from, to);
    const along = ((point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y)) / length;
    return distance(point, toward(from, to, clamp(along, 0, length)));
  };
  return Math.min(...sidesOf(polygon).map(toSide));
}

/** The part of a convex polygon in which a linear function is positive. */
export function clip(polygon: readonly Point[], valueAt: (point: Point) => number): Point[] {
  return sidesOf(polygon).flatMap(({ from, to }) => {
    const [first, second] = [valueAt(from), valueAt(to)];
    const kept = first > 0 ? [from] : [];
    return first > 0 === second > 0
      ? kept
      : [...kept, toward(from, to, (distance(from, to) * first) / (first - second))];
  });
}

/** How far along the way from one point to another it meets a segment that cuts it, from 0 to 1. */
export function shareBefore(segment: Segment, from: Point, to: Point): number {
  const start = sideOf(segment.from, segment.to, from);
  return start / (start - sideOf(segment.from, segment.to, to));
}

/** Whether a segment is in the way from one point to another. To graze it counts; to set out from it does not. */
export function cuts(segment: Segment, from: Point, to: Point): boolean {
  const start = sideOf(segment.from, segment.to, from);
  if (start === 0 || start * sideOf(segment.from, segment.to, to) > 0) return false;
  return sideOf(from, to, segment.from) * sideOf(from, to, segment.to) <= 0;
}

/** Whether the box round a segment comes within some distance of a point, along both axes. */
export function passesNear(segment: Segment, point: Point, pixels: number): boolean {
  return passesBetween(segment, point, point, pixels);
}

/** Whether the box round a segment comes within some distance of the box between two points. */
export function passesBetween({ from, to }: Segment, a: Point, b: Point, pixels: number): boolean {
  return (
    Math.min(from.x, to.x) <= Math.max(a.x, b.x) + pixels &&
    Math.max(from.x, to.x) >= Math.min(a.x, b.x) - pixels &&
    Math.min(from.y, to.y) <= Math.max(a.y, b.y) + pixels &&
    Math.max(from.y, to.y) >= Math.min(a.y, b.y) - pixels
  );
}
