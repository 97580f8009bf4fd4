import type { Threat } from "../../rules/attack-odds.ts";
import type { Defence, Guard, ReactionBenefit } from "../../rules/attack.ts";
import { modifierOf } from "../../rules/attributes.ts";
import { checkTotal, type Check } from "../../rules/checks.ts";
import { ladderDice } from "../../rules/damage-dice.ts";
import { againstBlow } from "../../rules/damage.ts";
import { diceOf, flat, plus, type Dice } from "../../rules/dice.ts";
import { isTwice, modifierTotal, twiceOf, type Modifier } from "../../rules/modifiers.ts";
import { resistOutcome } from "../../rules/resisting.ts";
import type { Ruleset } from "../../rules/rulesets.ts";
import { stateOf } from "../blow.ts";
import { attemptOf, checkOf, dodgeAttempt, itemModifier, sizeModifier, type Attempt } from "../checks.ts";
import { naturalOf } from "../dice.ts";
import { wornOf, type Fighter } from "../fighter.ts";
import type { Means } from "../means.ts";
import type { Play } from "../play.ts";
import { scoreOf } from "../stats.ts";
import type { Answer, Attack, Damage, Declaration, DeclaredTarget, TargetResult } from "./shape.ts";

export function attackModifiers({ check }: Declaration, target?: DeclaredTarget): Modifier[] {
  return [...(check?.modifiers ?? []), ...(target?.modifiers ?? [])];
}

export function attackCheck(declared: Declaration, target?: DeclaredTarget): Check {
  const { mode = "score", score = 0, modifiers = [] } = declared.check ?? {};
  return {
    mode,
    score,
    bonus: modifierTotal(modifiers) + modifierTotal(target?.modifiers ?? []),
    twice: twiceOf(modifiers),
  };
}

/** A formula is slow to read, and one attack asks for its dice several times. */
const readDice = new WeakMap<Damage, Dice>();

export function damageDiceOf(damage: Damage, target?: DeclaredTarget): Dice {
  let dice = readDice.get(damage);
  if (!dice) readDice.set(damage, (dice = diceOf(damage.formula) ?? flat(0)));
  return plus(dice, modifierTotal(damage.modifiers) + modifierTotal(target?.damageModifiers ?? []));
}

/** What scales a blow on a fighter. Without damage effects, only its nature does. */
export function blowOn({ switches }: Ruleset, { type, location }: Damage, { stats, vitals }: Fighter): Threat["blow"] {
  const { nature } = stats;
  const against = againstBlow(nature, type);
  if (!switches.damageEffects) return against;
  const { fuel, wet } = stateOf(vitals);
  return Object.assign(against, { type, location: (!nature.noVitals && location) || null, fuel, wet });
}

export function passiveModifier(ruleset: Ruleset, { stats }: Fighter): number {
  return ruleset.switches.passiveResistance ? modifierOf(scoreOf(ruleset, stats, "constitution")) : 0;
}

/** The defender's modifiers as they left them. One that the answer holds stands for the one that they have now. */
function tuned(modifiers: Modifier[], { off, extra = [] }: Answer): Modifier[] {
  if (off.length + extra.length === 0) return modifiers;
  const others = modifiers.filter((entry) => extra.every(({ id }) => id !== entry.id));
  return [...others.map((entry) => (off.includes(entry.id) ? { ...entry, enabled: false } : entry)), ...extra];
}

const NO_DODGE: Check = { mode: "score", score: 0 };

/** An attack as it concerns one target. The odds on the card and the dice that follow are both worked out from it. */
export class AttackOnTarget {
  private constructor(
    readonly play: Play,
    readonly attack: Attack,
    /** The defender's. */
    readonly id: string,
    readonly target: DeclaredTarget,
    readonly result: TargetResult,
  ) {}

  /** One for each declared target; null where that is no longer there. */
  static all(play: Play, attack: Attack): (AttackOnTarget | null)[] {
    return attack.declared.aims.map((target, index) => {
      const id = attack.cast[target.place] ?? "";
      const result = attack.progress.fates[index];
      return result && play.find(id) ? new AttackOnTarget(play, attack, id, target, result) : null;
    });
  }

  get attacker(): Fighter | null {
    return this.play.find(this.attack.cast[0] ?? "");
  }

  get defender(): Fighter {
    return this.play.fighter(this.id);
  }

  get check(): Check {
    return attackCheck(this.attack.declared, this.target);
  }

  get attackTotal(): number {
    const { attack: rolled } = this.attack.progress;
    return checkTotal(this.check, rolled ? naturalOf(rolled) : 0);
  }

  /** Hit, or near enough to a blast that missed. */
  get struck(): boolean {
    return Boolean(this.result.landing?.hit || this.target.nearMiss);
  }

