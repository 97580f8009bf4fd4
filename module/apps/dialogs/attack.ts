import {
  baseDamage,
  canAim,
  declare,
  marksOf,
  postAttack,
  type Choices,
  type Mark,
} from "../../actions/attack/declare.ts";
import { answersFor, automaticAnswer, oddsOf } from "../../actions/attack/defences.ts";
import { attackCheck, damageDiceOf, type Duel } from "../../actions/attack/duel.ts";
import { headingOf, type Means } from "../../actions/attack/weaponry.ts";
import { withToken, targetsOf } from "../../table/targets.ts";
import { freshFate, freshProgress, type Aim, type Declaration } from "../../data/cards/attack.ts";
import { castMemberOf } from "../../data/cards/card.ts";
import { vitalsOf } from "../../data/vitals.ts";
import { formatChance, notify, t } from "../../foundry/i18n.ts";
import { attributeName, defenceTerm } from "../../foundry/names.ts";
import { switches } from "../../foundry/settings.ts";
import type { Visibility } from "../../foundry/visibility.ts";
import { LINGERING } from "../../rules/aftermath.ts";
import { keysOf } from "../../rules/arithmetic.ts";
import { checkFormula, scoreBonus } from "../../rules/checks.ts";
import { LOCATIONS, type Location } from "../../rules/damage.ts";
import { diceFormula, plus } from "../../rules/dice.ts";
import { LIMITS } from "../../rules/limits.ts";
import { modifierTotal, type Modifier } from "../../rules/modifiers.ts";
import { phrase } from "../cards/notes.ts";
import { isMasked, maySeeNumbers } from "../secrets.ts";
import type { Answers } from "./answers.ts";
import { visibilityOf } from "./check.ts";
import { ask } from "./prompt.ts";
import { markView, usageView, usageWarnings } from "./usage.ts";

export interface AttackOptions {
  /** Attack at once, without the dialog, unless there is something to warn about. */
  fast?: boolean;
  /** In place of the user's own targets. */
  targets?: Actor.Implementation[];
  location?: Location;
  nonLethal?: boolean;
  visibility?: Visibility;
}

/** The odds against the defence that a target would most likely choose. */
function oddsText(
  declared: Declaration,
  attacker: Actor.Implementation,
  defender: Actor.Implementation,
  aim: Aim,
): string {
  if (!maySeeNumbers(defender)) return "";
  const duel: Duel = { declared, attacker, defender, aim, fate: freshFate(), vitals: vitalsOf(defender) };
  const progress = freshProgress(declared);
  const answer = automaticAnswer(duel, answersFor(duel, progress), progress);
  const { hit, damage } = oddsOf(duel, answer, progress);
  const data = {
    defence: t(defenceTerm(answer.defence)),
    chance: formatChance(hit),
    damage: Math.round(damage * 10) / 10,
  };
  return t(declared.damage ? "Attack.odds" : "Attack.oddsPlain", data);
}

const automatic = (modifiers: Modifier[]) => modifiers.filter(({ id }) => id !== "situational");

/** The attack and damage as they will be rolled; with one target, its own modifiers are counted in. */
function rollsView(declared: Declaration) {
  const { check, damage, aims } = declared;
  const only = aims.length === 1 ? aims[0] : undefined;
  const attack = attackCheck(declared, only);
  return {
    attempt: check && {
      group: "bonus",
      formula: checkFormula(attack),
      base: { name: attributeName(check.attribute), value: scoreBonus(attack) },
      modifiers: automatic(check.modifiers),
    },
    damage: damage && {
      group: "damageBonus",
      formula: diceFormula(plus(damageDiceOf(damage), modifierTotal(only?.damageModifiers ?? []))),
      type: t(`DamageType.${damage.type}`),
      modifiers: automatic(damage.modifiers),
    },
  };
}

export async function promptAttack(
  actor: Actor.Implementation,
  means: Means,
  options: AttackOptions = {},
): Promise<ChatMessage.Implementation | undefined> {
  const marks = marksOf(actor, means, options.targets?.map(withToken) ?? targetsOf(actor));
  if (marks.length > LIMITS.targets) {
    notify("warn", "Attack.tooManyTargets", { most: LIMITS.targets });
    return undefined;
  }
  const type = baseDamage(actor, means)?.type;
  const effectsOf = switches().damageEffects ? type : undefined;
  const lingers = effectsOf === "burning" ? "ignites" : effectsOf === "piercing" ? "bleeds" : null;
  const usualLingering = lingers && typeof means !== "string" && means.damage[lingers] ? "always" : "auto";
  const groupOf = (mark: Mark) => `target${marks.indexOf(mark)}`;

  const evaluate = (answers: Answers) => {
    const choices: Choices = {
      location: canAim(type) ? answers.choice("location", ["", ...keysOf(LOCATIONS)], options.location ?? "") : "",
      nonLethal: effectsOf === "blunt" && answers.ticked("nonLethal", options.nonLethal),
      lingering: answers.choice("lingering", LINGERING, usualLingering),
      free: answers.ticked("free"),
      attack: answers.adjustments("bonus"),
      damage: answers.adjustments("damageBonus"),
      ticksFor: (mark) => answers.ticks(groupOf(mark)),
    };
    const included = marks.filter((mark) => answers.ticked(groupOf(mark), true));
    const { declared, cast } = declare(actor, means, included, choices);
    const warnings = usageWarnings(actor, means, choices.free);
    const doubtful = warnings.length > 0 || included.some(({ standing }) => standing && !standing.reachable);
    const visibility = visibilityOf(answers, options.visibility);
    const targets = marks
      .filter(({ figure }) => !isMasked(castMemberOf(figure.actor)))
      .map((mark) => {
        const aim = declared.aims[included.indexOf(mark)];
        const modifiers = aim && !mark.bystander ? [...aim.modifiers, ...aim.damageModifiers] : [];
        return {
          ...markView(mark),
          group: groupOf(mark),
          included: Boolean(aim),
          modifiers,
          odds: aim && oddsText(declared, actor, mark.figure.actor, aim),
        };
      });
    const view = {
      ...usageView(actor, means),
      ...choices,
      ...rollsView(declared),
      hasDamage: type !== undefined,
      locations: canAim(type) && keysOf(LOCATIONS),
      mayPull: effectsOf === "blunt",
      lingers,
      lingeringChoices: LINGERING,
      visibility,
      targets,
      warnings,
    };
    const status = included.length === 0 ? t("Attack.noTarget") : targets.length === 1 ? targets[0]?.odds : "";
    return {
      view,
      doubtful,
      status,
      result: () => postAttack(declared, cast, visibility),
      confirm: t(doubtful ? "Attack.anyway" : "Attack.confirm"),
    };
  };
  const title = `${actor.name}: ${phrase(headingOf(means).title)}`;
  const post = await ask({ title, name: "attack", width: 440, evaluate }, options.fast);
  return post?.();
}
