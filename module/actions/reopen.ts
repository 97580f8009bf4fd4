import * as read from "../commit/readers.ts";
import { refuse } from "../commit/refusal.ts";
import { procedure } from "../commit/requests.ts";
import { CardModel } from "../data/cards/card.ts";

/** The GM lets a card that lapsed with its fight be answered after all. */
export const reopen = procedure(
  "reopen",
  { card: read.card(CardModel) },
  {
    run({ card }, draft) {
      if (!draft.sender.isGM) refuse("Request.gmOnly");
      if (card.lapsed) draft.write(card, { reopened: true });
    },
  },
);
