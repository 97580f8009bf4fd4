import { commitsOf, type Entry } from "../commit/history/past.ts";
import type { Lost, Plan } from "../commit/history/rewrite.ts";
import * as read from "../commit/readers.ts";
import { refuse } from "../commit/refusal.ts";
import { procedure } from "../commit/requests.ts";
import { cardOf, CardModel } from "../data/cards/card.ts";
import { RequestCard } from "../data/cards/request.ts";
import { isTurnedBack } from "../data/clock.ts";
import { vitalsOf } from "../data/vitals.ts";
import { actorOf, owns } from "../foundry/lookup.ts";
import { onDemand } from "../foundry/on-demand.ts";
import { LIMITS } from "../rules/limits.ts";
import { returnToTurnOf } from "./suggested-turn.ts";
import { provokedBy } from "../table/reactions.ts";
import { isGeneral } from "../data/cards/report.ts";

/** A whole card, or only the victor's choice over one of those that it brought down. */
export interface Undoing {
  card: CardModel;
  defeat?: number | null;
}

/** The cards of a suggested turn are taken back as one. Only a GM's word for that is taken. */
function cardsWith(card: CardModel): CardModel[] {
  const turnOf = (each: CardModel) => (each.parent.author?.isGM ? each.turn : "");
  if (!turnOf(card)) return [card];
  const cards = game.messages.contents.flatMap((message) => cardOf(message) ?? []);
  return cards.filter((other) => other === card || (!other.undone && turnOf(other) === card.turn));
}

function commitsIn({ card, defeat = null }: Undoing): Plan["dropped"] {
  return defeat === null ? commitsOf(cardsWith(card)) : new Map(card.defeats[defeat]?.commits?.map((id) => [id, card]));
}

function mayDrop(card: CardModel, dropped: Plan["dropped"], user: User.Stored): boolean {
  const parts = card.played.flatMap((commit) => (dropped.has(commit.id) ? commit.parts : []));
  const changed = parts.filter(({ changes }) => changes.length > 0);
  const movedTime = changed.some(({ changes }) => changes.some(({ kind }) => kind === "time"));
  // A hazard, or time passing, is the GM's doing, whoever is first on its card.
  const byGM = movedTime || isGeneral(card) || (card instanceof RequestCard && card.hazard !== null);
  return user.isGM || (!byGM && owns(user, card.actor()) && changed.every(({ actor }) => owns(user, actorOf(actor))));
}

/** The GM may undo anything; a player, what their own creature did that changed nothing but what they own. */
export function mayUndo(undoing: Undoing, user: User.Stored): boolean {
  return mayDrop(undoing.card, commitsIn(undoing), user);
}

/** A tick gives back its life alone, unless the tracker has been turned back to before it. Then it comes again. */
export function turnsBack({ part }: Pick<Entry, "part">): boolean {
  return part.lasting.some((change) => change.kind === "ticked" && isTurnedBack(actorOf(part.actor), change.to));
}

function without(undoing: Undoing, also: CardModel[], present: Plan["vitalsOf"]): Plan {
  const provoked = provokedBy([...(typeof undoing.defeat === "number" ? [] : cardsWith(undoing.card)), ...also]);
  return { dropped: new Map([...commitsIn(undoing), ...commitsOf(also)]), provoked, turnsBack, vitalsOf: present };
}

/** The later cards that an undo takes with it, in whole or for a victor's choice, and those that rest on it and stay. */
export async function bearingOn(undoing: Undoing): Promise<{ lost: Lost[]; resting: CardModel[] }> {
  const { lostIn, restingOn, rewrite } = await onDemand(import("../commit/history/replay.ts"));
  const rewriting = rewrite(without(undoing, [], vitalsOf));
  return { lost: lostIn(rewriting), resting: restingOn(rewriting).filter((card) => card !== undoing.card) };
}

const anyCard = read.card(CardModel);

const askUndo = procedure(
  "undo",
  { card: anyCard, defeat: read.orNull(read.integer(0)), also: read.orNull(read.listOf(anyCard, LIMITS.combatants)) },
  {
    alone: true,
    async run({ card, defeat, also }, draft) {
      const { enact, rewrite } = await onDemand(import("../commit/history/replay.ts"));
      if (!mayUndo({ card, defeat }, draft.sender)) refuse("Request.gmOnly");
      if (defeat !== null && !card.defeats[defeat]?.commits?.length) refuse("Request.undone");
      const rewriting = rewrite(without({ card, defeat }, also ?? [], (actor) => draft.vitals(actor)));
      const { dropped } = rewriting;
      if (![...dropped.values()].every((each) => mayDrop(each, dropped, draft.sender))) refuse("Undo.gmNeeded");
      enact(draft, rewriting);
      if (defeat !== null) return;
      draft.write(card, { undone: true });
      // An attack that still waits for its defence has no commit to drop.
      for (const { parent } of cardsWith(card).filter((other) => other !== card && other.played.length === 0))
        draft.rewrites?.push({ message: parent.id ?? "", system: { undone: true } });
    },
  },
);

/** Leaves what there would be had a card never been played. Later cards keep their dice and choices. */
export async function undo(input: Parameters<typeof askUndo>[0]): ReturnType<typeof askUndo> {
  // First, since what a creature has spent can be given back only in its own round.
  if (input.card.turn && input.defeat === null) await returnToTurnOf(input.card);
  return askUndo(input);
}
