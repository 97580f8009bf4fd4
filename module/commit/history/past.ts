import { cardOf, type CardModel } from "../../data/cards/card.ts";
import type { Commit, Part } from "../../data/cards/record.ts";
import { journalOf } from "./journal.ts";

/** One creature's share of one commit, and where that is kept: on a card, or in a slot of its journal. */
export interface Entry {
  commit: string;
  at: number;
  part: Part;
  card?: CardModel;
  slot?: string;
}

export function entriesOf(card: CardModel, { id, at, parts }: Commit): Entry[] {
  return parts.map((part) => ({ commit: id, at: at || card.committedAt, part, card }));
}

export function byTime(a: Entry, b: Entry): number {
  return a.at - b.at;
}

/** All that cards record from a time on, oldest first. */
export function cardEntriesSince(since: number): Entry[] {
  const cards = game.messages.contents.flatMap((message) => cardOf(message) ?? []);
  return cards
    .filter(({ committedAt }) => committedAt >= since)
    .flatMap((card) => card.played.flatMap((commit) => entriesOf(card, commit)))
    .filter(({ at }) => at >= since)
    .toSorted(byTime);
}

export function journalEntriesSince(actor: Actor.Implementation, since: number): Entry[] {
  return journalOf(actor).flatMap((entry) => (entry.at >= since ? { ...entry, commit: "" } : []));
}

export function commitsOf(cards: CardModel[]): Map<string, CardModel> {
  return new Map(cards.flatMap((card) => card.played.map(({ id }) => [id, card] as const)));
}
