import { t } from "../../../foundry/i18n.ts";
import { switches } from "../../../foundry/settings.ts";
import { AGENTS } from "../../../rules/aftermath.ts";
import { keysOf } from "../../../rules/arithmetic.ts";
import { DIFFICULTIES } from "../../../rules/checks.ts";
import { DAMAGE_TYPE_RULES } from "../../../rules/damage-types.ts";
import { named } from "../fields.ts";
import { attributeField, listed, lower, shownName } from "./choices.ts";
import { hurts, USABLE } from "./target.ts";
import { topic } from "./topic.ts";

const USUAL_ROUNDS = "1d4";

export const agent = topic(USABLE, {
  block: "agent",
  rule: "damageTypes",
  applies: (model) => hurts(model) && switches().damageEffects && DAMAGE_TYPE_RULES[model.damage.type].agent === true,
  fields({ parent, damage }) {
    const choice = { path: "damage.agent", choices: { "": t("Sheet.none"), ...named(keysOf(AGENTS), "Agent") } };
    if (!damage.agent) return [choice];
    return [
      choice,
      attributeField(parent, "damage.save.attribute"),
      listed("damage.save.difficulty", keysOf(DIFFICULTIES), "Difficulty"),
      { path: "damage.save.duration", placeholder: USUAL_ROUNDS },
    ];
  },
  says({ damage: { agent: key, save } }) {
    if (!key) return {};
    const also = t("Says.agent", {
      agent: lower(t(`Agent.${key}`)),
      attribute: shownName(save.attribute),
      difficulty: lower(t(`Difficulty.${save.difficulty}`)),
      rounds: save.duration || USUAL_ROUNDS,
    });
    return { also };
  },
});
