import { addCondition, editCondition, mendWound, removeCondition } from "../../../actions/conditions-by-hand.ts";
import { conditionEffects, conditionsOf } from "../../../data/conditions.ts";
import { creature } from "../../../data/creature.ts";
import { t } from "../../../foundry/i18n.ts";
import { isOneOf, keysOf } from "../../../rules/arithmetic.ts";
import { CONDITION_KEYS, ruleOf } from "../../../rules/conditions.ts";
import { conditionChips } from "../../conditions.ts";
import { promptRemedy } from "../../dialogs/open.ts";
import { named, typedNumber } from "../fields.ts";
import type { Panel } from "./panel.ts";

function conditionRows(actor: Actor.Implementation) {
  const held = conditionsOf(actor);
  const chips = conditionChips(actor);
  return keysOf(held).map((key) => ({
    ...held[key],
    ...ruleOf(key, held[key]),
    ...chips.find((chip) => chip.key === key),
    hint: t(`Condition.${key}.hint`),
    // One that comes with another effect ends with that effect.
    own: conditionEffects(actor, key).length > 0,
  }));
}

function woundRows(actor: Actor.Implementation) {
  return creature(actor).wounds.map(({ id, kind, location }) => ({
    id,
    name: t(`Wound.${kind}`, { location: t(`Location.${location}`) }),
  }));
}

/** Conditions and lasting wounds at a glance, on every tab. */
export const afflictions: Panel = {
  name: "afflictions",
  slot: "status",
  context(actor) {
    const [conditions, wounds] = [conditionRows(actor), woundRows(actor)];
    return conditions.length + wounds.length > 0 ? { conditions, wounds } : null;
  },
  actions: {
    remedy: (actor, _event, { dataset }) => promptRemedy(actor, dataset.remedy),
    mendWound: (actor, _event, { dataset: { id = "" } }) => mendWound({ actor, id }),
  },
};

export const conditions: Panel = {
  name: "conditions",
  slot: "effects",
  context(actor) {
    const absent = CONDITION_KEYS.filter((key) => !actor.statuses.has(key));
    return { conditions: conditionRows(actor), absent: named(absent, "Condition", ".name") };
  },
  actions: {
    addCondition(actor, _event, button) {
      const key = button.parentElement?.querySelector("select")?.value;
      return isOneOf(CONDITION_KEYS, key) && addCondition({ actor, key });
    },
    removeCondition: (actor, _event, { dataset: { condition: key } }) =>
      isOneOf(CONDITION_KEYS, key) && removeCondition({ actor, key }),
  },
  changes: {
    async condition(actor, { value, dataset: { condition: key, field } }) {
      if (!isOneOf(CONDITION_KEYS, key) || !isOneOf(["amount", "rounds"], field)) return;
      const number = typedNumber(value, { min: 1, integer: true, ...(field === "rounds" && { unit: field }) });
      await editCondition({ actor, key, field, value: number ?? (field === "amount" ? 1 : null) });
    },
  },
};
