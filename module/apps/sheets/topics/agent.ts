import { formatDuration, formatRolledDuration } from "../../../foundry/duration-text.ts";
import { t } from "../../../foundry/i18n.ts";
import { switches } from "../../../foundry/settings.ts";
import { AGENTS } from "../../../rules/aftermath.ts";
import { isOneOf, keysOf } from "../../../rules/arithmetic.ts";
import { DIFFICULTIES } from "../../../rules/checks.ts";
import { isOwn } from "../../../rules/conditions.ts";
import { DAMAGE_TYPE_RULES } from "../../../rules/damage-types.ts";
import { readMeans, type Usable } from "../../../table/means.ts";
import { nameOfKey } from "../../condition-text.ts";
import { named } from "../fields.ts";
import { attributeField, listed, lower, shownName } from "./choices.ts";
import { choicesFor, explained } from "./conditions.ts";
import { hurts, USABLE } from "./target.ts";
import { topic } from "./topic.ts";

const USUAL_ROUNDS = "1d4";
const NAMED_AGENTS = keysOf(AGENTS);

/** The three that the texts name, and then every other condition. */
function agentChoices({ parent, damage: { agent: chosen } }: Usable): Record<string, string> {
  const conditions = Object.entries(choicesFor(parent, isOwn(chosen) ? [chosen] : []));
  const others = conditions.filter(([key]) => key === chosen || !isOneOf(Object.values(AGENTS), key));
  return { "": t("Sheet.none"), ...named(NAMED_AGENTS, "Agent"), ...Object.fromEntries(others) };
}

/** How long it lasts where the item does not say. Blank is until it is cured. */
function usualTime(model: Usable): string {
  if (!isOwn(model.damage.agent)) return formatRolledDuration(USUAL_ROUNDS);
  const rounds = readMeans(model).damage?.dose?.rounds;
  return rounds ? formatDuration(rounds) : "";
}

export const agent = topic(USABLE, {
  block: "agent",
  rule: "damageTypes",
  applies: (model) => hurts(model) && switches().damageEffects && DAMAGE_TYPE_RULES[model.damage.type].agent === true,
  fields(model) {
    const choice = { path: "damage.agent", choices: agentChoices(model) };
    if (!model.damage.agent) return [choice];
    return [
      choice,
      attributeField(model.parent, "damage.save.attribute"),
      listed("damage.save.difficulty", keysOf(DIFFICULTIES), "Difficulty"),
      { path: "damage.save.duration", placeholder: usualTime(model) || t("Sheet.untilRemoved") },
    ];
  },
  says(model) {
    const { agent: key, save } = model.damage;
    const dose = readMeans(model).damage?.dose;
    if (!key || (isOwn(key) && !dose)) return {};
    const duration = formatRolledDuration(save.duration) || usualTime(model);
    const sentence = t("Says.agent", {
      agent: isOneOf(NAMED_AGENTS, key)
        ? lower(t(`Agent.${key}`))
        : t("Own.Says.theCondition", { condition: nameOfKey(key, model.parent) }),
      attribute: shownName(save.attribute),
      difficulty: lower(t(`Difficulty.${save.difficulty}`)),
      time: duration ? t("Own.Says.for", { duration }) : t("Own.Says.untilCured"),
    });
    // Its time and its first check have just been told.
    const rest = dose?.own && {
      amount: dose.amount,
      own: { ...dose.own, save: dose.own.save?.repeats ? dose.own.save : null },
    };
    return { also: sentence, explains: rest ? explained(rest) : false };
  },
});
