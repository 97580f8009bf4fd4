/** Templates and regions as they are shown while they are being placed. */
import type { MeasuredTemplateDocument } from "../documents/measured-template.ts";
import type { RegionDocument } from "../documents/region.ts";
import { PreviewError } from "../strict.ts";
import { svg } from "../ui/dom.ts";
import { Circle, Container, type Polygon } from "./pixi.ts";
import { shapeElement } from "./scene-art.ts";

abstract class Outline<Document> extends Container {
  constructor(readonly document: Document) {
    super();
  }

  protected abstract art(): SVGElement;

  /** As in Foundry, drawing takes a while, and fails if the object is destroyed meanwhile. */
  async draw(): Promise<this> {
    await Promise.resolve();
    if (this.destroyed) throw new Error("It was destroyed while it was being drawn.");
    this.element.replaceChildren(this.art());
    return this;
  }
}

export class Region extends Outline<RegionDocument> {
  protected override art(): SVGElement {
    return svg("g", { class: "outline", color: this.document.color }, ...this.document.shapes.map(shapeElement));
  }
}

export class MeasuredTemplate extends Outline<MeasuredTemplateDocument> {
  /** Measured from the template's own point. */
  _computeShape(): Circle | Polygon {
    throw new PreviewError("The preview draws only the templates that work out their own shape.");
  }

  highlightGrid(): void {}

  protected override art(): SVGElement {
    const { x, y, fillColor: color } = this.document;
    const shape = this._computeShape();
    const drawn = shapeElement(
      shape instanceof Circle
        ? { type: "circle", x: shape.x, y: shape.y, radius: shape.radius }
        : { type: "polygon", points: shape.points },
    );
    return svg("g", { class: "outline", color, transform: `translate(${x} ${y})` }, drawn);
  }
}
