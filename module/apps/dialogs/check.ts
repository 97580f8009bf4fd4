import type { OpposedCard } from "../../data/cards/check.ts";
import { isCreature } from "../../data/creature.ts";
import { itemsOf, SkillModel } from "../../data/items/models.ts";
import { characters, party } from "../../data/party.ts";
import { adjusted, checkOf } from "../../fight/checks.ts";
import { rollCheck } from "../../flows/checks.ts";
import { answerChallenge, challenge } from "../../flows/opposed.ts";
import { formatChance, t } from "../../foundry/i18n.ts";
import { combatantOf } from "../../foundry/lookup.ts";
import { attributeName } from "../../foundry/names.ts";
import { ruleset } from "../../foundry/settings.ts";
import { chosenVisibility, VISIBILITIES, type Visibility } from "../../foundry/visibility.ts";
import { keysOf } from "../../rules/arithmetic.ts";
import type { Attribute } from "../../rules/attributes.ts";
import {
  chanceOf,
  checkFormula,
  checkOdds,
  checkTotal,
  DIFFICULTIES,
  difficultyOf,
  opposedOdds,
  scoreBonus,
  winsOpposed,
  type Check,
} from "../../rules/checks.ts";
import { isByHand } from "../../rules/modifiers.ts";
import { shownAttribute, type Ruleset } from "../../rules/rulesets.ts";
import { attemptAgainst, checkTitle, type ActorAttempt } from "../../table/checks.ts";
import { targetsOf } from "../../table/targets.ts";
import { phrase } from "../cards/notes.ts";
import { sightOf } from "../cards/sight.ts";
import { knownOf, maySeeNumbers } from "../secrets.ts";
import type { Answers } from "./answers.ts";
import { ask } from "./prompt.ts";

export interface CheckOptions {
  /** Roll at once, without the dialog. */
  fast?: boolean;
  difficulty?: number | null;
  visibility?: Visibility;
  /** Makes it an opposed check, against this actor's `against` attribute. */
  opponent?: Actor.Implementation;
  against?: Attribute;
}

export function formulaText(check: Check): string {
  return check.twice ? t(`Twice.${check.twice}`, { formula: checkFormula(check) }) : checkFormula(check);
}

/** The context of the `attempt` partial: the formula, and each modifier with its tick box. */
export function attemptView(attempt: ActorAttempt, group = "bonus") {
  const check = checkOf(attempt);
  return {
    group,
    formula: formulaText(check),
    base: { name: attributeName(attempt.attribute), value: scoreBonus(check) },
    modifiers: attempt.modifiers.filter((entry) => !isByHand(entry)),
  };
}

export function visibilityOf(answers: Answers, fallback = chosenVisibility()): Visibility {
  return answers.choice("visibility", VISIBILITIES, fallback);
}

export function attributeChoices(): Record<string, string> {
  return Object.fromEntries(ruleset().attributes.map((key) => [key, attributeName(key)]));
}

/** The context of the `ladder` partial. */
export function difficultyLadder(): { name: string; value: number }[] {
  return keysOf(DIFFICULTIES).map((key) => ({
    name: t(`Difficulty.${key}`),
    value: difficultyOf(ruleset().mode, key),
  }));
}

export function oddsStatus(chance: number | null): string {
  return chance === null ? "" : t("Check.odds", { chance: formatChance(chance) });
}

/** Whom a check may be opposed by: those targeted, then whoever else this user can see in the fight or the party. */
function possibleOpponents(
  actor: Actor.Implementation,
  first: (Actor.Implementation | undefined)[],
): Actor.Implementation[] {
  const seats = (combatantOf(actor)?.parent ?? game.combat)?.turns ?? [];
  const fighting = seats.filter((seat) => !knownOf(seat).masked).map((seat) => seat.actor);
  const known = game.user.isGM ? game.actors.contents : [...party(), ...characters().filter(({ visible }) => visible)];
  const unmasked = known.filter((other) => !isCreature(other) || !knownOf(other).masked);
  return [...new Set([...first, ...fighting, ...unmasked])].filter(isCreature).filter((other) => other !== actor);
}

