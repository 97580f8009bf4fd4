import type { CheckCard, OpposedCard, RolledCheck } from "../../data/cards/check.ts";
import { isExchange, type ReportCard } from "../../data/cards/report.ts";
import { t } from "../../foundry/i18n.ts";
import { attributeName } from "../../foundry/names.ts";
import { onDemand } from "../../foundry/on-demand.ts";
import { promptAnswer } from "../dialogs/open.ts";
import { levelsView, takeLevel } from "./levels.ts";
import { phrase, sectionOf, sectionsOf } from "./notes.ts";
import type { CardView } from "./view.ts";

/** The context of the `breakdown` partial: the dice, the attribute and each modifier by name. */
export function breakdownOf({ formula, faces, throws, attribute, base, modifiers }: RolledCheck) {
  const counted = modifiers.filter(({ enabled }) => enabled);
  return { formula, faces, throws, base: { name: attributeName(attribute), value: base }, modifiers: counted };
}

export const checkView: CardView<CheckCard> = {
  template: "check",
  heading: ({ title, img }) => ({ title: phrase(title), img, rule: "checks" }),
  context: (card, { subject }) => ({
    result: subject?.rolls && {
      total: card.check.total,
      outcome: card.outcome,
      difficulty: card.difficulty,
      hasDifficulty: card.difficulty !== null,
      breakdown: subject.numbers && breakdownOf(card.check),
    },
    section: subject && sectionOf(subject),
  }),
};

export const opposedView: CardView<OpposedCard> = {
  template: "opposed",
  heading: ({ title }, { titled }) => ({
    title: phrase(title),
    plainTitle: t("Opposed.title"),
    rule: "checks",
    tags: titled ? [t("Opposed.title")] : [],
  }),
  context(card, { readable, cast }) {
    const [, opponent] = cast;
    const sides = cast.slice(0, 2).map(({ place, name, rolls, numbers }) => {
      const check = rolls && (place === 0 ? card.check : card.answer);
      const won = readable && card.winner === place;
      return { name, won, total: check ? check.total : "?", breakdown: check && numbers && breakdownOf(check) };
    });
    return {
      sides: (readable || opponent?.rolls) && sides,
      winner: sides.find(({ won }) => won)?.name,
      tied: cast.every(({ rolls }) => rolls) && card.answer?.total === card.check.total,
      waiting: card.awaited.length > 0 &&
        !card.answer && {
          name: opponent?.name,
          attribute: attributeName(card.against),
          mine: opponent?.answers,
          gone: !opponent?.masked && !card.actor(1),
        },
    };
  },
  actions: { answer: (card, _button, { shiftKey }) => promptAnswer(card, shiftKey) },
};

const timeCards = () => onDemand(import("../time/cards.ts"));

export const reportView: CardView<ReportCard> = {
  template: "report",
  heading: ({ title, img, rule, general }, { readable, cast }) => ({
    title: phrase(title),
    img,
    rule,
    shared: general || (readable && cast.filter(({ masked }) => !masked).length > 1),
  }),
  async context(card, sight) {
    const time = card.vigil || card.ending ? await timeCards() : null;
    return {
      sections: sectionsOf(sight, isExchange(card)),
      named: card.general,
      levels: levelsView(card),
      vigil: time?.vigilView(card),
      ending: time?.endingView(card),
    };
  },
  actions: {
    levelUp: takeLevel,
    tend: async (card, button) => (await timeCards()).answerVigil(card, button),
    reward: async (card, button) => (await timeCards()).takeReward(card, button),
  },
};
