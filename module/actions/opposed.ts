import * as read from "../commit/readers.ts";
import { refuse } from "../commit/refusal.ts";
import { procedure } from "../commit/requests.ts";
import { OpposedCard } from "../data/cards/check.ts";
import { SkillModel } from "../data/items/models.ts";
import { adjusted, checkOf } from "../fight/checks.ts";
import { checkThrow, rolledAs } from "../fight/dice.ts";
import { ATTRIBUTES } from "../rules/attributes.ts";
import { attemptAgainst, rolledCheck } from "../table/checks.ts";

export const recordAnswer = procedure(
  "opposed",
  {
    card: read.card(OpposedCard),
    attribute: read.oneOf(ATTRIBUTES),
    skill: read.orNull(read.ownItem(SkillModel)),
    adjustments: read.adjustments,
    faces: read.listOf(read.integer(1), 4),
  },
  {
    alone: true,
    run({ card, attribute, skill, adjustments, faces }, draft) {
      const actor = read.requireOwner(draft.sender, card.actor(1));
      if (card.answer) refuse("Request.answered");
      const attempt = adjusted(attemptAgainst(actor, skill ?? attribute, card.actor(0), card.ruleset), adjustments);
      const rolled = rolledAs(checkThrow("check", actor.uuid, checkOf(attempt)), faces);
      if (!rolled || (skill && skill.parent.actor !== actor)) refuse("Request.malformed");
      draft.write(card, { answer: rolledCheck(attempt, rolled) });
    },
  },
);
