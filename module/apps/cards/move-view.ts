import type { MoveCard } from "../../data/cards/move.ts";
import { t } from "../../foundry/i18n.ts";
import { attributeName, defenceTerm } from "../../foundry/names.ts";
import { onDemand } from "../../foundry/on-demand.ts";
import { ruleset } from "../../foundry/settings.ts";
import { isOneOf } from "../../rules/arithmetic.ts";
import { ATTRIBUTES } from "../../rules/attributes.ts";
import { shownAttribute } from "../../rules/rulesets.ts";
import { promptCheck } from "../dialogs/open.ts";
import { sectionsOf } from "./notes.ts";
import type { CardView } from "./view.ts";

const ELEMENT_CHECKS = ["agility", "dexterity", "constitution"] as const;

function choicesOf({ step, attribute, risk }: MoveCard) {
  const shown = (step ? [attribute] : ELEMENT_CHECKS).map((key) => shownAttribute(ruleset(), key));
  const attributes = [...new Set(shown)].map((key) => ({ key, name: attributeName(key) }));
  return risk === "threat" ? [...attributes, { key: "dodge", name: t(defenceTerm("dodge")) }] : attributes;
}

export const moveView: CardView<MoveCard> = {
  template: "move",
  heading: ({ risk, step, difficulty }) => ({
    title: t(`Risk.${risk}.name`),
    rule: step ? "bands" : "movement",
    tags: step ? [risk === "chase" ? t("Opposed.title") : t("Check.difficultyOf", { difficulty })] : [],
  }),
  context: (card, sight) => ({
    aim: card.step !== 0 && t(card.step < 0 ? "Board.approach" : "Board.withdraw", { name: sight.cast[1]?.name ?? "" }),
    waiting: card.awaited.length > 0 && {
      hint: t(`Risk.${card.risk}.hint`),
      name: sight.subject?.name,
      choices: sight.subject?.answers && choicesOf(card),
    },
    sections: sectionsOf(sight),
  }),
  actions: {
    async roll(card, { dataset: { choice } }, { shiftKey: fast }) {
      const actor = card.actor();
      if (!actor) return;
      if (card.step) {
        const { promptMoveCheck } = await onDemand(import("../dialogs/move-check.ts"));
        return promptMoveCheck(card, actor, choice === "dodge", fast);
      }
      return isOneOf(ATTRIBUTES, choice) && promptCheck(actor, choice, { fast, difficulty: card.difficulty });
    },
  },
};