/** A check of an attribute or skill, against a difficulty or against someone. */
export async function promptCheck(
  actor: Actor.Implementation,
  what: Attribute | SkillModel,
  options: CheckOptions = {},
  targeted = targetsOf(actor),
): Promise<ChatMessage.Implementation | undefined> {
  const { mode, attributes } = ruleset();
  const skill = typeof what === "string" ? null : what;
  const target = targeted.find((figure) => figure.actor !== actor)?.actor;
  const opponents = possibleOpponents(actor, [options.opponent, target]);
  const { attribute } = attemptAgainst(actor, what, null);
  const title = checkTitle(attribute, skill);

  const evaluate = (answers: Answers) => {
    const opponent = opponents.find(({ uuid }) => uuid === answers.text("opponent", options.opponent?.uuid));
    const against = answers.choice("against", attributes, shownAttribute(ruleset(), options.against ?? attribute));
    // A target that does not oppose the check may be left over, so its size is only offered.
    const group = opponent ? "opposed" : "bonus";
    const ticks = { ...(!opponent && { larger: false, smaller: false }), ...answers.ticks(group) };
    const attempt = {
      ...adjusted(attemptAgainst(actor, what, opponent ?? target ?? null), { ...answers.adjustments(), ticks }),
      everyday: answers.ticked("everyday"),
    };
    const check = checkOf(attempt);
    const usual = options.difficulty === undefined ? difficultyOf(mode, "normal") : options.difficulty;
    const difficulty = opponent ? null : answers.number("difficulty", usual, { integer: true });
    const visibility = visibilityOf(answers, options.visibility);
    const contest =
      opponent && maySeeNumbers(opponent)
        ? opposedOdds(check, checkOf(attemptAgainst(opponent, against, actor)))
        : null;
    const chance = difficulty === null ? contest : checkOdds({ ...check, difficulty });
    const view = {
      attempt: attemptView(attempt, group),
      chance,
      difficulty,
      visibility,
      ladder: difficultyLadder(),
      mayBeEveryday: check.score < 0 && mode !== "modifier",
      opponents: opponents.map((other) => ({
        uuid: other.uuid,
        name: knownOf(other).name,
        selected: other === opponent,
      })),
      against: opponent && { choices: attributeChoices(), selected: against },
    };
    const result = () =>
      opponent
        ? challenge({ attempt, title, opponent, against, visibility })
        : rollCheck({ attempt, title, img: skill?.parent.img ?? "", difficulty, visibility });
    return {
      view,
      result,
      confirm: t("Check.roll"),
      status: opponent && chance === null ? t("Check.oddsHidden") : oddsStatus(chance),
    };
  };
  const roll = await ask({ title: `${actor.name}: ${phrase(title)}`, name: "check", evaluate }, options.fast);
  return roll?.();
}

interface Demand {
  actor: Actor.Implementation;
  attribute: Attribute;
  /** Against an opponent any attribute or skill will do; otherwise, only that attribute and its skills. */
  opponent: Actor.Implementation | null;
  /** Those of the card that asks. */
  rules: Ruleset;
  odds: (check: Check) => number | null;
}

/** Asks how an actor meets a check that someone else began. */
export function askAnswer({ actor, attribute, opponent, rules, odds }: Demand, fast: boolean) {
  const asked = shownAttribute(rules, attribute);
  const allowed = opponent ? rules.attributes : [asked];
  const skills = itemsOf(actor, SkillModel).filter((skill) => allowed.includes(shownAttribute(rules, skill.attribute)));
  const choices = Object.fromEntries([
    ...allowed.map((key) => [key, attributeName(key)]),
    ...skills.map(({ parent }) => [parent.id, parent.name]),
  ]);
  const label = t(opponent ? "Opposed.with" : "Party.with");
  const evaluate = (answers: Answers) => {
    const what =
      skills.find(({ parent }) => parent.id === answers.text("with")) ?? answers.choice("with", allowed, asked);
    const adjustments = answers.adjustments();
    const attempt = adjusted(attemptAgainst(actor, what, opponent, rules), adjustments);
    const chance = odds(checkOf(attempt));
    const view = { attempt: attemptView(attempt), chance, label, choices, selected: asked };
    return { view, result: { what, adjustments }, confirm: t("Check.roll"), status: oddsStatus(chance) };
  };
  const title = opponent ? t("Opposed.title") : phrase(checkTitle(asked));
  return ask({ title: `${actor.name}: ${title}`, name: "answer", evaluate }, fast);
}

/** The resisting side of an opposed check. */
export async function promptAnswer(card: OpposedCard, fast: boolean): Promise<void> {
  const actor = card.actor(1);
  if (!actor) return;
  const odds = (check: Check) =>
    sightOf(card).subject?.rolls
      ? chanceOf(check, (natural) => !winsOpposed(card.check.total, checkTotal(check, natural)))
      : null;
  const answer = await askAnswer(
    { actor, attribute: card.against, opponent: card.actor(0), rules: card.ruleset, odds },
    fast,
  );
  if (answer) await answerChallenge(card, answer.what, answer.adjustments);
}
