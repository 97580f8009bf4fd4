import * as fields from "../data/fields.ts";
import { isV14 } from "../strict.ts";
import { ClientDocument } from "./client-document.ts";
import { identity, number, unused } from "./schema.ts";

/** Only its data: it is not drawn, and stops no token. */
export class WallDocument extends ClientDocument {
  static override documentName = "Wall";

  declare c: [number, number, number, number];
  declare move: number;
  declare door: number;
  declare ds: number;

  static override defineSchema(): fields.DataSchema {
    const sense = () => number(20, { choices: [0, 10, 20, 30, 40] });
    const oneOfThree = () => number(0, { choices: [0, 1, 2] });
    return {
      ...identity(),
      c: new fields.ArrayField(number(0, { integer: true }), { validate: ({ length }: number[]) => length === 4 }),
      move: number(20, { choices: [0, 20] }),
      light: sense(),
      sight: sense(),
      sound: sense(),
      dir: oneOfThree(),
      door: oneOfThree(),
      ds: oneOfThree(),
      ...unused("doorSound", "threshold", "animation", ...(isV14() ? ["levels"] : [])),
    };
  }
}
