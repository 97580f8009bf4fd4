import { creature } from "../../../data/creature.ts";
import { t } from "../../../foundry/i18n.ts";
import { attributeName } from "../../../foundry/names.ts";
import { onDemand } from "../../../foundry/on-demand.ts";
import { LOAD_KINDS } from "../../../rules/load.ts";
import { tierOf } from "../../../rules/tiers.ts";
import type { Panel } from "./panel.ts";

export const load: Panel = {
  name: "load",
  slot: "gear",
  context(actor) {
    const model = creature(actor);
    const { carried, lift, carry } = model.load;
    const score = model.score("strength");
    const from = { attribute: attributeName("strength"), score, multiplier: tierOf(score).loadMultiplier, lift };
    return {
      carried,
      share: carried > 0 ? Math.min(carried / lift, 1) : 0,
      over: carried > carry && t(carried > lift ? "Sheet.overLift" : "Sheet.overCarry"),
      limits: LOAD_KINDS.map((kind) => ({
        label: t(`Sheet.Limit.${kind}`),
        value: t("Sheet.kg", { weight: model.load[kind] }),
        hint: t(kind === "lift" ? (score > 0 ? "Source.lift" : "Source.feeble") : "Source.halfLift", from),
      })),
    };
  },
  actions: {
    async liftCarried(actor) {
      const { promptLift } = await onDemand(import("../../dialogs/load.ts"));
      return promptLift(actor, "everything");
    },
  },
};
