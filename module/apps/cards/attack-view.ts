import { advanceAttack, applyAttack, applyDamage, chooseCritical, defend } from "../../actions/attack.ts";
import type { AttackCard } from "../../data/cards/attack.ts";
import { SCALES } from "../../fight/attack/damage.ts";
import { attackCheck, AttackOnTarget, damageDiceOf } from "../../fight/attack/on-target.ts";
import type { TargetResult } from "../../fight/attack/shape.ts";
import { naturalOf } from "../../fight/dice.ts";
import { redrawMessage } from "../../foundry/chat.ts";
import { notify, t } from "../../foundry/i18n.ts";
import { owns, selectedActors } from "../../foundry/lookup.ts";
import { mayRead } from "../../foundry/visibility.ts";
import { isOneOf, keysOf } from "../../rules/arithmetic.ts";
import { CRITICAL_CHOICES, DEFENCES } from "../../rules/attack.ts";
import { automaticOutcome, scoreBonus } from "../../rules/checks.ts";
import { diceFormula } from "../../rules/dice.ts";
import { attackOn } from "../../table/attacks.ts";
import { livePlay } from "../../table/fighter.ts";
import { faceOf, isMasked, maySeeNumbers } from "../secrets.ts";
import { questionsView, toggleTick, untickedOn } from "./attack-questions.ts";
import { phrase, sectionOf } from "./notes.ts";
import { breakdownOf } from "./simple-views.ts";
import type { CardView } from "./view.ts";

function verdictOf({ landing, damage }: TargetResult): string | null {
  if (!landing) return null;
  if (!landing.hit) return damage === null ? "miss" : "nearMiss";
  return landing.critical ? "critical" : landing.fumble ? "fumble" : "hit";
}

function seesAttacker({ cast: [attacker], declared }: AttackCard): boolean {
  return !declared.check || (attacker !== undefined && maySeeNumbers(attacker));
}

/** The rolls of an attack that has no target. */
function looseRolls(card: AttackCard) {
  const {
    declared,
    progress: { attack, damage },
  } = card;
  const check = attackCheck(declared);
  const ticked = <Entry extends { enabled: boolean }>(modifiers: Entry[]) => modifiers.filter(({ enabled }) => enabled);
  const open = seesAttacker(card);
  return {
    attack: attack &&
      declared.check && {
        total: attack.total,
        outcome: automaticOutcome(check, naturalOf(attack)),
        breakdown:
          open &&
          breakdownOf({
            ...attack,
            attribute: declared.check.attribute,
            base: scoreBonus(check),
            modifiers: ticked(declared.check.modifiers),
          }),
      },
    damage: damage &&
      declared.damage && {
        total: damage.total,
        breakdown: open && { ...damage, modifiers: ticked(declared.damage.modifiers) },
        scales: !card.undone && keysOf(SCALES),
      },
  };
}

function context(card: AttackCard, readable: boolean) {
  const {
    declared: { aims },
    progress,
    undone,
  } = card;
  const each = AttackOnTarget.all(livePlay(), attackOn(card));
  const all = aims.map(({ place }, index) => {
    const [on, fate] = [each[index], progress.fates[index]];
    const questions = on && !undone ? questionsView(card, on, index, readable) : null;
    const told = readable &&
      fate && { ...sectionOf(card, place), verdict: verdictOf(fate), damage: fate.damage, hurt: fate.damage !== null };
    const member = card.cast[place];
    return {
      ...faceOf(member),
      ...told,
      ...questions,
      index,
      masked: member && isMasked(member),
      gone: !on && progress.stage !== "done",
    };
  });
  const pending = progress.stage !== "done" && !undone;
  const mine = owns(game.user, card.actor());
  const others = card.cast.map((_, place) => place).filter((place) => !aims.some((aim) => aim.place === place));
  return {
    stage: progress.stage,
    attacker: faceOf(card.cast[0]).name,
    loose: readable && aims.length === 0 && looseRolls(card),
    targets: all.filter(({ masked }) => !masked),
    sections: readable ? others.map((place) => sectionOf(card, place)) : [],
    // Shown only if the request that follows the declaration was lost, or a defender it waited for has gone.
    stalled: pending && mine && !all.some(({ asksDefender, asksAttacker }) => asksDefender || asksAttacker),
    // Once the dice are on the table, only the GM calls an attack off.
    mayCancel:
      pending &&
      (progress.stage === "defence" ? mine : game.user.isGM) &&
      card.record.every(({ parts }) => parts.length === 0),
  };
}

export const attackView: CardView<AttackCard> = {
  template: "attack",
  heading(card) {
    const { title, img, damage } = card.declared;
    const masked = card.cast[0] !== undefined && card.declared.check !== null && isMasked(card.cast[0]);
    const tags = damage && [
      t(`DamageType.${damage.type}`),
      mayRead(card.parent) && seesAttacker(card) && diceFormula(damageDiceOf(damage)),
      damage.location && t("Attack.aimedAt", { location: t(`Location.${damage.location}`) }),
      damage.nonLethal && t("Attack.nonLethal"),
    ];
    return {
      title: masked ? t("Attack.title") : phrase(title),
      img,
      rule: "attack",
      tags: tags?.flatMap((tag) => tag || []),
    };
  },
  context,
  actions: {
    advance: (card) => advanceAttack({ card }),
    apply: (card, { dataset }) => applyAttack({ card, target: Number(dataset.target) }),
    defend(card, { dataset: { target, stage = "", defence, reaction = "", free } }) {
      const index = Number(target);
      return (
        isOneOf(DEFENCES, defence) &&
        defend({ card, target: index, stage, defence, reaction, free: free === "true", off: untickedOn(card, index) })
      );
    },
    critical: (card, { dataset: { target, choice, gear = "" } }) =>
      isOneOf(CRITICAL_CHOICES, choice) && chooseCritical({ card, target: Number(target), choice, gear }),
    tick(card, { dataset: { target, modifier = "" } }) {
      toggleTick(card, Number(target), modifier);
      return redrawMessage(card.parent);
    },
    scale(card, { dataset: { scale } }) {
      const actors = selectedActors();
      if (actors.length === 0) return notify("warn", "Attack.selectFirst");
      return isOneOf(keysOf(SCALES), scale) && applyDamage({ card, actors, scale });
    },
  },
};
