import { AttackCard } from "../data/cards/attack.ts";
import { cardOf, outlookOn, type CardModel } from "../data/cards/card.ts";
import type { Play } from "../fight/play.ts";
import { livePlay } from "./fighter.ts";

/** The world as a card sees it: under its rules, with each of its cast in the fight where the card found it. */
export function playOf(card: CardModel): Play {
  return livePlay({ rules: card.ruleset, outlook: outlookOn(card.cast) });
}

/** The attacks that wait for a defence. Each is paid for only when its dice are rolled. */
export function unpaidAttacks(): AttackCard[] {
  return game.messages.contents
    .map(cardOf)
    .filter((card) => card instanceof AttackCard)
    .filter((card) => card.progress.stage === "defence" && !card.undone && !card.lapsed);
}
