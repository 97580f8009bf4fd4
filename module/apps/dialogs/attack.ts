import { choicesFor, declareAttack, type Choices } from "../../fight/attack/declare.ts";
import { attackCheck, AttackOnTarget, damageDiceOf } from "../../fight/attack/on-target.ts";
import type { Declaration } from "../../fight/attack/shape.ts";
import { postAttack } from "../../flows/attack.ts";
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
import { targetsFor } from "../../table/aiming.ts";
import { livePlay } from "../../table/fighter.ts";
import { readMeans, type MeansSource } from "../../table/means.ts";
import { targetsOf, withToken } from "../../table/targets.ts";
import { phrase } from "../cards/notes.ts";
import { askAiming, takeAim, type AimOptions } from "./aiming.ts";
import type { Answers } from "./answers.ts";
import { formulaText, visibilityOf } from "./check.ts";
import { pushAhead } from "./push-ahead.ts";
import { knownTarget, likelyOdds, targetView, usageView, usageWarnings } from "./usage.ts";

export interface AttackOptions extends AimOptions {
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
  targeted = targetsOf(actor),
): Promise<ChatMessage.Implementation | undefined> {
  const means = readMeans(source);
  const chosen = options.targets?.map((target) => withToken(target)) ?? targeted;
  const newPlay = () => livePlay({ actors: [actor, ...chosen.map((target) => target.actor)] });
  const taken = await takeAim(actor, means, chosen, options);
  if (taken === null) return undefined;
  const aim = taken?.aim;
  const plain = aim ? [] : targetsFor(newPlay(), actor, means, chosen);
  if (Math.max(chosen.length, plain.length) > LIMITS.targets) {
    notify("warn", "Attack.tooManyTargets", { most: LIMITS.targets });
    return undefined;
  }
  /** Whoever has been listed, in order. Each keeps its tick boxes as an area is aimed elsewhere. */
  const listed = new Set<string>();
  const groupOf = (id: string) => `target${[...listed].indexOf(id)}`;

  const evaluate = (answers: Answers) => {
    const play = newPlay();
    const area = aim?.evaluate(answers);
    const found = area?.found ?? plain;
    const known = found.filter((target) => aim?.knows(target) ?? !knownTarget(target).masked);
    for (const { id } of known) listed.add(id);
    const { mayAim, mayPull, lingers, lingering } = choicesFor(play.ruleset, means);
    const choices: Choices = {
      location: answers.choice<Location | "">("location", ["", ...keysOf(LOCATIONS)], options.location ?? ""),
      nonLethal: answers.ticked("nonLethal", options.nonLethal),
      lingering: answers.choice("lingering", LINGERING, lingering),
      free: answers.ticked("free"),
      laid: area?.laid || undefined,
      attack: answers.adjustments("bonus"),
      damage: answers.adjustments("damageBonus"),
      ticksFor: (id: string) => answers.ticks(groupOf(id)),
    };
    const isMissed = (id: string) =>
      found.some((target) => target.id === id && target.standing?.verdict === "outsideArea");
    const ticked = found.filter(({ id }) => play.find(id) && answers.ticked(groupOf(id), !isMissed(id)));
    // With no one ticked there is no blast, so the card must not turn on who else is hiding there.
    const included = known.length > 0 && !ticked.some((target) => known.includes(target)) ? [] : ticked;
    const attack = declareAttack(play, actor.uuid, means, included, choices);
    const each = AttackOnTarget.all(play, attack);
    const warnings = [...usageWarnings(actor, source, answers.ticked("free")), ...(area?.warnings ?? [])];
    const crowded = included.length > LIMITS.targets;
    const doubtful = warnings.length > 0 || included.some(({ standing }) => standing && !standing.reachable);
    const visibility = visibilityOf(answers, options.visibility);
    const targets = known.map((target) => {
      const on = each[included.indexOf(target)];
      return {
        ...targetView(target, aim?.spares(target)),
        push: on && means.kind === "push" && pushAhead(play, actor, target),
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
      aim: area?.view,
      targets,
      warnings,
    };
    const cast = [...new Set([actor, ...included.map((target) => target.actor)])];
    return {
      view,
      doubtful: doubtful || known.some(({ id }) => isMissed(id)),
      warnings,
      status: crowded
        ? t("Attack.tooManyTargets", { most: LIMITS.targets })
        : targets.every((target) => !target.included) && (area || included.length === 0)
          ? t(area?.laid && targets.length === 0 ? "Area.empty" : "Attack.noTarget")
          : targets.length === 1
            ? targets[0]?.odds
            : "",
      result: crowded ? null : () => postAttack(attack.declared, cast, visibility),
      confirm: t(doubtful ? "Attack.anyway" : "Attack.confirm"),
    };
  };
  const title = `${actor.name}: ${phrase(means.title)}`;
  const post = await askAiming({ title, name: "attack", width: 440, evaluate }, taken, options);
  return post?.();
}
