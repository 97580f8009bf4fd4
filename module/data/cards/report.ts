import type { Phrase } from "../../fight/notes.ts";
import { RULE_PAGES, type RulePage } from "../../rules/pages.ts";
import { flag, optionalChoice, text } from "../fields.ts";
import { fieldsOf, optionalShaped, shaped } from "../shapes.ts";
import { CardModel } from "./card.ts";
import type { FightEnding, Vigil } from "./vigil.ts";

export interface ReportData {
  title: Phrase;
  img?: string;
  rule?: RulePage | "";
  /** It is about no one in particular, and tells a player nothing of the NPCs that they do not observe. */
  general?: boolean;
  vigil?: Vigil | null;
  ending?: FightEnding | null;
}

/** A card that only tells what a procedure did, through its notes and record: a tick, a potion, a climb, a sleep. */
export class ReportCard extends CardModel implements ReportData {
  declare title: Phrase;
  declare img: string;
  declare rule: RulePage | "";
  declare general: boolean;
  declare vigil: Vigil | null;
  declare ending: FightEnding | null;

  static override defineSchema(): foundry.data.fields.DataSchema {
    return {
      ...super.defineSchema(),
      ...fieldsOf<ReportData>()({
        title: shaped<Phrase>(),
        img: text(),
        rule: optionalChoice(RULE_PAGES),
        general: flag(),
        vigil: optionalShaped<Vigil>(),
        ending: optionalShaped<FightEnding>(),
      }),
    };
  }
}

export function isGeneral(card: CardModel): boolean {
  return card instanceof ReportCard && card.general;
}

/** The UUIDs of those whom a card has asked the GM about. */
export function watchedOn(card: CardModel): string[] {
  return (card instanceof ReportCard && card.vigil?.waiting.map(({ actor }) => actor)) || [];
}

/** Things or money changed hands on it. */
export function isExchange(card: CardModel | null | undefined): card is ReportCard {
  return card instanceof ReportCard && card.rule === "goods";
}
