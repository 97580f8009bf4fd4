import { PowerModel } from "../../../data/items/models.ts";
import { t } from "../../../foundry/i18n.ts";
import { USE_PERIODS } from "../../../rules/uses.ts";
import { useLimitOf } from "../../../table/means.ts";
import { limitText } from "../../uses.ts";
import { named } from "../fields.ts";
import { topic } from "./topic.ts";

export const uses = topic([PowerModel], {
  block: "uses",
  rule: "powers",
  extra: true,
  fields: ({ uses: { per } }) => [
    { path: "uses.per", choices: { "": t("Uses.unlimited"), ...named(USE_PERIODS, "Uses.back") } },
    per !== "" && (per === "recharge" ? "uses.recharge" : "uses.max"),
  ],
  says(model) {
    const limit = useLimitOf(model);
    return { when: limit && limit.per !== "recharge" ? limitText(limit) : false };
  },
});

/** A sentence of its own, after all that the power does. */
export const recharge = topic([PowerModel], {
  block: "uses",
  rule: "powers",
  says(model) {
    const limit = useLimitOf(model);
    return { also: limit?.per === "recharge" && t("Uses.saysRecharge", { limit: limitText(limit) }) };
  },
});
