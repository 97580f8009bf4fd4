import type { Draft } from "../../commit/draft.ts";
import type { Aim, Answer, AttackCard, Declaration, Progress } from "../../data/cards/attack.ts";
import { isCreature } from "../../data/creature.ts";
import { isPhysical } from "../../data/items/models.ts";
import { naturalOf, type Rolled } from "../../dice/rolled.ts";
import { attributeTerm, defenceTerm } from "../../foundry/names.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { resists } from "../../rules/attack-odds.ts";
import { blockThreshold, landing, MANOEUVRES, needsAttackRoll } from "../../rules/attack.ts";
import { checkFormula, checkTotal } from "../../rules/checks.ts";
import { diceFormula, plus } from "../../rules/dice.ts";
import { modifierTotal } from "../../rules/modifiers.ts";
import { afflict, payEffort, type Vitals } from "../../rules/vitals.ts";
import { deliver } from "../delivery.ts";
import { pay, priceOf } from "../price.ts";
import { answersFor, answersItself, automaticAnswer, costOf, effortOf, effortScore, resistanceOf } from "./defences.ts";
import {
  attackCheck,
  attackModifiers,
  blockOf,
  damageDiceOf,
  defenceAttempt,
  guardOf,
  reactionOf,
  threatOf,
  type Duel,
} from "./duel.ts";
import { addWound, deal, multiplied, noteDoubling, noteProtection, passivelyResisted } from "./harm.ts";

/** One duel for each aim; null where the target has been deleted. */
export function duelsOf(
  card: AttackCard,
  { fates }: Progress,
  vitalsOf: (actor: Actor.Implementation) => Vitals,
): (Duel | null)[] {
  const [attacker, { declared }] = [card.actor(), card];
  return declared.aims.map((aim, index) => {
    const [defender, fate] = [card.actor(aim.place), fates[index]];
    if (!isCreature(defender) || !fate) return null;
    return {
      declared,
      aim,
      fate,
      defender,
      attacker: isCreature(attacker) ? attacker : null,
      get vitals() {
        return vitalsOf(defender);
      },
    };
  });
}

export function awaitsCritical({ declared, fate }: Duel): boolean {
  return Boolean(declared.damage && fate.landing?.critical && !fate.critical);
}

/** Takes an attack as far as it can go without someone's choice. `progress` is a copy, which the procedure stores. */
export class Resolution {
  readonly progress: Progress;
  readonly duels: (Duel | null)[];
  readonly #declared: Declaration;

  constructor(
    private readonly card: AttackCard,
    private readonly draft: Draft,
  ) {
    this.#declared = card.declared;
    this.progress = structuredClone(card.vouched.progress);
    this.duels = duelsOf(card, this.progress, (actor) => draft.vitals(actor));
    draft.victor = card.actor();
  }

