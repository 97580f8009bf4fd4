import type { Rolled } from "../../fight/dice.ts";
import type { Phrase } from "../../fight/notes.ts";
import { ATTRIBUTES, type Attribute } from "../../rules/attributes.ts";
import { OUTCOMES, winsOpposed, type Outcome } from "../../rules/checks.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { Modifier } from "../../rules/modifiers.ts";
import { choice, group, optional, optionalChoice, optionalGroup, signed, text } from "../fields.ts";
import { fieldsOf, shaped } from "../shapes.ts";
import { CardModel, modifiersField, rolledFields } from "./card.ts";

/** A rolled check. `base` is what the attribute added. */
export interface RolledCheck extends Rolled {
  attribute: Attribute;
  base: number;
  modifiers: Modifier[];
}

export function rolledCheckFields() {
  return { ...rolledFields(), attribute: choice(ATTRIBUTES, "strength"), base: signed(), modifiers: modifiersField() };
}

export interface CheckData {
  title: Phrase;
  img: string;
  check: RolledCheck;
  difficulty: number | null;
  outcome: Outcome | "";
}

export class CheckCard extends CardModel implements CheckData {
  declare title: Phrase;
  declare img: string;
  declare check: RolledCheck;
  declare difficulty: number | null;
  declare outcome: Outcome | "";

  static override defineSchema(): foundry.data.fields.DataSchema {
    return {
      ...super.defineSchema(),
      ...fieldsOf<CheckData>()({
        title: shaped<Phrase>(),
        img: text(),
        check: group(rolledCheckFields()),
        difficulty: optional({ min: -LIMITS.number, whole: true }),
        outcome: optionalChoice(OUTCOMES),
      }),
    };
  }
}

/** The first of the cast acts and has rolled; the second resists, and rolls on the same card. */
export class OpposedCard extends CardModel {
  declare title: Phrase;
  declare check: RolledCheck;
  /** The attribute that the resisting side is asked for. */
  declare against: Attribute;
  declare answer: RolledCheck | null;

  static override defineSchema(): foundry.data.fields.DataSchema {
    return {
      ...super.defineSchema(),
      ...fieldsOf<Pick<OpposedCard, "title" | "check" | "against" | "answer">>()({
        title: shaped<Phrase>(),
        check: group(rolledCheckFields()),
        against: choice(ATTRIBUTES, "strength"),
        answer: optionalGroup(rolledCheckFields()),
      }),
    };
  }

  /** The winner's place in the cast. */
  get winner(): number | null {
    return this.answer && (winsOpposed(this.check.total, this.answer.total) ? 0 : 1);
  }

  override get asked(): string[] {
    return this.answer ? [] : this.cast.slice(1).map(({ uuid }) => uuid);
  }
}
