import { asData, type Data } from "../../shared/objects.ts";
import type { EmbeddedCollection } from "../collections/embedded.ts";
import { CONFIG } from "../config.ts";
import * as fields from "../data/fields.ts";
import { TypeDataModel } from "../data/type-data-model.ts";
import type { Point } from "../grid/base-grid.ts";
import { isV14, PreviewError } from "../strict.ts";
import { ClientDocument } from "./client-document.ts";
import { flag, identity, number, text, tracked, typed, unused } from "./schema.ts";
import { levelsField } from "./level.ts";

export type RegionShape = { hole?: boolean; rotation?: number } & (
  | { type: "rectangle"; x: number; y: number; width: number; height: number }
  | { type: "circle"; x: number; y: number; radius: number }
  | { type: "ellipse"; x: number; y: number; radiusX: number; radiusY: number }
  | { type: "polygon"; points: number[] }
);

function insidePolygon(points: number[], { x, y }: Point): boolean {
  let inside = false;
  for (let index = 0; index < points.length; index += 2) {
    const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = [0, 1, 2, 3].map((n) => points[(index + n) % points.length]);
    if (y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1)) inside = !inside;
  }
  return inside;
}

function contains(shape: RegionShape, point: Point): boolean {
  if (shape.rotation) throw new PreviewError("The preview has no rotated region shapes.");
  if (shape.type === "polygon") return insidePolygon(shape.points, point);
  const [dx, dy] = [point.x - shape.x, point.y - shape.y];
  if (shape.type === "circle") return Math.hypot(dx, dy) <= shape.radius;
  if (shape.type === "ellipse") return Math.hypot(dx / shape.radiusX, dy / shape.radiusY) <= 1;
  return dx >= 0 && dy >= 0 && dx < shape.width && dy < shape.height;
}

/** The preview sends it no region events. */
export class RegionBehaviorType extends TypeDataModel {}

export class ModifyMovementCostRegionBehaviorType extends RegionBehaviorType {
  declare difficulties: Record<string, number>;

  /** Only the actions that do not derive their difficulty from others have a field. */
  static override defineSchema(): fields.DataSchema {
    const own = Object.entries(CONFIG.Token.movement.actions).filter(([, action]) => !action.deriveTerrainDifficulty);
    const difficulty = () => number(1, { nullable: true, min: 0, max: 5, step: 0.25 });
    return { difficulties: new fields.SchemaField(Object.fromEntries(own.map(([id]) => [id, difficulty()]))) };
  }

  override prepareBaseData(): void {
    const own = Object.entries(asData(this._source.difficulties)).map(([id, value]) => [id, value ?? Infinity]);
    const stored = Object.fromEntries(own) as Record<string, number>;
    for (const [id, action] of Object.entries(CONFIG.Token.movement.actions)) {
      this.difficulties[id] = action.deriveTerrainDifficulty?.(stored) ?? stored[id] ?? 1;
    }
  }
}

export class RegionBehavior extends ClientDocument {
  static override documentName = "RegionBehavior";

  declare disabled: boolean;

  static override defineSchema(): fields.DataSchema {
    return { ...tracked(), ...typed("RegionBehavior"), name: text(), disabled: flag() };
  }

  get active(): boolean {
    return !this.disabled;
  }
}

export class RegionDocument extends ClientDocument {
  static override documentName = "Region";

  declare color: string;
  declare shapes: RegionShape[];
  declare elevation: { bottom: number; top: number };
  declare behaviors: EmbeddedCollection<RegionBehavior>;

  static override defineSchema(): fields.DataSchema {
    const isKnown = ({ type }: Data) => ["rectangle", "circle", "ellipse", "polygon"].includes(String(type));
    return {
      ...identity(),
      ...unused("visibility", "locked"),
      ...(isV14() && { levels: levelsField() }),
      name: text({ blank: false }),
      color: new fields.ColorField({ initial: "#999999" }),
      shapes: new fields.ArrayField(new fields.ObjectField({ validate: isKnown })),
      elevation: new fields.SchemaField({ bottom: number(null), top: number(null) }),
      behaviors: new fields.EmbeddedCollectionField("RegionBehavior"),
    };
  }

  override prepareBaseData(): void {
    this.elevation.bottom ??= -Infinity;
    this.elevation.top ??= Infinity;
  }

  testPoint(point: Point): boolean {
    const { elevation = 0 } = point;
    const uppermost = this.shapes.findLast((shape) => contains(shape, point));
    return (
      uppermost !== undefined &&
      !uppermost.hole &&
      elevation >= this.elevation.bottom &&
      elevation <= this.elevation.top
    );
  }

  _difficulty(action: string): number {
    const factors = this.behaviors.map(({ active, system }) =>
      active && system instanceof ModifyMovementCostRegionBehaviorType ? (system.difficulties[action] ?? 1) : 1,
    );
    return factors.reduce((product, factor) => product * factor, 1);
  }
}
