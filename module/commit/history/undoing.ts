/** What an undo drops, and who may ask for it. */
import { CardModel, cardOf } from "../../data/cards/card.ts";
import { isGeneral } from "../../data/cards/report.ts";
import { RequestCard } from "../../data/cards/request.ts";
import { isTurnedBack } from "../../data/clock.ts";
import { actorOf, owns } from "../../foundry/lookup.ts";
import { provokedBy } from "../../table/reactions.ts";
import { commitsOf, type Entry } from "./past.ts";
import type { Plan } from "./rewrite.ts";

/** A whole card, or only the victor's choice over one of those that it brought down. */
export interface Undoing {
  card: CardModel;
  defeat?: number | null;
}

/** The cards of a suggested turn are taken back as one. Only a GM's word for that is taken. */
export function cardsWith(card: CardModel): CardModel[] {
  const turnOf = (each: CardModel) => (each.parent.author?.isGM ? each.turn : "");
  if (!turnOf(card)) return [card];
  const cards = game.messages.contents.flatMap((message) => cardOf(message) ?? []);
  return cards.filter((other) => other === card || (!other.undone && turnOf(other) === card.turn));
}

function commitsIn({ card, defeat = null }: Undoing): Plan["dropped"] {
  return defeat === null ? commitsOf(cardsWith(card)) : new Map(card.defeats[defeat]?.commits?.map((id) => [id, card]));
}

export function mayDrop(card: CardModel, dropped: Plan["dropped"], user: User.Stored): boolean {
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

export function planWithout(undoing: Undoing, also: CardModel[], present: Plan["vitalsOf"]): Plan {
  const provoked = provokedBy([...(typeof undoing.defeat === "number" ? [] : cardsWith(undoing.card)), ...also]);
  return { dropped: new Map([...commitsIn(undoing), ...commitsOf(also)]), provoked, turnsBack, vitalsOf: present };
}
