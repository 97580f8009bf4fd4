import type { Note } from "../data/cards/card.ts";
import type { CheckData } from "../data/cards/check.ts";
import { postCard } from "../data/cards/post.ts";
import { rollHere } from "../dice/check-roll.ts";
import { checkOf } from "../fight/checks.ts";
import { naturalOf } from "../fight/dice.ts";
import type { Phrase } from "../fight/notes.ts";
import type { Visibility } from "../foundry/visibility.ts";
import { verdictOn, type Outcome } from "../rules/checks.ts";
import { rolledCheck, type ActorAttempt } from "../table/checks.ts";

export interface CheckOrder {
  attempt: ActorAttempt;
  title: Phrase;
  img?: string;
  /** Null leaves the verdict to the table. */
  difficulty: number | null;
  visibility: Visibility;
  /** Lines for the card, such as what the outcome leads to. */
  notes?: (outcome: Outcome | "") => Omit<Note, "about">[];
}

/** Rolls a check that changes nothing, on this client, and posts its card. */
export async function rollCheck({
  attempt,
  title,
  img = "",
  difficulty,
  visibility,
  notes,
}: CheckOrder): Promise<ChatMessage.Implementation | undefined> {
  const check = checkOf(attempt);
  const { rolled, rolls } = await rollHere(check, { blind: visibility === "blind" });
  const outcome = verdictOn(check, naturalOf(rolled), difficulty);
  const data: CheckData = { title, img, check: rolledCheck(attempt, rolled), difficulty, outcome };
  const lines = (notes?.(outcome) ?? []).map((note) => ({ ...note, about: 0 }));
  return postCard({ type: "check", cast: [attempt.actor], data: { ...data, notes: lines }, visibility, rolls });
}
