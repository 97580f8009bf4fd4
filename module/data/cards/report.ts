import type { Phrase } from "../../fight/notes.ts";
import { RULE_PAGES, type RulePage } from "../../rules/pages.ts";
import { optionalChoice, text } from "../fields.ts";
import { fieldsOf, shaped } from "../shapes.ts";
import { CardModel } from "./card.ts";

export interface ReportData {
  title: Phrase;
  img?: string;
  rule?: RulePage | "";
}

/** A card that only tells what a procedure did, through its notes and record: a tick, a potion, a climb, a sleep. */
export class ReportCard extends CardModel implements ReportData {
  declare title: Phrase;
  declare img: string;
  declare rule: RulePage | "";

  static override defineSchema(): foundry.data.fields.DataSchema {
    return {
      ...super.defineSchema(),
      ...fieldsOf<ReportData>()({ title: shaped<Phrase>(), img: text(), rule: optionalChoice(RULE_PAGES) }),
    };
  }
}

/** Things or money changed hands on it. */
export function isExchange(card: CardModel | null | undefined): card is ReportCard {
  return card instanceof ReportCard && card.rule === "goods";
}
