import { reversal } from "../commit/apply-documents.ts";
import * as read from "../commit/readers.ts";
import { refuse } from "../commit/refusal.ts";
import { procedure } from "../commit/requests.ts";
import { CardModel } from "../data/cards/card.ts";
import { isVitalChange } from "../data/cards/record.ts";
import { isCreature } from "../data/creature.ts";
import { actorOf, owns } from "../foundry/lookup.ts";
import { applyChanges, invert } from "../rules/changes.ts";
import { settle } from "../rules/harm.ts";

/** The GM may undo any card; a player, a card of their own creature that changed nothing but what they own. */
export function mayUndo(card: CardModel, user: User.Stored): boolean {
  const parts = card.trustedRecord.flatMap((commit) => commit.parts);
  const movedTime = parts.some(({ changes }) => changes.some(({ kind }) => kind === "time"));
  return (
    user.isGM || (!movedTime && owns(user, card.actor()) && parts.every(({ actor }) => owns(user, actorOf(actor))))
  );
}

/** Takes back all that a card did, as differences, so that whatever else has happened since stays. */
export const undo = procedure(
  "undo",
  { card: read.card(CardModel) },
  {
    alone: true,
    run({ card }, draft) {
      if (!mayUndo(card, draft.sender)) refuse("Request.gmOnly");
      const touched = new Set<Actor.Implementation>();
      for (const part of draft.data.record.flatMap(({ parts }) => parts).toReversed()) {
        const actor = actorOf(part.actor);
        if (!isCreature(actor)) continue;
        const changes = part.changes.toReversed();
        draft.update(actor, (vitals) => applyChanges(vitals, changes.filter(isVitalChange).map(invert)));
        if (changes.some(({ kind }) => kind === "pool" || kind === "condition")) touched.add(actor);
        for (const change of changes) {
          const back = isVitalChange(change) ? null : reversal(actor, change);
          if (back) draft.change(actor, back);
        }
      }
      for (const actor of touched) draft.update(actor, settle);
      // Only the ids are kept, which stop a request from being carried out twice.
      draft.data.record = draft.data.record.map(({ id }) => ({ id, parts: [] }));
      draft.write(card, { undone: true });
    },
  },
);
