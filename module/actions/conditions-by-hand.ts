import { anyCondition } from "../commit/condition-reader.ts";
import * as read from "../commit/readers.ts";
import { refuse } from "../commit/refusal.ts";
import { procedure } from "../commit/requests.ts";
import { findCondition } from "../data/own-conditions.ts";
import { ruleOf } from "../rules/conditions.ts";
import { isImmune } from "../rules/nature.ts";
import { withCondition } from "../rules/vitals.ts";

const condition = { actor: read.ownActor, key: anyCondition };

export const addCondition = procedure("addCondition", condition, {
  alone: true,
  run({ actor, key }, draft) {
    const found = findCondition(key) ?? refuse("Own.gone");
    if (isImmune(draft.play.fighter(actor.uuid).stats.nature, key, found))
      refuse("Nature.cannotBeGiven", { name: actor.name });
    draft.apply(actor, { kind: "afflict", key, condition: ruleOf(key).ticks ? { amount: 1 } : found });
  },
});

export const removeCondition = procedure("removeCondition", condition, {
  alone: true,
  run: ({ actor, key }, draft) => draft.apply(actor, { kind: "cure", keys: [key] }),
});

/** Corrects a condition's amount or rounds, downwards too. Null rounds last until it is removed. */
export const editCondition = procedure(
  "editCondition",
  { ...condition, field: read.oneOf(["amount", "rounds"]), value: read.orNull(read.decimal(0)) },
  {
    alone: true,
    run({ actor, key, field, value }, draft) {
      const held = draft.vitals(actor).conditions[key];
      if (!held) return;
      const { [field]: _, ...rest } = held;
      draft.update(actor, (vitals) => withCondition(vitals, key, value === null ? rest : { ...rest, [field]: value }));
    },
  },
);

export const mendWound = procedure(
  "mendWound",
  { actor: read.ownActor, id: read.text },
  {
    alone: true,
    run: ({ actor, id }, draft) =>
      draft.update(actor, (vitals) => ({ ...vitals, wounds: vitals.wounds.filter((wound) => wound.id !== id) })),
  },
);
