import type { RequestCard } from "../../data/cards/request.ts";
import { t } from "../../foundry/i18n.ts";
import { attributeName } from "../../foundry/names.ts";
import { promptRequested } from "../dialogs/open.ts";
import { sectionOf } from "./notes.ts";
import type { CardView } from "./view.ts";

export const requestView: CardView<RequestCard> = {
  template: "request",
  heading: ({ attribute }) => ({
    title: t("Check.title", { attribute: attributeName(attribute) }),
    subject: t("Party.asked"),
    img: "systems/escala/icons/dice-twenty-faces-twenty.svg",
    rule: "checks",
  }),
  context(card, { readable, cast }) {
    const members = cast.filter(({ masked }) => !masked);
    return {
      readable,
      difficulty: card.difficulty,
      passed: members.flatMap(({ notes }) => notes).filter(({ tone }) => tone === "good").length,
      total: members.length,
      members: members.map((member) => ({
        ...sectionOf(member),
        waiting: !card.lapsed && !card.hasRolled(member.place),
        mine: member.answers,
      })),
    };
  },
  actions: { roll: (card, { dataset }, { shiftKey }) => promptRequested(card, Number(dataset.place), shiftKey) },
};
