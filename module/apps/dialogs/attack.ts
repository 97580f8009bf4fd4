import { postAttack } from "../../actions/attack.ts";
import { choicesFor, declareAttack, type Choices } from "../../fight/attack/declare.ts";
import { attackCheck, AttackOnTarget, damageDiceOf } from "../../fight/attack/on-target.ts";
import type { Declaration } from "../../fight/attack/shape.ts";
import { notify, t } from "../../foundry/i18n.ts";
import { attributeName } from "../../foundry/names.ts";
import type { Visibility } from "../../foundry/visibility.ts";
import { LINGERING } from "../../rules/aftermath.ts";
import { keysOf } from "../../rules/arithmetic.ts";
import { scoreBonus } from "../../rules/checks.ts";
import { LOCATIONS, type Location } from "../../rules/damage.ts";
import { diceFormula } from "../../rules/dice.ts";
import { LIMITS } from "../../rules/limits.ts";
import { isByHand, type Modifier } from "../../rules/modifiers.ts";
import { targetsFor } from "../../table/attacks.ts";
import { livePlay } from "../../table/fighter.ts";
import { readMeans, type MeansSource } from "../../table/means.ts";
import { withToken, targetsOf } from "../../table/targets.ts";
import { phrase } from "../cards/notes.ts";
import type { Answers } from "./answers.ts";
import { formulaText, visibilityOf } from "./check.ts";
import { ask } from "./prompt.ts";
import { knownTarget, likelyOdds, targetView, usageView, usageWarnings } from "./usage.ts";

export interface AttackOptions {
  /** Attack at once, without the dialog, unless there is something to warn about. */
  fast?: boolean;
  /** In place of the user's own targets. */
  targets?: Actor.Implementation[];
  location?: Location;
  nonLethal?: boolean;
  visibility?: Visibility;
}

const automatic = (modifiers: Modifier[]) => modifiers.filter((entry) => !isByHand(entry));

/** The attack and damage as they will be rolled; with one target, its own modifiers are counted in. */
function rollsView(declared: Declaration, aims: Declaration["aims"]) {
  const { check, damage } = declared;
  const only = aims.length === 1 ? aims[0] : undefined;
  const attack = attackCheck(declared, only);
  return {
    attempt: check && {
      group: "bonus",
      formula: formulaText(attack),
      base: { name: attributeName(check.attribute), value: scoreBonus(attack) },
      modifiers: automatic(check.modifiers),
    },
    damage: damage && {
      group: "damageBonus",
      formula: diceFormula(damageDiceOf(damage, only)),
      type: t(`DamageType.${damage.type}`),
      modifiers: automatic(damage.modifiers),
    },
  };
}

export async function promptAttack(
  actor: Actor.Implementation,
  source: MeansSource,
  options: AttackOptions = {},
): Promise<ChatMessage.Implementation | undefined> {
  const means = readMeans(source);
  const chosen = options.targets?.map((target) => withToken(target)) ?? targetsOf(actor);
  const newPlay = () => livePlay({ actors: [actor, ...chosen.map((target) => target.actor)] });
  const found = targetsFor(newPlay(), actor, means, chosen);
  if (found.length > LIMITS.targets) {
    notify("warn", "Attack.tooManyTargets", { most: LIMITS.targets });
    return undefined;
  }
  const known = found.filter((target) => !knownTarget(target).masked);
  const groupOf = (id: string) => `target${known.findIndex((target) => target.id === id)}`;

  const evaluate = (answers: Answers) => {
    const play = newPlay();
    const { mayAim, mayPull, lingers, lingering } = choicesFor(play.ruleset, means);
    const choices: Choices = {
      location: answers.choice<Location | "">("location", ["", ...keysOf(LOCATIONS)], options.location ?? ""),
      nonLethal: answers.ticked("nonLethal", options.nonLethal),
      lingering: answers.choice("lingering", LINGERING, lingering),
      free: answers.ticked("free"),
      attack: answers.adjustments("bonus"),
      damage: answers.adjustments("damageBonus"),
      ticksFor: (id: string) => answers.ticks(groupOf(id)),
    };
    const ticked = found.filter(({ id }) => play.find(id) && answers.ticked(groupOf(id), true));
    // With no one ticked there is no blast, so the card must not turn on who else is hiding there.
    const included = known.length > 0 && !ticked.some((target) => known.includes(target)) ? [] : ticked;
    const attack = declareAttack(play, actor.uuid, means, included, choices);
    const each = AttackOnTarget.all(play, attack);
    const warnings = usageWarnings(actor, source, answers.ticked("free"));
    const doubtful = warnings.length > 0 || included.some(({ standing }) => standing && !standing.reachable);
    const visibility = visibilityOf(answers, options.visibility);
    const targets = known.map((target) => {
      const on = each[included.indexOf(target)];
      return {
        ...targetView(target),
        group: groupOf(target.id),
        included: Boolean(on),
        modifiers: on && !target.bystander ? [...on.target.modifiers, ...on.target.damageModifiers] : [],
        odds: on && knownTarget(target).numbers ? likelyOdds(on).text : "",
      };
    });
    const view = {
      ...usageView(actor, source),
      ...choices,
      ...rollsView(
        attack.declared,
        known.flatMap((target) => each[included.indexOf(target)]?.target ?? []),
      ),
      hasDamage: means.damage !== null,
      locations: mayAim && keysOf(LOCATIONS),
      mayPull,
      lingers,
      lingeringChoices: LINGERING,
      visibility,
      targets,
      warnings,
    };
    const cast = [...new Set([actor, ...included.map((target) => target.actor)])];
    return {
      view,
      doubtful,
      status: included.length === 0 ? t("Attack.noTarget") : targets.length === 1 ? targets[0]?.odds : "",
      result: () => postAttack(attack.declared, cast, visibility),
      confirm: t(doubtful ? "Attack.anyway" : "Attack.confirm"),
    };
  };
  const title = `${actor.name}: ${phrase(means.title)}`;
  const post = await ask({ title, name: "attack", width: 440, evaluate }, options.fast);
  return post?.();
}
