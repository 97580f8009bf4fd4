import type { AttackCard } from "../../data/cards/attack.ts";
import { answersFor, answersItself, costOf, defenceModifiers, oddsOf, type Cost } from "../../fight/attack/answers.ts";
import type { AttackOnTarget } from "../../fight/attack/on-target.ts";
import { breakables } from "../../fight/attack/resolve.ts";
import type { Answer } from "../../fight/attack/shape.ts";
import { defenceKey } from "../../fight/notes.ts";
import { formatChance, t } from "../../foundry/i18n.ts";
import type { Seen, Sight } from "./sight.ts";

/** The modifiers that this viewer has unticked on cards not answered yet, by card and target. */
const unticked = new Map<string, string[]>();

export function untickedOn(card: AttackCard, target: number): string[] {
  return unticked.get(`${card.parent.id} ${target}`) ?? [];
}

export function toggleTick(card: AttackCard, target: number, id: string): void {
  const off = untickedOn(card, target);
  unticked.set(`${card.parent.id} ${target}`, off.includes(id) ? off.filter((other) => other !== id) : [...off, id]);
}

function priceText({ energy, mana, freeUses }: Cost): string {
  const paid = Object.entries({ energy, mana }).filter(([, amount]) => amount > 0);
  const parts = paid.map(([pool, amount]) => t("Use.cost", { amount, pool: t(`Pool.${pool}`) }));
  return [...(freeUses > 0 ? [t("Attack.freeUse", { left: freeUses })] : []), ...parts].join(" + ");
}

function optionView(card: AttackCard, on: AttackOnTarget, answer: Answer, showOdds: boolean) {
  const cost = costOf(on, answer);
  const odds = showOdds ? oddsOf(on, answer) : null;
  const second = card.progress.stage === "decision";
  const defence =
    second && answer.defence === "none" ? t("Attack.takeIt") : t(defenceKey(on.play.ruleset, answer.defence));
  const power = on.reaction(answer)?.name;
  return {
    ...answer,
    name: power && answer.defence === "none" ? power : [defence, power].filter(Boolean).join(" + "),
    price: [priceText(cost), answer.free && t("Counter.motivated")].filter(Boolean).join(" + "),
    unpaid: !cost.affordable && t(game.user.isGM ? "Attack.waive" : "Attack.cannotPay"),
    chance:
      odds &&
      (!second || answer.defence === "resist") &&
      t(second ? "Attack.chanceHalved" : "Attack.chanceHit", {
        chance: formatChance(second ? 1 - odds.hit : odds.hit),
      }),
    average: odds && card.declared.damage && t("Attack.average", { damage: Math.round(odds.damage * 10) / 10 }),
  };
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
  const answers = answersFor(on, untickedOn(card, target));
  const mine = seen.answers;
  const showOdds = readable && Boolean(subject?.odds);
  const critical = on.awaitsCritical;
  const gear = breakables(on.defender);
  return {
    asksDefender: answers.length > 0 && !answersItself(on, answers),
    options: mine ? answers.map((answer) => optionView(card, on, answer, showOdds)) : [],
    modifiers: mine ? defenceModifiers(on, answers) : [],
    asksAttacker: critical,
    waits: seen.outcome,
    critical: critical && seen.strikable && { gear },
    mayApply: progress.stage === "done" && !on.result.dealt && mine,
  };
}
