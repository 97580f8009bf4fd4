import { addCondition, editCondition, mendWound, removeCondition } from "../../../actions/conditions-by-hand.ts";
import { conditionEffects, conditionsOf } from "../../../data/conditions.ts";
import { creature } from "../../../data/creature.ts";
import { conditionChoices } from "../../../data/own-conditions.ts";
import { formatDuration } from "../../../foundry/duration-text.ts";
import { t } from "../../../foundry/i18n.ts";
import { openSheet } from "../../../foundry/open-sheet.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { isOneOf, keysOf } from "../../../rules/arithmetic.ts";
import { isConditionKey, ruleOf } from "../../../rules/conditions.ts";
import { describe } from "../../condition-text.ts";
import { conditionChips, effectChips } from "../../conditions.ts";
import { DURATION } from "../../dialogs/answers.ts";
import { promptRemedy } from "../../dialogs/open.ts";
import { newKey } from "../effect-editor/recipe.ts";
import { typedNumber } from "../fields.ts";
import { createEffect } from "./effects.ts";
import type { Panel } from "./panel.ts";

function conditionRows(actor: Actor.Implementation) {
  const held = conditionsOf(actor);
  const chips = conditionChips(actor);
  return keysOf(held).map((key) => {
    const { own, amount, rounds } = held[key] ?? {};
    return {
      ...ruleOf(key, held[key]),
      ...chips.find((chip) => chip.key === key),
      amount,
      rounds: rounds && formatDuration(rounds),
      hint: own ? describe({ ...own, amount }) : t(`Condition.${key}.hint`),
      opens: own !== undefined,
      // One that comes with another effect ends with that effect.
      own: conditionEffects(actor, key).length > 0,
    };
  });
}

function woundRows(actor: Actor.Implementation) {
  return creature(actor).wounds.map(({ id, kind, location }) => ({
    id,
    name: t(`Wound.${kind}`, { location: t(`Location.${location}`) }),
  }));
}

/** Conditions, effects that run out and lasting wounds at a glance, on every tab. */
export const afflictions: Panel = {
  name: "afflictions",
  slot: "status",
  context(actor) {
    const [conditions, effects, wounds] = [conditionRows(actor), effectChips(actor), woundRows(actor)];
    return conditions.length + effects.length + wounds.length > 0 ? { conditions, effects, wounds } : null;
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
    const held = conditionsOf(actor);
    const absent = Object.entries(conditionChoices()).filter(([key]) => !(key in held));
    return { conditions: conditionRows(actor), absent: Object.fromEntries(absent) };
  },
  actions: {
    addCondition(actor, _event, button) {
      const key = button.parentElement?.querySelector("select")?.value;
      return isConditionKey(key) && addCondition({ actor, key });
    },
    createCondition: (actor) =>
      createEffect(actor, { name: t("Own.new"), flags: { [SYSTEM_ID]: { own: { key: newKey() } } } }),
    openCondition: (actor, _event, { dataset: { condition: key } }) =>
      isConditionKey(key) && openSheet(conditionEffects(actor, key)[0]),
    removeCondition: (actor, _event, { dataset: { condition: key } }) =>
      isConditionKey(key) && removeCondition({ actor, key }),
  },
  changes: {
    async condition(actor, { value, dataset: { condition: key, field } }) {
      if (!isConditionKey(key) || !isOneOf(["amount", "rounds"], field)) return;
      const number = typedNumber(value, field === "rounds" ? DURATION : { min: 1, integer: true });
      await editCondition({ actor, key, field, value: number ?? (field === "amount" ? 1 : null) });
    },
  },
};
