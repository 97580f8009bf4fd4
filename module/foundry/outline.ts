/** An area's outline on this user's map: a template on v13 and a region on v14. Neither is ever saved. */
import { isV14 } from "./generation.ts";

/** In the scene's pixels. Without `corners` it is a circle. */
export interface Figure {
  x: number;
  y: number;
  radius: number;
  corners: { x: number; y: number }[] | null;
}

type Drawn = foundry.canvas.placeables.Region | foundry.canvas.placeables.MeasuredTemplate;

function asRegion(scene: Scene.Implementation, { x, y, radius, corners }: Figure, name: string, color: string): Drawn {
  const shape = corners
    ? { type: "polygon" as const, points: corners.flatMap((corner) => [corner.x, corner.y]) }
    : { type: "circle" as const, x, y, radius };
  const data = { name, color, shapes: [shape], visibility: CONST.REGION_VISIBILITY.ALWAYS };
  const region = new foundry.canvas.placeables.Region(new CONFIG.Region.documentClass(data, { parent: scene }));
  return canvas?.regions?.addChild(region) ?? region;
}

function asTemplate(scene: Scene.Implementation, figure: Figure, fillColor: string): Drawn {
  const [x, y] = [Math.round(figure.x), Math.round(figure.y)];
  // Core's own shapes follow the world's settings, and its highlight goes by the centres of spaces.
  class AreaTemplate extends foundry.canvas.placeables.MeasuredTemplate {
    protected override _computeShape() {
      const points = figure.corners?.flatMap((corner) => [corner.x - x, corner.y - y]);
      return points ? new PIXI.Polygon(points) : new PIXI.Circle(0, 0, figure.radius);
    }

    override highlightGrid(): void {}
  }
  const data = { x, y, distance: (figure.radius / scene.grid.size) * scene.grid.distance, fillColor };
  // The types leave the scene out of what a template can be made in.
  const context: object = { parent: scene };
  const template = new AreaTemplate(new CONFIG.MeasuredTemplate.documentClass(data, context));
  return canvas?.templates?.preview?.addChild(template) ?? template;
}

export class Outline {
  /** A placeable must not be destroyed while it is being drawn. */
  readonly #queue = new foundry.utils.Semaphore(1);
  #drawn: Drawn | null = null;
  #wanted: { figure: Figure | null; color: string } | null = null;

  constructor(
    private readonly scene: Scene.Implementation,
    private readonly name: string,
  ) {}

  /** Null takes it off the map. */
  show(figure: Figure | null, color = ""): Promise<void> {
    const wanted = (this.#wanted = { figure, color });
    return this.#queue.add(async () => {
      if (wanted !== this.#wanted) return;
      if (this.#drawn && !this.#drawn.destroyed) this.#drawn.destroy({ children: true });
      this.#drawn = null;
      if (!figure || !canvas?.ready || canvas.scene !== this.scene) return;
      this.#drawn = isV14() ? asRegion(this.scene, figure, this.name, color) : asTemplate(this.scene, figure, color);
      await this.#drawn.draw();
    });
  }
}
