import { ATTRIBUTES, type Attribute } from "../../rules/attributes.ts";
import { choice, signed } from "../fields.ts";
import { fieldsOf } from "../shapes.ts";
import { CardModel } from "./card.ts";

/** The GM asks its whole cast for one check. Each result is a note about whoever rolled it. */
export class RequestCard extends CardModel {
  declare attribute: Attribute;
  declare difficulty: number;

  static override defineSchema(): foundry.data.fields.DataSchema {
    return {
      ...super.defineSchema(),
      ...fieldsOf<Pick<RequestCard, "attribute" | "difficulty">>()({
        attribute: choice(ATTRIBUTES, "strength"),
        difficulty: signed(),
      }),
    };
  }

  hasRolled(place: number): boolean {
    return this.notes.some(({ about }) => about === place);
  }

  override get asked(): string[] {
    return this.cast.filter((_, place) => !this.hasRolled(place)).map(({ uuid }) => uuid);
  }
}
