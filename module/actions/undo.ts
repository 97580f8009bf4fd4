import { cardsWith, mayDrop, mayUndo, planWithout } from "../commit/history/undoing.ts";
import * as read from "../commit/readers.ts";
import { refuse } from "../commit/refusal.ts";
import { procedure } from "../commit/requests.ts";
import { CardModel } from "../data/cards/card.ts";
import { onDemand } from "../foundry/on-demand.ts";
import { LIMITS } from "../rules/limits.ts";

const anyCard = read.card(CardModel);

export const askUndo = procedure(
  "undo",
  { card: anyCard, defeat: read.orNull(read.integer(0)), also: read.orNull(read.listOf(anyCard, LIMITS.combatants)) },
  {
    alone: true,
    async run({ card, defeat, also }, draft) {
      const { enact, rewrite } = await onDemand(import("../commit/history/replay.ts"));
      if (!mayUndo({ card, defeat }, draft.sender)) refuse("Request.gmOnly");
      if (defeat !== null && !card.defeats[defeat]?.commits?.length) refuse("Request.undone");
      const rewriting = rewrite(planWithout({ card, defeat }, also ?? [], (actor) => draft.vitals(actor)));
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
