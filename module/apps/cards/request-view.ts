import type { RequestCard } from "../../data/cards/request.ts";
import { t } from "../../foundry/i18n.ts";
import { attributeName } from "../../foundry/names.ts";
import { stakesOf } from "../condition-label.ts";
import { promptRequested } from "../dialogs/open.ts";
import { sectionOf } from "./notes.ts";
import type { CardView } from "./view.ts";

export const requestView: CardView<RequestCard> = {
  template: "request",
  heading(card, { readable }) {
    const title = t("Check.title", { attribute: attributeName(card.attribute) });
    // A secret hazard looks like any other check.
    const hazard = readable && card.stakes;
    return hazard
      ? {
          title,
          subject: hazard.name || t("Hazard.title"),
          img: "systems/escala/icons/wolf-trap.svg",
          rule: "conditions",
        }
      : { title, subject: t("Party.asked"), img: "systems/escala/icons/dice-twenty-faces-twenty.svg", rule: "checks" };
  },
  context(card, { readable, cast }) {
    const members = cast.filter(({ masked }) => !masked);
    return {
      readable,
      difficulty: card.difficulty,
      stakes: readable && card.stakes && stakesOf(card.stakes),
      passed: members.filter(({ notes }) => notes[0]?.tone === "good").length,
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
