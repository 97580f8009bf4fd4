import type { Part } from "../../data/cards/record.ts";
import { creature, isCreature } from "../../data/creature.ts";

/** A commit without a card leaves its part on the actor, so that undoing an earlier card can play it again. */
export interface JournalEntry {
  slot: string;
  at: number;
  part: Part;
}

/** Each entry takes the place of the oldest, so that a write sends one entry and not the list. */
const SLOTS = Array.from({ length: 16 }, (_, slot) => String(slot));

function entryIn(actor: Actor.Implementation, slot: string): JournalEntry | null {
  try {
    const entry: JournalEntry = { ...JSON.parse(String(creature(actor)._source.journal[slot])), slot };
    // A copy of an actor, and a token of it, start with that actor's journal.
    return entry.part.actor === actor.uuid ? entry : null;
  } catch {
    return null;
  }
}

export function journalOf(actor: Actor.Implementation): JournalEntry[] {
  if (!isCreature(actor)) return [];
  return SLOTS.flatMap((slot) => (slot in creature(actor)._source.journal && entryIn(actor, slot)) || []);
}

/** As JSON, since Foundry would merge an object into the entry that it replaces. */
export function written({ slot, at, part }: JournalEntry): Record<string, string> {
  const { actor, moment, lasting, changes, events } = part;
  return { [slot]: JSON.stringify({ at, part: { actor, moment, lasting, changes, events } }) };
}

export function newEntry(actor: Actor.Implementation, at: number, part: Part): Record<string, string> {
  const entries = journalOf(actor).toSorted((a, b) => a.at - b.at);
  const slot = SLOTS.find((free) => entries.every((entry) => entry.slot !== free)) ?? entries[0]?.slot ?? "0";
  return written({ slot, at, part });
}
