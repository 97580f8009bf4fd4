import { cardOf, type CardData, type CardModel, type Note } from "../data/cards/card.ts";
import { speakerOf } from "../data/cards/post.ts";
import type { Commit } from "../data/cards/record.ts";
import { asRevisions, wholeLists } from "../data/cards/revisions.ts";
import { conditionsOf } from "../data/conditions.ts";
import { replacement } from "../foundry/generation.ts";
import { actorOf } from "../foundry/lookup.ts";
import { same } from "../rules/changes.ts";
import { isDefeated } from "../rules/conditions.ts";
import { applyCommit } from "./apply.ts";
import type { Draft } from "./draft.ts";
import { refuse } from "./refusal.ts";
import { discarded, markFinished, nextStamp, unmarkedCards } from "./unfinished.ts";
import { NotMine, write } from "./write.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "escala.committed": (commit: Commit, message: ChatMessage.Implementation | null) => void;
    }
  }
}

/** A late write can make a card again under its id, as another document. One that was deleted stays as it was. */
function presentCard(message: ChatMessage.Implementation): CardModel | null {
  return cardOf(game.messages.get(message.id ?? "") ?? message);
}

function fieldsOf(card: CardModel): Record<string, unknown> {
  const stored: Record<string, unknown> = foundry.utils.mergeObject(card.toObject(), wholeLists(card));
  delete stored.revised;
  return stored;
}

/** A card that changes hands is written whole, over any edit of its last author's that is still on its way. */
function handedOver(card: CardModel, fields: object): object {
  return { system: { ...fieldsOf(card), ...fields, ...replacement("revised", {}) }, author: game.user.id };
}

/** Changes fields of a card. Its writer becomes its author, so that no player can edit what a GM recorded. */
export function updateCard(message: ChatMessage.Implementation, fields: object): Promise<void> {
  return write(() => {
    const card = presentCard(message);
    if (!card) return null;
    return (options) => {
      const { isAuthor } = card.parent;
      const changes: object = isAuthor ? { system: asRevisions(card, fields) } : handedOver(card, fields);
      return card.parent.update(changes, { ...options, diff: isAuthor });
    };
  });
}

/** What a draft writes over on its card. Only the latest commit can be refused, so the earlier ones keep none. */
function replacedBy({ data, patch }: Draft, card: CardModel): object {
  const record = card.trustedRecord.map((commit) => ({ ...commit, rewrites: [], replaced: {} }));
  const present: Record<string, unknown> = { ...fieldsOf(card), ...card.vouched, record };
  const changed = Object.entries({ ...data, ...patch }).filter(([key, value]) => !same(value, present[key]));
  return structuredClone(Object.fromEntries(changed.map(([key]) => [key, present[key]])));
}

/** Writes the draft's card, if it has one. */
async function storeCard(draft: Draft, commit: Commit): Promise<ChatMessage.Implementation | null> {
  const { card, report, data, patch, audience } = draft;
  if (!card && !report) return null;
  const system: object = { ...report, ...data, record: [...data.record, commit], committedAt: nextStamp(), ...patch };
  let message = card?.parent;
  if (message) await updateCard(message, system);
  else {
    const speaker = speakerOf(report?.general ? undefined : data.cast[0]);
    const fields: object = { _id: commit.id, type: "report", system, speaker, ...audience };
    await write(() => async (options) => (message = await ChatMessage.create(fields, { ...options, keepId: true })));
  }
  return message && presentCard(message)?.record.some(({ id }) => id === commit.id)
    ? message
    : refuse("Request.vetoed");
}

/** The UUIDs of the creatures whose share was not stored as it was meant. */
function refusedIn(meant: Commit, stored: Commit): string[] {
  return stored.parts.filter((part, index) => part !== meant.parts[index]).map(({ actor }) => actor);
}

/** Makes a card tell what was really stored, so that undo gives back that and no more. */
function corrections(card: CardModel, stored: Commit, refused: string[]): Partial<CardData> {
  const vouched = { ...card.vouched, record: card.trustedRecord.slice(0, -1), ...stored.replaced };
  // The notes of a victor's choice go with that choice, and outlast an amendment of the blow.
  const choice = vouched.defeats.some(({ commits }) => commits?.includes(stored.id)) && { commit: stored.id };
  const notes = vouched.cast.flatMap(({ uuid }, about): Note[] =>
    refused.includes(uuid) ? [{ key: "Change.vetoed", about, tone: "bad", ...choice }] : [],
  );
  const stands = (uuid: string) => refused.includes(uuid) && !isDown(uuid);
  return {
    ...vouched,
    // An undo that was refused has not undone the card, and can be tried again.
    undone: false,
    record: [...vouched.record, { ...stored, correction: false, rewrites: [], replaced: {} }],
    notes: [...vouched.notes, ...notes],
    defeats: vouched.defeats.filter(({ fallen, choice }) => choice || !stands(fallen)),
  };
}

function isDown(uuid: string): boolean {
  const actor = actorOf(uuid);
  return actor !== null && isDefeated(conditionsOf(actor));
}

/** Takes a commit from its card to its creatures. */
async function finish(commit: Commit, message: ChatMessage.Implementation | null): Promise<Commit> {
  const stored = await applyCommit(commit);
  const refused = refusedIn(commit, stored);
  for (const { message: id, system } of refused.length === 0 ? (commit.rewrites ?? []) : []) {
    const other = game.messages.get(id);
    if (other) await updateCard(other, system);
  }
  const card = message && presentCard(message);
  // Another tab has taken over meanwhile, and gone on with the card.
  if (card?.record.at(-1)?.id !== commit.id) return stored;
  if (refused.length > 0 && game.messages.has(card.parent.id ?? ""))
    await updateCard(card.parent, corrections(card, stored, refused));
  markFinished(presentCard(card.parent) ?? card);
  return stored;
}

/** The card goes first, with the whole commit in it, so that another GM can finish the work if this one leaves. */
export async function store(draft: Draft, commit: Commit): Promise<void> {
  if (commit.correction && draft.card) commit.replaced = replacedBy(draft, draft.card);
  const message = await storeCard(draft, commit);
  const stored = await finish(commit, message);
  Hooks.callAll("escala.committed", stored, message);
  if (refusedIn(commit, stored).length > 0) refuse("Request.vetoed");
}

/** Posts the cards that follow a draft's own, and gives their UUIDs. */
export async function postSequels({ sequels }: Draft): Promise<string[]> {
  const ids = sequels.map(() => foundry.utils.randomID());
  for (const [index, sequel] of sequels.entries()) {
    const fields: object = { ...sequel, _id: ids[index] };
    await write(() => (options) => ChatMessage.create(fields, { ...options, keepId: true }));
  }
  return ids.flatMap((id) => game.messages.get(id)?.uuid ?? []);
}

export async function finishCommits(): Promise<void> {
  const writable = [...game.messages, ...discarded].filter(({ isAuthor }) => isAuthor || game.user.isGM);
  for (const { trustedRecord, parent } of unmarkedCards(writable)) {
    const commit = trustedRecord.at(-1);
    if (!commit) continue;
    await finish(commit, parent).catch((error: unknown) => {
      if (error instanceof NotMine) throw error;
      // A record that its player edited into nonsense must not keep the GM from committing.
      console.warn(error);
    });
  }
}
