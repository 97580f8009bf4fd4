import { cardOf, type CardModel } from "../data/cards/card.ts";
import type { Commit } from "../data/cards/record.ts";
import { speakerOf } from "../data/cards/post.ts";
import { applyCommit, isPending } from "./apply.ts";
import type { Draft } from "./draft.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "escala.committed": (commit: Commit, message: ChatMessage.Implementation | null) => void;
    }
  }
}

let lastStamp = 0;

/** Writes the card, if there is one. Its writer becomes its author, so that no player can edit what a GM recorded. */
async function storeCard(draft: Draft, commit: Commit): Promise<ChatMessage.Implementation | null> {
  const { card, report, data, patch, audience } = draft;
  if (!card && !report) return null;
  // Later than any stamp seen, even one from a GM whose clock runs ahead.
  lastStamp = Math.max(Date.now(), lastStamp + 1);
  const system: object = { ...report, ...data, record: [...data.record, commit], committedAt: lastStamp, ...patch };
  // A card that changes hands is written whole, over any edit of its last author's that is still on its way.
  const taken = card && !card.parent.isAuthor && { system: { ...card.toObject(), ...system }, author: game.user.id };
  const fields: object = card
    ? taken || { system }
    : { _id: commit.id, type: "report", system, speaker: speakerOf(data.cast[0]), ...audience };
  const stored = card
    ? await card.parent.update(fields, { diff: !taken })
    : await ChatMessage.create(fields, { keepId: true });
  if (!stored) throw new Error("The card was not stored");
  return stored;
}

/** The card goes first, with the whole commit in it, so that another GM can finish the work if this one leaves. */
export async function store(draft: Draft, commit: Commit): Promise<void> {
  const message = await storeCard(draft, commit);
  await applyCommit(commit);
  Hooks.callAll("escala.committed", commit, message);
}

/** Cards that were deleted while their commit was halfway. They hold the only record of the rest. */
export const discarded: ChatMessage.Implementation[] = [];

const allCards = () => [...game.messages, ...discarded];

/**
 * Commits are made one at a time, so only the latest can have been left halfway: that of the GMs, and that of each
 * player who acted with no GM there.
 */
export function unfinishedCommits(messages = allCards()): Commit[] {
  const latest = new Map<unknown, CardModel>();
  for (const message of messages) {
    const card = cardOf(message);
    const writer = message.author?.isGM ? "gm" : message.author?.id;
    if (card && card.committedAt > (latest.get(writer)?.committedAt ?? 0)) latest.set(writer, card);
  }
  lastStamp = Math.max(lastStamp, latest.get("gm")?.committedAt ?? 0);
  const commits = [...latest.values()].flatMap((card) => card.trustedRecord.slice(-1));
  return commits.filter(({ id, parts }) => parts.some((part) => isPending(id, part)));
}

export async function finishCommits(): Promise<void> {
  const writable = allCards().filter(({ isAuthor }) => isAuthor || game.user.isGM);
  // A record that its player edited into nonsense must not keep the GM from committing.
  for (const commit of unfinishedCommits(writable)) await applyCommit(commit).catch(console.warn);
}
