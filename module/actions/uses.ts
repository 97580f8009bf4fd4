import * as read from "../commit/readers.ts";
import { procedure } from "../commit/requests.ts";
import { PowerModel } from "../data/items/models.ts";
import { awaitingRecharge, recharge, usesLeft } from "../fight/limited-uses.ts";
import { useCountOf } from "../rules/uses.ts";
import { readMeans } from "../table/means.ts";

/** A click on a power's count: spends one use, or gives all back when none is left. */
export const correctUses = procedure(
  "correctUses",
  { item: read.ownItem(PowerModel) },
  {
    alone: true,
    run({ item }, draft) {
      const user = draft.play.fighter(read.requireOwner(draft.sender, item.parent.actor).uuid);
      const means = readMeans(item);
      const { combat, round } = user.vitals.turn;
      const counted = means.uses && useCountOf(means.id, means.uses.per, combat);
      const outcome = usesLeft(user, means) > 0 ? "spent" : "regained";
      if (counted) draft.play.apply(user.id, { kind: "uses", ...counted, round, outcome });
    },
  },
);

export const rollRecharge = procedure(
  "recharge",
  { actor: read.gmActor, seat: read.text },
  {
    async run({ actor, seat }, draft) {
      draft.outlook = { ...draft.outlook, picked: [seat] };
      // Two tabs may ask, and the second finds the dice rolled.
      if (awaitingRecharge(draft.play.fighter(actor.uuid)).length === 0) return;
      const secret = actor.type === "npc" && !actor.hasPlayerOwner;
      draft.tell(actor, { title: { key: "Uses.recharge" }, rule: "powers" }, secret ? "gm" : "public");
      await draft.run(recharge(draft.play, actor.uuid));
    },
  },
);
