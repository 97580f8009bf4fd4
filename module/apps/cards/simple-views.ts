import type { CheckCard, OpposedCard, RolledCheck } from "../../data/cards/check.ts";
import type { ReportCard } from "../../data/cards/report.ts";
import { t } from "../../foundry/i18n.ts";
import { attributeName } from "../../foundry/names.ts";
import { promptAnswer } from "../dialogs/check.ts";
import { faceOf, maySeeNumbers } from "../secrets.ts";
import { phrase, sectionOf } from "./notes.ts";
import type { CardView } from "./view.ts";

/** The context of the `breakdown` partial: the dice, the attribute and each modifier by name. */
export function breakdownOf({ formula, faces, attribute, base, modifiers }: RolledCheck) {
  return { formula, faces, base: { name: attributeName(attribute), value: base }, modifiers };
}

export const checkView: CardView<CheckCard> = {
  template: "check",
  heading: ({ title, img }) => ({ title: phrase(title), img, rule: "checks" }),
  context: (card) => ({
    total: card.check.total,
    outcome: card.outcome,
    difficulty: card.difficulty,
    hasDifficulty: card.difficulty !== null,
    breakdown: card.cast.every(maySeeNumbers) && breakdownOf(card.check),
    section: sectionOf(card, 0),
  }),
};

export const opposedView: CardView<OpposedCard> = {
  template: "opposed",
  heading: ({ title }) => ({ title: phrase(title), rule: "checks", tags: [t("Opposed.title")] }),
  context: (card, readable) => ({
    sides: [card.check, card.answer].map((check, place) => ({
      ...faceOf(card.cast[place]),
      total: readable && check ? check.total : "?",
      won: readable && card.winner === place,
      breakdown: readable && check && card.cast[place] && maySeeNumbers(card.cast[place]) && breakdownOf(check),
    })),
    winner: readable && card.winner !== null && faceOf(card.cast[card.winner]).name,
    tied: card.answer?.total === card.check.total,
    waiting: !card.answer && {
      name: faceOf(card.cast[1]).name,
      attribute: attributeName(card.against),
      mine: card.actor(1)?.isOwner,
      gone: !card.actor(1),
    },
  }),
  actions: { answer: (card, _button, { shiftKey }) => promptAnswer(card, shiftKey) },
};

export const reportView: CardView<ReportCard> = {
  template: "report",
  heading: ({ title, img, rule, cast }) => ({ title: phrase(title), img, rule, shared: cast.length > 1 }),
  context: (card, readable) => ({ sections: readable ? card.cast.map((_, place) => sectionOf(card, place)) : [] }),
};
