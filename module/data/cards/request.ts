import type { Hazard } from "../../fight/hazards.ts";
import { ATTRIBUTES, type Attribute } from "../../rules/attributes.ts";
import { choice, signed } from "../fields.ts";
import { fieldsOf, optionalShaped } from "../shapes.ts";
import { CardModel } from "./card.ts";

/** The GM asks its whole cast for one check. Each result is the first note about whoever rolled it. */
export class RequestCard extends CardModel {
  declare attribute: Attribute;
  declare difficulty: number;
  declare hazard: Hazard | null;

  static override defineSchema(): foundry.data.fields.DataSchema {
    return {
      ...super.defineSchema(),
      ...fieldsOf<Pick<RequestCard, "attribute" | "difficulty" | "hazard">>()({
        attribute: choice(ATTRIBUTES, "strength"),
        difficulty: signed(),
        hazard: optionalShaped<Hazard>(),
      }),
    };
  }

  /** What befalls those who fail. A player can post such a card too, and theirs harms nobody. */
  get stakes(): Hazard | null {
    return this.playedBy?.isGM === false ? null : this.hazard;
  }

  hasRolled(place: number): boolean {
    return this.notes.some(({ about }) => about === place);
  }

  override get asked(): string[] {
    return this.cast.filter((_, place) => !this.hasRolled(place)).map(({ uuid }) => uuid);
  }
}
