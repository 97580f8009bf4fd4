import { PowerModel } from "../../../data/items/models.ts";
import { t } from "../../../foundry/i18n.ts";
import { defenceTerm } from "../../../foundry/names.ts";
import { tableOf } from "../../../rules/arithmetic.ts";
import { REACTION_BENEFITS, REACTION_STEPS } from "../../../rules/attack.ts";
import { listed, lower } from "./choices.ts";
import { topic } from "./topic.ts";

const stepName = (step: string) => t(defenceTerm(step));

export const reaction = topic([PowerModel], {
  block: "reaction",
  rule: "attack",
  applies: ({ action }) => action === "reaction",
  fields: ({ reaction: { benefit } }) => [
    { path: "reaction.step", choices: tableOf(REACTION_STEPS, stepName) },
    listed("reaction.benefit", REACTION_BENEFITS, "Sheet.Benefit"),
    (benefit === "bonus" || benefit === "protection") && "reaction.amount",
  ],
  says: ({ reaction: { step, benefit, amount } }) => ({
    when: t("Says.reaction", { step: lower(stepName(step)) }),
    does: t(`Says.Benefit.${benefit}`, { amount }),
  }),
});
