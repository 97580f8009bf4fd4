import { cardOf, type CardModel } from "../data/cards/card.ts";
import type { Commit } from "../data/cards/record.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { isPending } from "./apply.ts";

/** Cards that were deleted while their commit was halfway. They hold the only record of the rest. */
export const discarded: ChatMessage.Implementation[] = [];

let lastStamp = 0;

/** The stamp of the latest commit that is known to be finished, among the cards that this user wrote. */
function finishedBy(user: User.Implementation | null | undefined): number {
  return Number(user?.flags[SYSTEM_ID]?.finished) || 0;
}

/** For a card's `committedAt`. Later than any seen, even one from a GM whose clock runs ahead. */
export function nextStamp(): number {
  const peers = game.user.isGM ? game.users.filter(({ isGM }) => isGM) : [game.user];
  return (lastStamp = Math.max(Date.now(), lastStamp + 1, ...peers.map((user) => finishedBy(user) + 1)));
}

/**
 * Creatures alone cannot tell that a commit is over: one that is imported again, or restored, looks as if it had never
 * had it. The mark is kept on the card's author, since writing to the card would draw it again on every screen.
 */
export function markFinished({ parent: { author }, committedAt }: CardModel): void {
  if (committedAt > finishedBy(author))
    author?.update({ flags: { [SYSTEM_ID]: { finished: committedAt } } }).catch(console.warn);
}

/**
 * Commits are made one at a time, so only the latest can have been left halfway: that of the GMs, and that of each
 * player who acted with no GM there.
 */
export function unmarkedCards(messages = [...game.messages, ...discarded]): CardModel[] {
  const latest = new Map<unknown, CardModel>();
  for (const message of messages) {
    const card = cardOf(message);
    const writer = message.author?.isGM ? "gm" : message.author?.id;
    if (card && card.committedAt > (latest.get(writer)?.committedAt ?? 0)) latest.set(writer, card);
  }
  lastStamp = Math.max(lastStamp, latest.get("gm")?.committedAt ?? 0);
  return [...latest.values()].filter(({ committedAt, parent }) => committedAt > finishedBy(parent.author));
}

export function unfinishedCommits(messages?: ChatMessage.Implementation[]): Commit[] {
  const commits = unmarkedCards(messages).flatMap((card) => card.trustedRecord.slice(-1));
  return commits.filter(({ id, parts }) => parts.some((part) => isPending(id, part)));
}
