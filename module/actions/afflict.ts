import * as read from "../commit/readers.ts";
import { procedure } from "../commit/requests.ts";
import { CONDITION_ICONS } from "../data/conditions.ts";
import { CONDITION_KEYS, CONDITIONS } from "../rules/conditions.ts";

/** Gives a condition that comes from no attack, by the rules and with undo. */
export const giveCondition = procedure(
  "giveCondition",
  {
    actor: read.ownActor,
    condition: read.oneOf(CONDITION_KEYS),
    rounds: read.orNull(read.integer(1)),
    amount: read.orNull(read.integer(1)),
  },
  {
    alone: true,
    run({ actor, condition, rounds, amount }, draft) {
      const title = { key: `Condition.${condition}.name` };
      draft.tell(actor, { title, img: CONDITION_ICONS[condition], rule: CONDITIONS[condition].rule });
      const given = { ...(rounds && { rounds }), ...(amount && { amount }) };
      draft.apply(actor, { kind: "afflict", key: condition, condition: given });
    },
  },
);
