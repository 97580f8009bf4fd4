import { POWER_KINDS, PowerModel } from "../../../data/items/models.ts";
import { t } from "../../../foundry/i18n.ts";
import { ACTION_KINDS } from "../../../rules/turn.ts";
import { listed, lower } from "./choices.ts";
import { topic } from "./topic.ts";

export const power = topic([PowerModel], {
  block: "power",
  rule: "turn",
  fields: ({ cost }) => [
    listed("kind", POWER_KINDS, "Sheet.Kind"),
    listed("action", ACTION_KINDS, "ActionKind"),
    "cost.amount",
    cost.amount > 0 && listed("cost.pool", ["mana", "energy"], "Pool"),
  ],
  says: ({ action, cost: { amount, pool } }) => ({
    when: [
      (action === "extra" || action === "full") && t(`Says.Action.${action}`),
      amount > 0 && t("Says.cost", { amount, pool: lower(t(`Pool.${pool}`)) }),
    ],
  }),
});
