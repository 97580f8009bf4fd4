import { anyCondition } from "../commit/condition-reader.ts";
import * as read from "../commit/readers.ts";
import { refuse } from "../commit/refusal.ts";
import { procedure } from "../commit/requests.ts";
import { conditionIcon, conditionName } from "../data/conditions.ts";
import { afflictionOf, findCondition } from "../data/own-conditions.ts";
import { expose } from "../fight/afflictions.ts";
import { isOwn, ruleOf } from "../rules/conditions.ts";
import { LIMITS } from "../rules/limits.ts";

/** Gives a condition that comes from no attack, by the rules and with undo. */
export const giveCondition = procedure(
  "giveCondition",
  {
    actor: read.ownActor,
    condition: anyCondition,
    /** The UUID of the item or effect that says what it is, where the world's list may not. */
    from: read.orNull(read.text),
    rounds: read.orNull(read.integer(1, LIMITS.duration)),
    amount: read.orNull(read.integer(1)),
  },
  {
    alone: true,
    async run({ actor, condition: key, from, rounds, amount }, draft) {
      const named = from ? afflictionOf(await fromUuid(from)) : undefined;
      const found = (named?.key === key ? named.condition : findCondition(key)) ?? refuse("Own.gone");
      const condition = { ...found, ...(rounds && { rounds }), ...(amount && { amount }) };
      const title = isOwn(key)
        ? { key: "Check.named", data: { name: conditionName(key, condition).slice(0, LIMITS.text) } }
        : { key: `Condition.${key}.name` };
      draft.tell(actor, { title, img: conditionIcon(key, condition), rule: ruleOf(key).rule });
      await draft.run(expose(draft.play, actor.uuid, { key, condition }));
    },
  },
);
