import { cardOf } from "./card.ts";
import { ReportCard } from "./report.ts";

/** The id of the card that ended the fight whose XP a message awards, if it does. */
export function fightAwardedBy(message: ChatMessage.Implementation): string {
  const card = cardOf(message);
  return card instanceof ReportCard && message.author?.isGM ? String(card.title.data?.fight ?? "") : "";
}

/** An award has a card of its own, so that it is undone alone. Its fight then offers the XP again. */
export function isAwarded(fight: string): boolean {
  return game.messages.some((message) => fightAwardedBy(message) === fight && !cardOf(message)?.undone);
}
