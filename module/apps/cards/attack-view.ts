import { advanceAttack, applyAttack, applyDamage, chooseCritical, defend } from "../../actions/attack.ts";
import type { AttackCard } from "../../data/cards/attack.ts";
import { isCreature } from "../../data/creature.ts";
import { SCALES } from "../../fight/attack/damage.ts";
import { attackCheck, AttackOnTarget, damageDiceOf } from "../../fight/attack/on-target.ts";
import type { TargetResult } from "../../fight/attack/shape.ts";
import { naturalOf } from "../../fight/dice.ts";
import { redrawMessage } from "../../foundry/chat.ts";
import { notify, t } from "../../foundry/i18n.ts";
import { selectedActors } from "../../foundry/lookup.ts";
import { isOneOf, keysOf } from "../../rules/arithmetic.ts";
import { CRITICAL_CHOICES, DEFENCES } from "../../rules/attack.ts";
import { automaticOutcome, scoreBonus } from "../../rules/checks.ts";
import { diceFormula } from "../../rules/dice.ts";
import { attackOn } from "../../table/attacks.ts";
import { playOf } from "../../table/cards.ts";
import { isHeldBy, offersOn } from "../../table/reactions.ts";
import { areaTags } from "../area-text.ts";
import { resistingTags } from "../resisting-text.ts";
import { questionsView } from "./attack-questions.ts";
import { folded, rememberFold } from "./crowd.ts";
import { defenceForm, keepField, toggleTick } from "./defence-form.ts";
import { phrase, sectionOf, sectionsOf } from "./notes.ts";
import { sightOf, type Sight } from "./sight.ts";
import { breakdownOf } from "./simple-views.ts";
import type { CardView } from "./view.ts";
import { offerWaits } from "./waits.ts";

function verdictOf({ landing, damage, cancelled }: TargetResult): string | null {
  if (!landing) return null;
  if (cancelled && damage === null) return "cancelled";
  if (!landing.hit) return damage === null ? "miss" : "nearMiss";
  return landing.critical ? "critical" : landing.fumble ? "fumble" : "hit";
}

function seesAttacker({ subject }: Sight): boolean {
  return subject?.numbers ?? true;
}

/** The rolls before any target's own modifiers. Among targets, only those that the viewer was told of. */
function sharedRolls(card: AttackCard, sight: Sight) {
  const {
    declared,
    progress: { attack, damage },
  } = card;
  const check = attackCheck(declared);
  const ticked = <Entry extends { enabled: boolean }>(modifiers: Entry[]) => modifiers.filter(({ enabled }) => enabled);
  const open = seesAttacker(sight);
  const loose = declared.aims.length === 0;
  const told = (step: string) => loose || sight.cast.some(({ notes }) => notes.some(({ key }) => key === step));
  return {
    attack: told("Step.attack") &&
      attack &&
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
    damage: told("Step.damage") &&
      damage &&
      declared.damage && {
        total: damage.total,
        breakdown: open && { ...damage, modifiers: ticked(declared.damage.modifiers) },
        scales: loose && !card.undone && keysOf(SCALES),
      },
  };
}

