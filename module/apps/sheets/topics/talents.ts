import { SKILL_PURPOSES, SkillModel, TraitModel } from "../../../data/items/models.ts";
import { formatList, formatSigned, t } from "../../../foundry/i18n.ts";
import { EASES } from "../../../rules/movement.ts";
import { attributeField, listed, lower, shownName } from "./choices.ts";
import { topic } from "./topic.ts";

export const skill = topic([SkillModel], {
  block: "skill",
  rule: "checks",
  fields: ({ parent }) => [
    attributeField(parent, "attribute"),
    "bonus",
    listed("serves", SKILL_PURPOSES, "Sheet.Serves"),
  ],
  says({ attribute, bonus, serves }) {
    const purposes = formatList([...serves].map((key) => lower(t(`Sheet.Serves.${key}`))));
    return {
      does: [
        t("Says.skill", { attribute: shownName(attribute), bonus: formatSigned(bonus) }),
        serves.size > 0 && t("Says.serves", { purposes }),
      ],
    };
  },
});

export const trait = topic([TraitModel], {
  block: "eases",
  rule: "movement",
  extra: true,
  fields: () => [listed("eases", EASES, "Sheet.Ease")],
  says: ({ eases }) => ({ held: [...eases].map((key) => t(`Says.Ease.${key}`)) }),
});
