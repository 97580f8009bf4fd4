import { spendMotivation, wakeUp } from "../../../actions/recovery.ts";
import { vitalsOf } from "../../../data/vitals.ts";
import { t } from "../../../foundry/i18n.ts";
import { effortName, restLabel } from "../../../foundry/names.ts";
import { switches } from "../../../foundry/settings.ts";
import { isOneOf, keysOf } from "../../../rules/arithmetic.ts";
import { wakingExhaustion } from "../../../rules/harm.ts";
import { purchaseProblem, PURCHASES } from "../../../rules/motivation.ts";
import { emptyPools } from "../../../rules/persistence.ts";
import { effortsOf } from "../../../table/efforts.ts";
import type { Panel } from "./panel.ts";

/** How near death a fainted creature is. */
export const mortality: Panel = {
  name: "mortality",
  slot: "status",
  context(actor) {
    const vitals = vitalsOf(actor);
    const { life, mortality: count, conditions } = vitals;
    if (!switches().mortality || life.value > 0 || conditions.dead) return null;
    return {
      count: t("Mortality.count", { count, max: life.max, left: Math.max(1, life.max - count) }),
      share: count / life.max,
      exhaustion: wakingExhaustion(vitals),
      mayWake: game.user.isGM,
    };
  },
  actions: { wakeUp: (actor) => wakeUp({ actor }) },
};

export const persistence: Panel = {
  name: "persistence",
  slot: "status",
  context(actor) {
    const vitals = vitalsOf(actor);
    return switches().persistence && vitals.life.value > 0 && emptyPools(vitals).length > 0 ? {} : null;
  },
  actions: { persist: (actor, { shiftKey }) => actor.persist({ fast: shiftKey }) },
};

export const rest: Panel = {
  name: "rest",
  slot: "buttons",
  context: () => ({ label: restLabel() }),
  actions: { sleep: (actor, { shiftKey }) => actor.sleep({ fast: shiftKey }) },
};

export const freeUses: Panel = {
  name: "free-uses",
  slot: "side",
  context(actor) {
    const uses = effortsOf(actor).map((use) => ({ ...use, name: effortName(use.key) }));
    return uses.length > 0 ? { uses } : null;
  },
};

/** The shop. It stays while anything bought is held, even if the sleep rules have been switched off since. */
export const motivation: Panel = {
  name: "motivation",
  slot: "side",
  context(actor) {
    const vitals = vitalsOf(actor);
    const open = switches().sleep && vitals.motivation > 0;
    const wares = keysOf(PURCHASES)
      .filter((key) => open || vitals[key] > 0)
      .map((key) => ({
        key,
        name: t(`Counter.${key}`),
        gives: t(`Motivation.gives.${key}`),
        price: PURCHASES[key],
        held: vitals[key],
        onSale: open && !purchaseProblem(vitals, key),
      }));
    return wares.length > 0 ? { wares, motivation: vitals.motivation } : null;
  },
  actions: {
    buy: (actor, _event, { dataset: { purchase } }) =>
      isOneOf(keysOf(PURCHASES), purchase) && spendMotivation({ actor, purchase }),
  },
};