function context(card: AttackCard, sight: Sight) {
  const { readable, subject, cast } = sight;
  const {
    declared: { aims },
    progress,
  } = card;
  const open = !card.undone && !card.lapsed;
  const each = AttackOnTarget.all(playOf(card), attackOn(card));
  const all = aims.flatMap(({ place }, index) => {
    const [on, fate, seen] = [each[index], progress.fates[index], cast[place]];
    if (!seen) return [];
    const told = seen.outcome && fate && { verdict: verdictOf(fate), damage: fate.damage, hurt: fate.damage !== null };
    return {
      ...sectionOf(seen),
      ...told,
      ...(on && open ? questionsView(card, on, index, sight, seen) : null),
      index,
      listed: !seen.masked && (readable || seen.answers || seen.outcome || (subject !== null && sight.played)),
      masked: seen.masked,
      gone: !on && progress.stage !== "done",
    };
  });
  const pending = progress.stage !== "done" && open;
  const mine = (subject ? subject.answers : game.user.isGM) || (sight.played && progress.stage === "defence");
  const asking = all.filter(({ asksDefender, asksAttacker }) => asksDefender || asksAttacker);
  const held = isHeldBy(offersOn(card));
  const targets = all.filter(({ listed }) => listed);
  const crowd = readable && targets.length > 1;
  // An area that holds nobody must look like one that holds only the hidden.
  const empty = readable && card.declared.area?.picked === false && targets.length === 0;
  return {
    stage: progress.stage,
    attacker: subject?.name,
    rolls: readable && (crowd || (aims.length === 0 && (!empty || game.user.isGM))) && sharedRolls(card, sight),
    empty,
    crowd,
    targets: crowd ? folded(card, targets) : targets,
    sections: sectionsOf(sight).filter(({ place }) => !aims.some((aim) => aim.place === place)),
    waitsUnseen:
      readable &&
      (held || asking.length > 0) &&
      asking.every(({ masked }) => masked) &&
      offerWaits(card, sight).length === 0,
    // Shown only if the request that follows the declaration was lost, or a defender it waited for has gone.
    stalled: pending && mine && asking.length === 0 && !held,
    // Once the dice are on the table, only the GM calls an attack off.
    mayCancel:
      pending &&
      (progress.stage === "defence" ? mine : game.user.isGM) &&
      card.record.every(({ parts }) => parts.length === 0),
  };
}

/** The odds are put right in place: a card drawn anew would lose the click that follows the typing. */
function typeDefence(card: AttackCard, field: HTMLElement): void {
  const section = field.closest<HTMLElement>(".target");
  if (!section || !(field instanceof HTMLInputElement || field instanceof HTMLSelectElement)) return;
  const index = Number(section.dataset.target);
  keepField(card, index, field);
  const { options = [] } = context(card, sightOf(card)).targets.find((one) => one.index === index) ?? {};
  section.querySelectorAll(".option").forEach((button, place) => {
    for (const figure of ["chance", "average"] as const)
      button.querySelector(`.${figure}`)?.replaceChildren(String(options[place]?.[figure]));
  });
}

export const attackView: CardView<AttackCard> = {
  template: "attack",
  heading(card, sight) {
    const { title, img, damage, area, resisting } = card.declared;
    const tags = damage && [
      t(`DamageType.${damage.type}`),
      sight.readable && seesAttacker(sight) && diceFormula(damageDiceOf(damage)),
      damage.location && t("Attack.aimedAt", { location: t(`Location.${damage.location}`) }),
      damage.nonLethal && t("Attack.nonLethal"),
    ];
    return {
      title: phrase(title),
      plainTitle: t("Attack.title"),
      img,
      rule: "attack",
      tags: [
        ...(card.declared.reaction && sight.titled ? [t("ActionKind.reaction")] : []),
        ...(tags ?? []).flatMap((tag) => tag || []),
        ...areaTags(area, area?.picked),
        ...resistingTags(card.ruleset, resisting, damage !== null),
      ],
    };
  },
  context,
  typed: typeDefence,
  actions: {
    advance: (card) => advanceAttack({ card }),
    apply: (card, { dataset }) => applyAttack({ card, target: Number(dataset.target) }),
    defend(card, { dataset: { target, stage = "", defence, reaction = "", free } }) {
      const { off, bonus, twice, problem } = defenceForm(card, Number(target));
      if (problem && defence !== "none") return notify("warn", "Attack.badBonus", { problem });
      const choice = { card, target: Number(target), stage, reaction, free: free === "true", off, bonus, twice };
      return isOneOf(DEFENCES, defence) && defend({ ...choice, defence });
    },
    critical: (card, { dataset: { target, choice, gear = "" } }) =>
      isOneOf(CRITICAL_CHOICES, choice) && chooseCritical({ card, target: Number(target), choice, gear }),
    // The click comes before the line opens or closes.
    fold: (card, summary) => rememberFold(card, Number(summary.dataset.index), !summary.closest("details")?.open),
    tick(card, { dataset: { target, modifier = "" } }) {
      toggleTick(card, Number(target), modifier);
      return redrawMessage(card.parent);
    },
    scale(card, { dataset: { scale } }) {
      const actors = selectedActors().filter(isCreature);
      if (actors.length === 0) return notify("warn", "Attack.selectFirst");
      return isOneOf(keysOf(SCALES), scale) && applyDamage({ card, actors, scale });
    },
  },
};