  /** What resisting it would do; null where it cannot be resisted. */
  get resistOutcome(): "halves" | "cancels" | null {
    const { resisting, damage } = this.attack.declared;
    return resistOutcome(this.play.ruleset.switches, resisting, damage !== null);
  }

  get awaitsCritical(): boolean {
    return Boolean(this.attack.declared.damage && this.result.landing?.critical && !this.result.critical);
  }

  reaction(answer: Answer | null): Means | undefined {
    return answer?.reaction ? this.defender.means.find(({ id }) => id === answer.reaction) : undefined;
  }

  /** The amount that an answer's reaction gives of a benefit; null if it gives another, or there is none. */
  #gives(benefit: ReactionBenefit, answer: Answer | null): number | null {
    const reaction = this.reaction(answer)?.reaction;
    return reaction?.benefit === benefit ? reaction.amount : null;
  }

  /** The same for an ally's help. */
  #aided(benefit: ReactionBenefit): number | null {
    const { aid } = this.result;
    return aid?.benefit === benefit ? aid.amount : null;
  }

  /** It has stepped into the blow for an ally. */
  get guards(): boolean {
    return this.result.aid?.benefit === "guard";
  }

  get dodgeable(): boolean {
    return !this.attack.declared.resisting?.undodgeable && !this.guards;
  }

  /** The defender's check to dodge, resist or stand firm. */
  attempt(answer: Answer, defence: Defence = answer.defence): Attempt {
    const { play, attacker, defender } = this;
    const power = this.reaction(answer);
    const boost = power ? itemModifier("reaction", power, this.#gives("bonus", answer) ?? 0) : [];
    const { aid } = this.result;
    if (aid && defence === "dodge") boost.push(...itemModifier("aid", aid, this.#aided("bonus") ?? 0));
    const attempt =
      defence === "dodge"
        ? dodgeAttempt(play, defender, attacker, boost)
        : defence === "brace"
          ? attemptOf(play, defender, "strength", sizeModifier(play.ruleset, "larger", defender, attacker))
          : attemptOf(play, defender, this.attack.declared.resisting?.attribute || "constitution", boost);
    const untouched = answer.off.length === 0 && !answer.extra?.length;
    return untouched ? attempt : { ...attempt, modifiers: tuned(attempt.modifiers, answer) };
  }

  block(answer: Answer): { dice: Dice; modifiers: Modifier[] } {
    const { play, attacker, defender } = this;
    const given = sizeModifier(play.ruleset, "smaller", defender, attacker);
    for (const thing of wornOf(defender.stock))
      if (thing.blockBonus !== 0) given.push(...itemModifier(`shield${thing.id}`, thing, thing.blockBonus));
    // A block is no check, so it is never rolled twice.
    const modifiers = tuned(given, answer).filter((entry) => !isTwice(entry));
    const dice = ladderDice("unarmed", scoreOf(play.ruleset, defender.stats, "constitution"));
    return { dice: plus(dice, modifierTotal(modifiers)), modifiers };
  }

  guard(answer: Answer): Guard {
    if (answer.defence === "block") {
      const aimed = Boolean(this.attack.declared.damage?.location);
      // Only an aimed blow has a dodge to beat, and what is given to a block goes to its dice.
      const dodge = aimed ? checkOf(this.attempt({ ...answer, extra: [] }, "dodge")) : NO_DODGE;
      return { kind: "block", aimed, dodge };
    }
    if (answer.defence !== "dodge" && answer.defence !== "brace") return { kind: "open" };
    const sure = this.#gives("success", answer) ?? (answer.defence === "dodge" ? this.#aided("success") : null);
    if (sure !== null) return { kind: "evaded" };
    return { kind: "contest", check: checkOf(this.attempt(answer)) };
  }

  /** The defender's check to resist; true where a reaction makes it sure, false where they do not try. */
  resistance(answer: Answer | null): Check | boolean {
    if (answer?.defence !== "resist") return false;
    return this.#gives("success", answer) !== null || checkOf(this.attempt(answer));
  }

  /** The blow as it stands after the defender's answers; null where there is none, or a reaction takes it all. */
  threat(first: Answer, second: Answer | null): Threat | null {
    const { play, defender, target } = this;
    const { damage } = this.attack.declared;
    if (!damage || (this.#gives("negate", first) ?? this.#gives("negate", second) ?? this.#aided("negate")) !== null)
      return null;
    const wards =
      (this.#gives("protection", first) ?? 0) +
      (this.#gives("protection", second) ?? 0) +
      (this.#aided("protection") ?? 0);
    return {
      damage: damageDiceOf(damage, target),
      blow: blowOn(play.ruleset, damage, defender),
      block: first.defence === "block" ? this.block(first).dice : null,
      protection: defender.stats.armour + wards,
      passive: passiveModifier(play.ruleset, defender),
      nearMiss: target.nearMiss || null,
    };
  }
}
