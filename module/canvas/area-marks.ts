/** Shows an area on this user's map, and marks those whom it holds. */
import { outlineOf, type LaidArea } from "../fight/field/areas.ts";
import type { Place } from "../fight/field/field.ts";
import type { Grid } from "../fight/field/grid.ts";
import { shrunk, spaceAt } from "../fight/field/space.ts";
import { Outline } from "../foundry/outline.ts";
import { Overlay } from "./overlay.ts";

export interface Marked {
  place: Place;
  friend: boolean;
}

const COLOURS = { allowed: "#ff8a3d", barred: "#8a8a8a" };

function markOf(grid: Grid, { place, friend }: Marked): string {
  const { parts } = shrunk(spaceAt(grid, place.footprint, place), grid.size * 0.06);
  const polygons = parts.map((part) => `<polygon points="${part.map(({ x, y }) => `${x},${y}`).join(" ")}"/>`);
  return `<g class="${friend ? "friend" : "foe"}">${polygons.join("")}</g>`;
}

export class AreaMarks {
  readonly #outline: Outline;
  readonly #overlay = new Overlay("escala-caught");
  #shown = "";

  constructor(
    private readonly scene: Scene.Implementation,
    name: string,
  ) {
    this.#outline = new Outline(scene, name);
  }

  show(grid: Grid, laid: LaidArea | null, marked: Marked[], allowed: boolean): void {
    const marks = canvas?.scene === this.scene ? marked.map((each) => markOf(grid, each)).join("") : "";
    this.#overlay.draw(marks && `<svg width="1" height="1" style="--space: ${grid.size}px">${marks}</svg>`);
    const figure = laid && {
      ...laid.origin,
      radius: (laid.metres * grid.size) / grid.metres,
      corners: outlineOf(grid, laid),
    };
    const shown = JSON.stringify([figure, allowed]);
    if (shown !== this.#shown) void this.#outline.show(figure, allowed ? COLOURS.allowed : COLOURS.barred);
    this.#shown = shown;
  }

  clear(): void {
    this.#overlay.draw("");
    this.#shown = "";
    void this.#outline.show(null);
  }
}
