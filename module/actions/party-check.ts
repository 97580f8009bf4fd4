import * as read from "../commit/readers.ts";
import { refuse } from "../commit/refusal.ts";
import { procedure } from "../commit/requests.ts";
import { RequestCard } from "../data/cards/request.ts";
import { SkillModel } from "../data/items/models.ts";
import { adjusted, rollAgainst } from "../fight/checks.ts";
import { meetHazard } from "../fight/hazards.ts";
import { attemptAgainst } from "../table/checks.ts";

/** Rolls one character's part of a check that the GM asked for, gathers it on the card, and deals any hazard. */
export const answerRequest = procedure(
  "answerRequest",
  {
    card: read.card(RequestCard),
    place: read.integer(0),
    skill: read.orNull(read.ownItem(SkillModel)),
    adjustments: read.adjustments,
  },
  {
    async run({ card, place, skill, adjustments }, draft) {
      const actor = read.requireOwner(draft.sender, card.actor(place));
      if (card.hasRolled(place)) refuse("Request.answered");
      const attempt = adjusted(attemptAgainst(actor, skill ?? card.attribute, null, card.ruleset), adjustments);
      const asked = attemptAgainst(actor, card.attribute, null, card.ruleset).attribute;
      if (skill && (skill.parent.actor !== actor || attempt.attribute !== asked)) refuse("Request.malformed");
      const note = { key: "Party.result", rule: undefined };
      const outcome = await draft.run(rollAgainst(draft.play, attempt, card.difficulty, note));
      if (card.stakes) await draft.run(meetHazard(draft.play, actor.uuid, card.stakes, outcome));
      draft.write(card, { notes: draft.data.notes });
    },
  },
);
