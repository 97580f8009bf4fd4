import { RULE_PAGES, type RulePage } from "../../rules/pages.ts";
import { optionalChoice, plain, text } from "../fields.ts";
import { CardModel, type Phrase } from "./card.ts";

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
    return { ...super.defineSchema(), title: plain(), img: text(), rule: optionalChoice(RULE_PAGES) };
  }
}
