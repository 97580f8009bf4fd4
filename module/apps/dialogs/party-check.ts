import { answerRequest } from "../../actions/party-check.ts";
import { postCard } from "../../data/cards/post.ts";
import type { RequestCard } from "../../data/cards/request.ts";
import { isCreature } from "../../data/creature.ts";
import { checkOf } from "../../fight/checks.ts";
import type { Hazard } from "../../fight/hazards.ts";
import { notify, t } from "../../foundry/i18n.ts";
import { ruleset } from "../../foundry/settings.ts";
import { chosenVisibility } from "../../foundry/visibility.ts";
import { ATTRIBUTES, type Attribute } from "../../rules/attributes.ts";
import { checkOdds, difficultyOf, type Check } from "../../rules/checks.ts";
import { LIMITS } from "../../rules/limits.ts";
import { shownAttribute } from "../../rules/rulesets.ts";
import { attemptAgainst } from "../../table/checks.ts";
import { sightOf } from "../cards/sight.ts";
import { stakesOf } from "../condition-label.ts";
import type { Answers } from "./answers.ts";
import { askAnswer, attributeChoices, difficultyLadder } from "./check.ts";
import { ask } from "./prompt.ts";

export interface RequestOptions {
  attribute?: Attribute;
  difficulty?: number;
  /** Whom to ask; by default, the players' characters. */
  actors?: Actor.Implementation[];
  /** Only the GM sees the difficulty and the results. */
  secret?: boolean;
  /** What befalls those who fail. */
  hazard?: Hazard;
  fast?: boolean;
}

/** The GM asks the party for a check, seeing each one's odds beforehand. */
export async function requestCheck(options: RequestOptions = {}): Promise<ChatMessage.Implementation | undefined> {
  if (options.attribute && !ATTRIBUTES.includes(options.attribute))
    throw new RangeError(`The attributes are ${ATTRIBUTES.join(", ")}`);
  const { mode, attributes } = ruleset();
  const party = (options.actors ?? game.actors.filter(({ type }) => type === "character")).filter(isCreature);
  if (!game.user.isGM || party.length === 0) {
    notify("warn", game.user.isGM ? "Party.empty" : "Request.gmOnly");
    return undefined;
  }
  const { hazard = null } = options;
  const played = !options.actors && party.some((actor) => actor.hasPlayerOwner);

  const evaluate = (answers: Answers) => {
    const attribute = answers.choice(
      "attribute",
      attributes,
      shownAttribute(ruleset(), options.attribute ?? "strength"),
    );
    const difficulty = answers.number("difficulty", options.difficulty ?? difficultyOf(mode, "normal"), {
      integer: true,
    });
    const secret = answers.ticked("secret", options.secret ?? chosenVisibility() !== "public");
    const members = party.map((actor, index) => ({
      actor,
      asked: answers.ticked(`member${index}`, !played || actor.hasPlayerOwner),
      chance:
        difficulty === null ? null : checkOdds({ ...checkOf(attemptAgainst(actor, attribute, null)), difficulty }),
    }));
    const cast = members.filter(({ asked }) => asked).map(({ actor }) => actor);
    const problem =
      (difficulty === null && "noDifficulty") ||
      (cast.length === 0 && "nobody") ||
      (cast.length > LIMITS.targets && "tooMany");
    return {
      view: {
        attribute,
        difficulty,
        secret,
        stakes: hazard && stakesOf(hazard),
        members: members.map(({ actor, ...member }) => ({ ...member, name: actor.name })),
        choices: attributeChoices(),
        ladder: difficultyLadder(),
      },
      result: problem
        ? null
        : {
            cast,
            data: { attribute, difficulty, hazard },
            visibility: secret ? ("blind" as const) : ("public" as const),
          },
      confirm: t("Party.send"),
      status: problem ? t(`Party.${problem}`, { limit: LIMITS.targets }) : "",
    };
  };
  const request = await ask(
    { title: hazard ? hazard.name || t("Hazard.title") : t("Party.ask"), name: "party", evaluate },
    options.fast,
  );
  return request ? postCard({ type: "request", ...request }) : undefined;
}

export async function promptRequested(card: RequestCard, place: number, fast: boolean): Promise<void> {
  const actor = card.actor(place);
  if (!actor) return notify("warn", "Request.actorGone");
  const odds = (check: Check) => (sightOf(card).readable ? checkOdds({ ...check, difficulty: card.difficulty }) : null);
  const answer = await askAnswer({ actor, attribute: card.attribute, opponent: null, rules: card.ruleset, odds }, fast);
  if (!answer) return;
  await answerRequest({
    card,
    place,
    skill: typeof answer.what === "string" ? null : answer.what,
    adjustments: answer.adjustments,
  });
}
