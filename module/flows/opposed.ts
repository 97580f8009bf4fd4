import { recordAnswer } from "../actions/opposed.ts";
import type { Result } from "../commit/requests.ts";
import { OpposedCard } from "../data/cards/check.ts";
import { postCard, speakerOf } from "../data/cards/post.ts";
import { SkillModel } from "../data/items/models.ts";
import { rollHere } from "../dice/check-roll.ts";
import { adjusted, checkOf, type Adjustments } from "../fight/checks.ts";
import { throwsOf } from "../fight/dice.ts";
import type { Phrase } from "../fight/notes.ts";
import { showDice } from "../foundry/dice-so-nice.ts";
import { audienceOf, audienceOfMessage, type Visibility } from "../foundry/visibility.ts";
import type { Attribute } from "../rules/attributes.ts";
import { attemptAgainst, rolledCheck, type ActorAttempt } from "../table/checks.ts";
import { isHiddenNow } from "../table/hiding.ts";

export interface Challenge {
  attempt: ActorAttempt;
  title: Phrase;
  opponent: Actor.Implementation;
  against: Attribute;
  visibility: Visibility;
}

/** Rolls the acting side of an opposed check. The card then waits for the opponent's owner. */
export async function challenge({
  attempt,
  title,
  opponent,
  against,
  visibility,
}: Challenge): Promise<ChatMessage.Implementation | undefined> {
  const { rolled, rolls } = await rollHere(checkOf(attempt), { blind: visibility === "blind" });
  const data = { title, against, check: rolledCheck(attempt, rolled) };
  return postCard({ type: "opposed", cast: [attempt.actor, opponent], data, visibility, rolls });
}

/** Rolls the resisting side with this user's own dice, and asks for it to be put on the card. */
export async function answerChallenge(
  card: OpposedCard,
  what: Attribute | SkillModel,
  adjustments: Adjustments,
): Promise<Result> {
  const actor = card.actor(1);
  if (!actor) return "refused";
  const attempt = adjusted(attemptAgainst(actor, what, card.actor(0), card.ruleset), adjustments);
  const { rolled, rolls } = await rollHere(checkOf(attempt), card.parent);
  const { whisper, blind } = audienceOfMessage(card.parent);
  // The dice of a private contest are still their roller's to see, and those of a hidden creature are the GM's.
  const own = whisper.length > 0 && !blind ? [...new Set([...whisper, game.user.id])] : whisper;
  const hidden = whisper.length === 0 && card.cast.slice(1).some(isHiddenNow);
  const audience = hidden ? audienceOf("gm") : { whisper: own, blind };
  await showDice(
    rolls.map((roll) => ({ roll, speaker: speakerOf(card.cast[1]), audience })),
    game.user,
  );
  const skill = typeof what === "string" ? null : what;
  return recordAnswer({ card, attribute: attempt.attribute, skill, adjustments, faces: throwsOf(rolled).flat() });
}
