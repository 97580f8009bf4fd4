/** The little of PIXI that a system draws with, on SVG. */
import { strictNamespace } from "../strict.ts";
import { svg } from "../ui/dom.ts";

export function cssColor(color: unknown, fallback: string): string {
  if (color === undefined || color === null) return fallback;
  return typeof color === "string" ? color : `#${Number(color).toString(16).padStart(6, "0")}`;
}

export class Container {
  readonly element = svg("g");
  destroyed = false;

  addChild<Child extends Container>(child: Child): Child {
    this.element.append(child.element);
    return child;
  }

  destroy(): void {
    if (this.destroyed) throw new Error("It was destroyed already.");
    this.destroyed = true;
    this.element.remove();
  }
}

export class Polygon {
  /** x, y, x, y… */
  constructor(readonly points: number[]) {}
}

export class Circle {
  constructor(
    readonly x: number,
    readonly y: number,
    readonly radius: number,
  ) {}
}

export const PIXI = strictNamespace("PIXI", { Circle, Polygon });