  get #live(): Duel[] {
    return this.duels.filter((duel) => duel !== null);
  }

  async advance(): Promise<void> {
    const { progress } = this;
    if (progress.stage === "defence" && this.#settle("first")) {
      await this.#rollAttack();
      progress.stage = "decision";
    }
    if (progress.stage === "decision" && !this.#live.some(awaitsCritical) && this.#settle("second")) {
      await this.#rollDamage();
      progress.stage = "done";
      const atOnce = game.settings.get(SYSTEM_ID, "autoApply");
      for (const duel of this.#live) if (atOnce || duel.fate.damage === null) await this.apply(duel);
    }
  }

  /** Once nobody is left to ask, those who answer by themselves do. Until then the GM may answer for them. */
  #settle(step: "first" | "second"): boolean {
    const open = this.#live
      .map((duel) => ({ duel, answers: answersFor(duel, this.progress) }))
      .filter(({ answers }) => answers.length > 0);
    if (!open.every(({ duel, answers }) => answersItself(duel, answers))) return false;
    for (const { duel, answers } of open) {
      const answer = (duel.fate[step] = automaticAnswer(duel, answers, this.progress));
      if (answer.defence === "none" && answers.some((option) => !option.reaction && !costOf(duel, option).affordable))
        this.draft.note(duel.defender, { key: "Step.unpaid", rule: "effort", secret: duel.aim.place });
    }
    return true;
  }

  #payFor(duel: Duel, answer: Answer): void {
    const effort = effortOf(answer);
    const power = reactionOf(duel, answer);
    if (effort) this.draft.update(duel.defender, (vitals) => payEffort(vitals, effort, effortScore(duel, effort)));
    if (!power) return;
    if (!answer.waived) pay(this.draft, duel.defender, priceOf(power, answer.free));
    this.draft.note(duel.defender, { key: "Step.reaction", data: { name: power.parent.name }, rule: "attack" });
  }

  #attackTotal(aim: Aim): number {
    return checkTotal(attackCheck(this.#declared, aim), this.progress.attack ? naturalOf(this.progress.attack) : 0);
  }

  async #rollAttack(): Promise<void> {
    const { check, price, aims } = this.#declared;
    const attacker = this.card.actor();
    if (price && isCreature(attacker)) pay(this.draft, attacker, price);
    const needed =
      aims.length === 0 ||
      this.#live.some((duel) => duel.fate.first && needsAttackRoll(guardOf(duel, duel.fate.first)));
    if (check && needed) this.progress.attack = await this.draft.roll(checkFormula(attackCheck(this.#declared)));
    for (const duel of this.#live) if (duel.fate.first) await this.#defend(duel, duel.fate.first);
  }

  async #defend(duel: Duel, answer: Answer): Promise<void> {
    const {
      draft,
      progress: { attack: rolled },
    } = this;
    const { declared, defender, aim } = duel;
    const [attack, guard] = [attackCheck(declared, aim), guardOf(duel, answer)];
    if (rolled && declared.check && needsAttackRoll(guard)) {
      const terms = { attribute: attributeTerm(declared.check.attribute) };
      const roll = { ...rolled, formula: checkFormula(attack) };
      draft.note(defender, {
        key: "Step.attack",
        terms,
        value: this.#attackTotal(aim),
        roll,
        modifiers: attackModifiers(declared, aim),
        by: 0,
      });
    }
    // Resisting is paid for, and rolled, at the second step.
    if (answer.defence !== "resist") this.#payFor(duel, answer);

    const roll = guard.kind === "contest" ? await draft.roll(checkFormula(guard.check)) : null;
    const key = defenceTerm(answer.defence);
    if (roll) draft.note(defender, { key, value: roll.total, roll, modifiers: defenceAttempt(duel, answer).modifiers });
    else if (answer.defence === "none" && !answer.reaction) draft.note(defender, { key });
    else if (guard.kind === "block" && guard.aimed) {
      draft.note(defender, {
        key: "Step.threshold",
        value: blockThreshold(attack, guard.dodge),
        rule: "aim",
        secret: aim.place,
      });
    }
    duel.fate.landing = landing(attack, rolled ? naturalOf(rolled) : 0, guard, roll ? naturalOf(roll) : 0);
  }

  async #resist(duel: Duel): Promise<boolean> {
    const answer = duel.fate.second;
    if (!answer) return false;
    const resistance = resistanceOf(duel, answer);
    this.#payFor(duel, answer);
    if (typeof resistance === "boolean") return resistance;
    const roll = await this.draft.roll(checkFormula(resistance));
    const resisted = resists(resistance, naturalOf(roll), this.#attackTotal(duel.aim));
    const { modifiers } = defenceAttempt(duel, answer);
    this.draft.note(duel.defender, {
      key: resisted ? "Step.resistWon" : "Step.resistLost",
      value: roll.total,
      roll,
      modifiers,
    });
    return resisted;
  }

  async #rollDamage(): Promise<void> {
    const { damage, aims } = this.#declared;
    const struck = this.#live.filter(({ fate, aim }) => fate.landing?.hit || aim.nearMiss);
    const resisted = new Set<Duel>();
    for (const duel of struck) if (await this.#resist(duel)) resisted.add(duel);
    if (!damage || (aims.length > 0 && struck.length === 0)) return;
    const rolled = (this.progress.damage = await this.draft.roll(damageDiceOf(damage)));
    for (const duel of struck) duel.fate.damage = await this.#reduce(duel, rolled, resisted.has(duel));
  }

  /** Notes the order of damage for one target, and gives what is left. */
  async #reduce(duel: Duel, rolled: Rolled, resisted: boolean): Promise<number | null> {
    const { draft } = this;
    const {
      declared: { damage },
      defender,
      aim,
      fate: { first, second, landing: landed, critical },
    } = duel;
    const threat = first && threatOf(duel, first, second);
    if (!damage || !landed || !threat) return null;

    const bonus = modifierTotal(aim.damageModifiers);
    const roll = { ...rolled, formula: diceFormula(plus(damageDiceOf(damage), bonus)), total: rolled.total + bonus };
    const modifiers = [...damage.modifiers, ...aim.damageModifiers];
    draft.note(defender, {
      key: "Step.damage",
      terms: { type: `DamageType.${damage.type}` },
      value: roll.total,
      roll,
      modifiers,
      by: 0,
    });
    const blow = {
      ...threat.blow,
      critical: critical === "double",
      fumble: landed.fumble,
      resisted,
      share: landed.hit ? null : threat.nearMiss,
    };
    noteDoubling(draft, defender, blow);

    const block = threat.block && (await draft.roll(threat.block));
    if (block)
      draft.note(defender, {
        key: "Defence.block",
        value: -block.total,
        roll: block,
        modifiers: blockOf(duel, first).modifiers,
      });
    noteProtection(draft, defender, threat.protection);
    const blocked = (block?.total ?? 0) + threat.protection;
    return passivelyResisted(draft, defender, multiplied(draft, defender, { ...blow, rolled: roll.total, blocked }));
  }

  /** Deals a target its damage, and whatever else a hit does. */
  async apply({ declared: { damage, manoeuvre, delivery }, attacker, defender, fate }: Duel): Promise<void> {
    const { draft } = this;
    fate.dealt = true;
    if (damage && fate.damage !== null)
      await deal(draft, defender, damage, fate.damage, Boolean(fate.landing?.critical));
    if (!fate.landing?.hit || (damage && fate.damage === null)) return;

    const gear = defender.items.get(fate.gear)?.system;
    if (isPhysical(gear) && !gear.broken)
      draft.change(defender, { kind: "broken", item: fate.gear, name: gear.parent.name, from: false, to: true });
    if (fate.critical === "arm" || fate.critical === "leg")
      addWound(draft, defender, { kind: "broken", location: fate.critical });
    if (manoeuvre === "push") draft.note(defender, { key: "Step.pushed", rule: "attack" });
    const hold = manoeuvre && MANOEUVRES[manoeuvre];
    if (hold)
      draft.update(defender, (vitals) =>
        afflict(vitals, hold, hold === "grappled" && attacker ? { source: attacker.uuid } : {}),
      );
    if (delivery) deliver(draft, defender, delivery);
  }
}
