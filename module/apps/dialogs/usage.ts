import type { Mark } from "../../actions/attack/declare.ts";
import type { Means } from "../../actions/attack/weaponry.ts";
import { priceOf } from "../../actions/price.ts";
import { castMemberOf } from "../../data/cards/card.ts";
import { ammunitionOf, GearModel, isPhysical, PowerModel, WeaponModel } from "../../data/items/models.ts";
import { vitalsOf } from "../../data/vitals.ts";
import { t } from "../../foundry/i18n.ts";
import { diceOf } from "../../rules/dice.ts";
import { canBeFree } from "../../rules/motivation.ts";
import type { RulePage } from "../../rules/pages.ts";
import { weaponFits } from "../../rules/reach.ts";
import { creature } from "../../data/creature.ts";
import { faceOf } from "../secrets.ts";
import type { Warning } from "./prompt.ts";
import { turnWarnings } from "./turn-warnings.ts";

/** What stands in the way of using something. None of it forbids. */
export function usageWarnings(actor: Actor.Implementation, means: Means, free: boolean): Warning[] {
  const { action, item, cost } = priceOf(means);
  const vitals = vitalsOf(actor);
  const model = typeof means === "string" ? null : means;
  const typed =
    model && (model instanceof WeaponModel || model.use !== "healing" ? model.damage : model.healing).formula;
  const hindrances: [applies: unknown, key: string, rule: RulePage][] = [
    [vitals.conditions.climbing && !(model instanceof GearModel), "climbing", "ledges"],
    [!free && cost.amount > vitals[cost.pool].value, "cannotPay", "items"],
    [isPhysical(model) && model.broken, "broken", "items"],
    [model instanceof WeaponModel && !model.equipped, "notEquipped", "items"],
    [isPhysical(model) && model.quantity === 0, "noneLeft", "items"],
    [model instanceof WeaponModel && model.ammunition && !ammunitionOf(model)?.quantity, "noAmmunition", "items"],
    [typed && !diceOf(typed), "badFormula", "damage"],
  ];
  const data = { name: model?.parent.name ?? "", pool: t(`Pool.${cost.pool}`), cost: cost.amount };
  return [
    ...turnWarnings(actor, action, item),
    ...hindrances
      .filter(([applies]) => applies)
      .map(([, key, rule]) => ({ text: t(`Use.warning.${key}`, data), rule })),
  ];
}

/** The context of the `usage` partial: what it costs, and whether Motivado could pay for it. */
export function usageView(actor: Actor.Implementation, means: Means) {
  const { action, cost } = priceOf(means);
  const outgrown =
    means instanceof WeaponModel &&
    !weaponFits(creature(actor).body.size, { size: means.size, sizeAdjusted: means.properties.has("sizeAdjusted") });
  return {
    tags: [
      t(`ActionKind.${action}`),
      cost.amount > 0 && t("Use.cost", { amount: cost.amount, pool: t(`Pool.${cost.pool}`) }),
      outgrown && t("Use.outgrown"),
    ].filter(Boolean),
    mayBeFree: means instanceof PowerModel && canBeFree(vitalsOf(actor), cost),
  };
}

/** A target's name and portrait, and where it stands, in words. */
export function markView({ figure, standing, bystander }: Mark) {
  const verdict = bystander ? "bystander" : standing?.verdict;
  return {
    ...faceOf({ ...castMemberOf(figure.actor), ...(figure.token && { name: figure.token.name }) }),
    verdict,
    reachable: standing?.reachable ?? true,
    standing: verdict && t(`Standing.${verdict}`, { amount: standing?.amount ?? 0 }),
    rule: bystander ? "damageTypes" : standing?.rule,
  };
}
