import { outlookOn, type CardModel } from "../data/cards/card.ts";
import type { Play } from "../fight/play.ts";
import { livePlay } from "./fighter.ts";

/** The world as a card sees it: under its rules, with each of its cast in the fight where the card found it. */
export function playOf(card: CardModel): Play {
  return livePlay({ rules: card.ruleset, outlook: outlookOn(card.cast) });
}
