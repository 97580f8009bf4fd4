import type { AttackCard } from "../../data/cards/attack.ts";
import {
  answersFor,
  answersItself,
  costOf,
  defenceModifiers,
  oddsOf,
  withExtra,
  type Cost,
} from "../../fight/attack/answers.ts";
import type { AttackOnTarget } from "../../fight/attack/on-target.ts";
import { breakables } from "../../fight/attack/resolve.ts";
import type { Answer } from "../../fight/attack/shape.ts";
import { givenByHand } from "../../fight/checks.ts";
import { attributeKey, defenceKey } from "../../fight/notes.ts";
import { formatChance, formatNumber, t } from "../../foundry/i18n.ts";
import { CRITICAL_CHOICES } from "../../rules/attack.ts";
import { shownAttribute } from "../../rules/rulesets.ts";
import { defenceForm } from "./defence-form.ts";
import type { Seen, Sight } from "./sight.ts";

function priceText({ energy, mana, freeUses }: Cost): string {
  const paid = Object.entries({ energy, mana }).filter(([, amount]) => amount > 0);
  const parts = paid.map(([pool, amount]) => t("Use.cost", { amount, pool: t(`Pool.${pool}`) }));
  return [...(freeUses > 0 ? [t("Attack.freeUse", { left: freeUses })] : []), ...parts].join(" + ");
}

/** With the attribute that resists, where the attack names one. */
function defenceName({ play: { ruleset }, attack }: AttackOnTarget, { defence }: Answer): string {
  const name = t(defenceKey(ruleset, defence));
  const attribute = defence === "resist" && attack.declared.resisting?.attribute;
  return attribute ? `${name} (${t(attributeKey(ruleset, shownAttribute(ruleset, attribute)))})` : name;
}

function optionView(card: AttackCard, on: AttackOnTarget, answer: Answer, showOdds: boolean) {
  const cost = costOf(on, answer);
  const odds = showOdds ? oddsOf(on, answer) : null;
  const second = card.progress.stage === "decision";
  const defence = second && answer.defence === "none" ? t("Attack.takeIt") : defenceName(on, answer);
  const resisted = on.resistOutcome === "cancels" ? "Resisting.chance" : "Attack.chanceHalved";
  const power = on.reaction(answer)?.name;
  const chance = odds && (!second || answer.defence === "resist") && formatChance(second ? 1 - odds.hit : odds.hit);
  const damage = odds && card.declared.damage && formatNumber(Math.round(odds.damage * 10) / 10);
  return {
    ...answer,
    name: power && answer.defence === "none" ? power : [defence, power].filter(Boolean).join(" + "),
    price: [priceText(cost), answer.free && t("Counter.motivated")].filter(Boolean).join(" + "),
    unpaid: !cost.affordable && t(game.user.isGM ? "Attack.waive" : "Attack.cannotPay"),
    chance: chance && t(second ? resisted : "Attack.chanceHit", { chance }),
    average: damage && t("Attack.average", { damage }),
    figures: [chance, damage].filter(Boolean).join(" · "),
  };
}

function criticalChoices({ defender }: AttackOnTarget) {
  const choices = [
    ...CRITICAL_CHOICES.flatMap((choice) => (choice === "gear" ? [] : { choice, gear: "", name: "" })),
    ...breakables(defender).map(({ id, name }) => ({ choice: "gear", gear: id, name })),
  ];
  return choices.map(({ choice, gear, name }) => ({ choice, gear, name: t(`Attack.critical.${choice}`, { name }) }));
}

/** What the card asks about one target, and whether this viewer may answer. */
export function questionsView(
  card: AttackCard,
  on: AttackOnTarget,
  target: number,
  { readable, subject }: Sight,
  seen: Seen,
) {
  const { progress } = card;
  const form = defenceForm(card, target);
  const extra = givenByHand({ situational: form.bonus, twice: form.twice });
  const answers = answersFor(on, form.off).map((answer) => withExtra(answer, extra));
  const mine = seen.answers;
  const showOdds = readable && Boolean(subject?.odds);
  const critical = on.awaitsCritical;
  return {
    asksDefender: answers.length > 0 && !answersItself(on, answers),
    options: mine ? answers.map((answer) => optionView(card, on, answer, showOdds)) : [],
    modifiers: mine ? defenceModifiers(on, answers) : [],
    form: mine && answers.some(({ defence }) => defence !== "none") && form,
    asksAttacker: critical,
    waits: seen.outcome,
    critical: critical && seen.strikable && { choices: criticalChoices(on) },
    mayApply: progress.stage === "done" && !on.result.dealt && mine,
  };
}
