import { GearModel, PowerModel } from "../../../data/items/models.ts";
import { formatList, t } from "../../../foundry/i18n.ts";
import { CONDITION_KEYS } from "../../../rules/conditions.ts";
import { named } from "../fields.ts";
import { hasTargets } from "./target.ts";
import { topic } from "./topic.ts";

const choices = () => named(CONDITION_KEYS, "Condition", ".name");
const nameOf = (key: string) => t(`Condition.${key}.name`);

export const inflicts = topic([PowerModel, GearModel], {
  block: "inflicts",
  rule: "conditions",
  extra: true,
  applies: hasTargets,
  fields: () => [{ path: "inflicts", choices: { "": t("Sheet.none"), ...choices() } }],
  says: ({ inflicts: key }) => ({ does: key !== "" && t("Says.inflicts", { condition: nameOf(key) }) }),
});

export const cures = topic([PowerModel, GearModel], {
  block: "cures",
  rule: "conditions",
  extra: true,
  applies: hasTargets,
  fields: () => [{ path: "cures", choices: choices() }],
  says: ({ cures: keys }) => ({
    does: keys.size > 0 && t("Says.cures", { conditions: formatList([...keys].map(nameOf)) }),
  }),
});
