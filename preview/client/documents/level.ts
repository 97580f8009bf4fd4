import * as fields from "../data/fields.ts";
import { ClientDocument } from "./client-document.ts";
import { identity, number, text, unused } from "./schema.ts";

export const DEFAULT_LEVEL = "defaultLevel0000";

/** Only on v14. The preview shows all of a scene's levels at once. */
export class Level extends ClientDocument {
  static override documentName = "Level";

  declare elevation: { bottom: number | null; top: number | null };

  static override defineSchema(): fields.DataSchema {
    const bound = (initial: number) => number(initial, { nullable: true });
    return {
      ...identity(),
      name: text({ blank: false }),
      elevation: new fields.SchemaField({ bottom: bound(0), top: bound(20) }),
      ...unused("background", "foreground", "fog", "textures", "visibility", "sort"),
    };
  }
}

/** The ids of the levels that a wall or region is part of. With none, it is part of all. */
export function levelsField(): fields.SetField {
  return new fields.SetField(text());
}
