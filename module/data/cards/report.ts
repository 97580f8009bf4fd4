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

/** The UUIDs of those whom an award took to the XP of a level. */
export function risersOn({ notes, cast, undone }: CardModel): string[] {
  return undone ? [] : notes.flatMap(({ key, about }) => (key === "Growth.mayLevel" && cast[about]?.uuid) || []);
}

/** The UUIDs of those whose state decides a card's buttons: whom it asked the GM about, or offers a level. */
export function watchedOn(card: CardModel): string[] {
  if (!(card instanceof ReportCard)) return [];
  return [...(card.vigil?.waiting.map(({ actor }) => actor) ?? []), ...risersOn(card)];
}

/** Things or money changed hands on it. */
export function isExchange(card: CardModel | null | undefined): card is ReportCard {
  return card instanceof ReportCard && card.rule === "goods";
}
