import { PowerModel } from "../../../data/items/models.ts";
import { t } from "../../../foundry/i18n.ts";
import { defenceTerm } from "../../../foundry/names.ts";
import { isOneOf, tableOf } from "../../../rules/arithmetic.ts";
import { REACTION_BENEFITS } from "../../../rules/attack.ts";
import {
  deedOf,
  DEEDS_AT,
  isTriggered,
  REACTION_TIMES,
  type ReactionDeed,
  type ReactionTime,
} from "../../../rules/reactions.ts";
import { isAttack, useLimitOf } from "../../../table/means.ts";
import { lower } from "./choices.ts";
import { topic } from "./topic.ts";

const timeName = (step: ReactionTime) => t(isTriggered({ step }) ? `Reaction.Trigger.${step}` : defenceTerm(step));

const deedName = (deed: ReactionDeed) =>
  t(isOneOf(REACTION_BENEFITS, deed) ? `Sheet.Benefit.${deed}` : `Reaction.Deed.${deed}`);

/** A power that is itself an attack has other topics to say so. */
function deedText(model: PowerModel): string | false {
  const [{ step, amount }, deed] = [model.reaction, deedOf(model.reaction)];
  if (deed === "attack")
    return !isAttack(model) && t(amount > 0 ? "Reaction.does.attackAt" : "Reaction.does.attack", { amount });
  return t(step === "ally" ? `Reaction.does.${deed}` : `Says.Benefit.${deed}`, { amount });
}

export const reaction = topic([PowerModel], {
  block: "reaction",
  rule: "reactions",
  applies: ({ action }) => action === "reaction",
  fields(model) {
    const deed = deedOf(model.reaction);
    return [
      { path: "reaction.step", label: t("Reaction.trigger"), choices: tableOf(REACTION_TIMES, timeName) },
      { path: "reaction.benefit", choices: tableOf(DEEDS_AT[model.reaction.step], deedName) },
      (deed === "bonus" || deed === "protection") && "reaction.amount",
      deed === "attack" && !isAttack(model) && { path: "reaction.amount", label: t("Attack.bonus") },
    ];
  },
  says(model) {
    const { step } = model.reaction;
    // "Once a fight" leaves "once a round" nothing to say.
    const oftener = useLimitOf(model)?.max !== 1;
    const when = isTriggered(model.reaction)
      ? [...(oftener ? [t("Reaction.once")] : []), t(`Reaction.when.${step}`)]
      : t("Says.reaction", { step: lower(timeName(step)) });
    return { when, does: deedText(model) };
  },
});
