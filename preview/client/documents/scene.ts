import { asData, type Data } from "../../shared/objects.ts";
import type { EmbeddedCollection } from "../collections/embedded.ts";
import { CONST } from "../const.ts";
import { type DataSchema, EmbeddedCollectionField, SchemaField } from "../data/fields.ts";
import { game } from "../game.ts";
import type { BaseGrid, GridConfig } from "../grid/base-grid.ts";
import { createGrid } from "../grid/grids.ts";
import { host } from "../host.ts";
import { ClientDocument } from "./client-document.ts";
import type { RegionDocument } from "./region.ts";
import type { Operation } from "./requests.ts";
import { filed, flag, number, text, unused } from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";
import type { WallDocument } from "./wall.ts";
import { isV14 } from "../strict.ts";
import { DEFAULT_LEVEL, type Level } from "./level.ts";

type Dimension =
  | "width"
  | "height"
  | "size"
  | "sceneX"
  | "sceneY"
  | "sceneWidth"
  | "sceneHeight"
  | "distance"
  | "distancePixels";

export class Scene extends ClientDocument {
  static override documentName = "Scene";

  declare active: boolean;
  declare navigation: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare grid: BaseGrid;
  declare dimensions: Record<Dimension, number> & { units: string };
  declare tokens: EmbeddedCollection<TokenDocument>;
  declare regions: EmbeddedCollection<RegionDocument>;
  declare walls: EmbeddedCollection<WallDocument>;
  declare levels: EmbeddedCollection<Level> | undefined;

  static override defineSchema(): DataSchema {
    const { type = CONST.GRID_TYPES.SQUARE, distance = 1, units = "" } = game.system.grid ?? {};
    return {
      ...filed(),
      active: flag(),
      navigation: flag(true),
      width: number(4000, { integer: true, positive: true }),
      height: number(3000, { integer: true, positive: true }),
      padding: number(0.25, { min: 0, max: 0.5 }),
      grid: new SchemaField({
        type: number(type, { choices: Object.values(CONST.GRID_TYPES) }),
        size: number(100, { integer: true, min: 20 }),
        distance: number(distance, { positive: true }),
        units: text({ initial: units }),
        ...unused("style", "thickness", "color", "alpha"),
      }),
      tokens: new EmbeddedCollectionField("Token"),
      regions: new EmbeddedCollectionField("Region"),
      walls: new EmbeddedCollectionField("Wall"),
      ...(isV14() && { levels: new EmbeddedCollectionField("Level") }),
      ...unused("navOrder", "navName", "background", "foreground", "foregroundElevation", "thumb", "initial"),
      ...unused("backgroundColor", "tokenVision", "fog", "environment", "weather", "playlist", "playlistSound"),
      ...unused("journal", "journalEntryPage", "drawings", "lights", "notes", "sounds", "templates", "tiles"),
    };
  }

  get isView(): boolean {
    return host.viewedScene() === this;
  }

  /** The rule for diagonals is a world setting, not the scene's. */
  override prepareBaseData(): void {
    const diagonals = Number(game.settings.get("core", "gridDiagonals"));
    this.grid = createGrid({ ...(asData(this._source.grid) as Data & GridConfig), diagonals });
    const { size, distance, units } = this.grid;
    const margin = (extent: number) => Math.ceil((extent * this.padding) / size) * size;
    const [sceneX, sceneY] = [margin(this.width), margin(this.height)];
    this.dimensions = {
      width: this.width + 2 * sceneX,
      height: this.height + 2 * sceneY,
      sceneX,
      sceneY,
      sceneWidth: this.width,
      sceneHeight: this.height,
      size,
      distance,
      distancePixels: size / distance,
      units,
    };
  }

  async view(): Promise<this> {
    await host.viewScene(this);
    return this;
  }

  async activate(): Promise<this> {
    await this.update({ active: true });
    return this;
  }

  /** The first scene of a world becomes active by itself, and on v14 each has a level. */
  override async _preCreate(data: Data, options: Operation, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!("active" in data) && !game.scenes.active) this.updateSource({ active: true });
    if (this.levels?.size === 0) this.updateSource({ levels: [{ _id: DEFAULT_LEVEL, name: this.name }] });
  }
}
