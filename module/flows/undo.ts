import { askUndo } from "../actions/undo.ts";
import type { Lost } from "../commit/history/rewrite.ts";
import { planWithout, type Undoing } from "../commit/history/undoing.ts";
import { CardModel, cardOf } from "../data/cards/card.ts";
import { isExchange } from "../data/cards/report.ts";
import { vitalsOf } from "../data/vitals.ts";
import { onDemand } from "../foundry/on-demand.ts";
import { returnToTurnOf } from "./suggested-turn.ts";

/** The later cards that an undo takes with it, in whole or for a victor's choice, and those that rest on it and stay. */
export async function bearingOn(undoing: Undoing): Promise<{ lost: Lost[]; resting: CardModel[] }> {
  const { lostIn, restingOn, rewrite } = await onDemand(import("../commit/history/replay.ts"));
  const rewriting = rewrite(planWithout(undoing, [], vitalsOf));
  return { lost: lostIn(rewriting), resting: restingOn(rewriting).filter((card) => card !== undoing.card) };
}

/** Leaves what there would be had a card never been played. Later cards keep their dice and choices. */
export async function undo(input: Parameters<typeof askUndo>[0]): ReturnType<typeof askUndo> {
  // First, since what a creature has spent can be given back only in its own round.
  if (input.card.turn && input.defeat === null) await returnToTurnOf(input.card);
  return askUndo(input);
}

/** Half an exchange would make or destroy things, so one that a module has refused in part is taken back whole. */
export async function undoHalfExchange(message: ChatMessage.Implementation | null): Promise<void> {
  const card = cardOf(message ?? undefined);
  // A second commit is an undo that was refused too, and is left to the GM.
  if (isExchange(card) && card.record.length === 1 && card.notes.some(({ key }) => key === "Change.vetoed"))
    await undo({ card, defeat: null, also: null });
}
