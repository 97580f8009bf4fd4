import { ATTRIBUTES, type Attribute } from "../../rules/attributes.ts";
import { RISKS, type Risk } from "../../rules/bands.ts";
import { ELEMENTS } from "../../rules/movement.ts";
import { choice, flag, integer, signed } from "../fields.ts";
import { fieldsOf } from "../shapes.ts";
import { CardModel } from "./card.ts";

export interface MoveData {
  risk: Risk | (typeof ELEMENTS)[number];
  /** Toward the second of the cast, −1, or away, 1. A check to swim, climb or fly moves no one, and has 0. */
  step: number;
  attribute: Attribute;
  difficulty: number;
}

/** A move that waits for a check. */
export class MoveCard extends CardModel implements MoveData {
  declare risk: MoveData["risk"];
  declare step: number;
  declare attribute: Attribute;
  declare difficulty: number;
  declare rolled: boolean;

  static override defineSchema(): foundry.data.fields.DataSchema {
    return {
      ...super.defineSchema(),
      ...fieldsOf<MoveData & Pick<MoveCard, "rolled">>()({
        risk: choice([...RISKS, ...ELEMENTS], "ground"),
        step: integer(0, { min: -1, max: 1 }),
        attribute: choice(ATTRIBUTES, "agility"),
        difficulty: signed(),
        rolled: flag(),
      }),
    };
  }

  override get asked(): string[] {
    return this.rolled ? [] : this.cast.slice(0, 1).map(({ uuid }) => uuid);
  }
}
