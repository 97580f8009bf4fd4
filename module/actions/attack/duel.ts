import type { Aim, Answer, Damage, Declaration, Fate } from "../../data/cards/attack.ts";
import { creature } from "../../data/creature.ts";
import { GearModel, itemsOf, PowerModel } from "../../data/items/models.ts";
import { ruleset, switches } from "../../foundry/settings.ts";
import type { Threat } from "../../rules/attack-odds.ts";
import type { Defence, Guard, ReactionBenefit } from "../../rules/attack.ts";
import { modifierOf } from "../../rules/attributes.ts";
import type { Check } from "../../rules/checks.ts";
import { ladderDice } from "../../rules/damage-dice.ts";
import { diceOf, flat, plus, type Dice } from "../../rules/dice.ts";
import { modifier, modifierTotal, withTicks, type Modifier } from "../../rules/modifiers.ts";
import type { Vitals } from "../../rules/vitals.ts";
import { attemptOf, checkOf, itemModifier, sizeModifier, type Attempt } from "../checks.ts";

/** An attack as it concerns one target. The odds on the card and the dice that follow are both worked out from it. */
export interface Duel {
  declared: Declaration;
  /** Null once deleted. */
  attacker: Actor.Implementation | null;
  defender: Actor.Implementation;
  vitals: Vitals;
  aim: Aim;
  fate: Fate;
}

export function attackModifiers({ check }: Declaration, aim?: Aim): Modifier[] {
  return [...(check?.modifiers ?? []), ...(aim?.modifiers ?? [])];
}

export function attackCheck(declared: Declaration, aim?: Aim): Check {
  const { mode = "score", score = 0 } = declared.check ?? {};
  return { mode, score, bonus: modifierTotal(attackModifiers(declared, aim)) };
}

export function reactionOf({ defender }: Pick<Duel, "defender">, answer: Answer | null): PowerModel | null {
  const model = defender.items.get(answer?.reaction ?? "")?.system;
  return model instanceof PowerModel ? model : null;
}

/** The reaction power used with an answer, if it gives this benefit. */
export function giving(benefit: ReactionBenefit, duel: Duel, answer: Answer | null): PowerModel | null {
  const power = reactionOf(duel, answer);
  return power?.reaction.benefit === benefit ? power : null;
}

function unticked(modifiers: Modifier[], { off }: Answer): Modifier[] {
  return withTicks(modifiers, Object.fromEntries(off.map((id) => [id, false])));
}

/** The defender's check to dodge, resist or stand firm. */
export function defenceAttempt(duel: Duel, answer: Answer, defence: Defence = answer.defence): Attempt {
  const { attacker, defender } = duel;
  const boost = giving("bonus", duel, answer);
  const reaction = boost ? itemModifier("reaction", boost.parent, boost.reaction.amount) : [];
  const dodging = [
    ...sizeModifier("smaller", defender, attacker),
    ...modifier("dodgeEffects", creature(defender).bonuses.dodge, "attack"),
  ];
  const attempt =
    defence === "dodge"
      ? attemptOf(defender, ruleset().roles.dodge, [...dodging, ...reaction])
      : defence === "brace"
        ? attemptOf(defender, "strength", sizeModifier("larger", defender, attacker))
        : attemptOf(defender, "constitution", reaction);
  return { ...attempt, modifiers: unticked(attempt.modifiers, answer) };
}

export function blockOf({ attacker, defender }: Duel, answer: Answer): { dice: Dice; modifiers: Modifier[] } {
  const shields = itemsOf(defender, GearModel)
    .filter(({ inUse }) => inUse)
    .flatMap(({ parent, blockBonus }) => itemModifier(`shield${parent.id}`, parent, blockBonus));
  const modifiers = unticked([...sizeModifier("smaller", defender, attacker), ...shields], answer);
  return {
    dice: plus(ladderDice("unarmed", creature(defender).score("constitution")), modifierTotal(modifiers)),
    modifiers,
  };
}

export function guardOf(duel: Duel, answer: Answer): Guard {
  if (answer.defence === "block") {
    const dodge = checkOf(defenceAttempt(duel, answer, "dodge"));
    return { kind: "block", aimed: Boolean(duel.declared.damage?.location), dodge };
  }
  if (answer.defence !== "dodge" && answer.defence !== "brace") return { kind: "open" };
  return giving("success", duel, answer)
    ? { kind: "evaded" }
    : { kind: "contest", check: checkOf(defenceAttempt(duel, answer)) };
}

/** What scales a blow on a creature. Without damage effects, its type is only a label. */
export function blowOn({ type, location }: Damage, { conditions }: Vitals): Threat["blow"] {
  if (!switches().damageEffects) return {};
  return {
    type,
    location: location || null,
    fuel: Boolean(conditions.fuel),
    wet: Boolean(conditions.wet ?? conditions.cold),
  };
}

export function passiveModifier(actor: Actor.Implementation): number {
  return switches().passiveResistance ? modifierOf(creature(actor).score("constitution")) : 0;
}

export function damageDiceOf({ formula, modifiers }: Damage): Dice {
  return plus(diceOf(formula) ?? flat(0), modifierTotal(modifiers));
}

/** The blow as it stands after the defender's answers; null where there is none, or a reaction takes it all. */
export function threatOf(duel: Duel, first: Answer, second: Answer | null): Threat | null {
  const {
    declared: { damage },
    defender,
    vitals,
    aim,
  } = duel;
  const answers = [first, second];
  if (!damage || answers.some((answer) => giving("negate", duel, answer))) return null;
  const wards = answers.map((answer) => giving("protection", duel, answer)?.reaction.amount ?? 0);
  return {
    damage: plus(damageDiceOf(damage), modifierTotal(aim.damageModifiers)),
    blow: blowOn(damage, vitals),
    block: first.defence === "block" ? blockOf(duel, first).dice : null,
    protection: wards.reduce((total, ward) => total + ward, creature(defender).armour),
    passive: passiveModifier(defender),
    nearMiss: aim.nearMiss || null,
  };
}
