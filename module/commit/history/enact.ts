import type { CardModel } from "../../data/cards/card.ts";
import type { CardRewrite } from "../../data/cards/record.ts";
import { keysOf } from "../../rules/arithmetic.ts";
import { same } from "../../rules/changes.ts";
import type { Draft } from "../draft.ts";
import { written } from "./journal.ts";
import { partAgain, retell, type Retold } from "./retell.ts";
import { unplayedIn, type Rewriting } from "./rewrite.ts";

/** What of a card is to be written. One that a player authors is written as it was believed, since a GM takes it over. */
function rewriteOf(card: CardModel, told: Retold): CardRewrite[] {
  const stored: Retold = { ...card.vouched, undone: card.undone };
  const changed = keysOf(told).filter((key) => !same(told[key], stored[key]));
  if (changed.length === 0) return [];
  const system = card.parent.author?.isGM
    ? Object.fromEntries(changed.map((key) => [key, told[key]]))
    : { ...told, roller: card.playedBy?.id ?? "" };
  return [{ message: card.parent.id ?? "", system }];
}

/** Makes a draft the correction that brings creatures, journals and cards in line with a rewritten past. */
export function enact(draft: Draft, rewriting: Rewriting, start = draft.card?.vouched): void {
  const { vitals, things, entries, dropped } = rewriting;
  for (const [actor, wanted] of vitals) {
    const journal = entries.flatMap((entry) => {
      const { slot, at, part } = entry;
      const again = slot !== undefined && part.actor === actor.uuid && partAgain(rewriting, entry);
      return again && !same(again, part) ? [written({ slot, at, part: again })] : [];
    });
    draft.correct(actor, wanted, Object.assign({}, ...journal));
  }
  for (const { actor, change } of things.due) draft.change(actor, change);

  const others = new Set([...entries.flatMap(({ card }) => card ?? []), ...dropped.values()]);
  if (draft.card) others.delete(draft.card);
  draft.rewrites = [...others].flatMap((card) => rewriteOf(card, retell(rewriting, card)));
  for (const { parent } of unplayedIn(rewriting.plan))
    draft.rewrites.push({ message: parent.id ?? "", system: { undone: true } });
  if (!draft.card) return;

  const { cast, notes, record, defeats, ...fields } = retell(rewriting, draft.card, start);
  Object.assign(draft.data, { cast, notes, record, defeats });
  draft.write(draft.card, fields);
  for (const { actor, change } of things.stuck) draft.note(actor, { key: `Undo.stays.${change.kind}`, tone: "bad" });
}
