import type { DataSchema } from "../data/fields.ts";
import { ClientDocument } from "./client-document.ts";
import { identity, number, text, unused } from "./schema.ts";

/** Only on v13, and only unsaved: the preview draws one while it is being placed. */
export class MeasuredTemplateDocument extends ClientDocument {
  static override documentName = "MeasuredTemplate";

  declare t: string;
  declare x: number;
  declare y: number;
  declare distance: number;
  declare fillColor: string;

  static override defineSchema(): DataSchema {
    return {
      ...identity(),
      t: text({ choices: ["circle", "cone", "rect", "ray"], initial: "circle" }),
      x: number(0, { integer: true }),
      y: number(0, { integer: true }),
      elevation: number(0),
      distance: number(0, { min: 0 }),
      direction: number(0),
      fillColor: text({ initial: "#7f9cc9" }),
      ...unused("author", "sort", "angle", "width", "borderColor", "texture", "hidden"),
    };
  }
}
