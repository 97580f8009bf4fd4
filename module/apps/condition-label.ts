import { conditionName } from "../data/conditions.ts";
import type { Hazard } from "../fight/hazards.ts";
import { formatDuration } from "../foundry/duration-text.ts";
import { formatList, t } from "../foundry/i18n.ts";
import type { Affliction } from "../rules/conditions.ts";

/** Such as "Bleeding (2 a round, 3 rounds)". */
export function afflictionLabel({ key, condition }: Affliction): string {
  const { amount, rounds } = condition;
  const details = [amount && t("Change.perRound", { amount }), rounds && formatDuration(rounds)].filter(Boolean);
  const name = conditionName(key, condition);
  return details.length > 0 ? `${name} (${details.join(", ")})` : name;
}

/** What failing against a hazard brings. */
export function stakesOf({ damage, conditions }: Hazard): string {
  const dealt =
    damage &&
    t(damage.half ? "Hazard.halved" : "Link.damage", { formula: damage.formula, type: t(`DamageType.${damage.type}`) });
  return formatList([...(dealt ? [dealt] : []), ...conditions.map(afflictionLabel)]);
}
