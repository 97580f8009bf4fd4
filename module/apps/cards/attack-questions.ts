import { answersFor, answersItself, costOf, defenceModifiers, oddsOf } from "../../actions/attack/defences.ts";
import { reactionOf, type Duel } from "../../actions/attack/duel.ts";
import { awaitsCritical } from "../../actions/attack/resolution.ts";
import type { Answer, AttackCard } from "../../data/cards/attack.ts";
import { isBelonging } from "../../data/items/models.ts";
import { formatChance, t } from "../../foundry/i18n.ts";
import { owns } from "../../foundry/lookup.ts";
import { defenceTerm } from "../../foundry/names.ts";
import { maySeeDefenceOdds } from "../secrets.ts";

/** The modifiers that this viewer has unticked on cards not answered yet, by card and target. */
const unticked = new Map<string, string[]>();

export function untickedOn(card: AttackCard, target: number): string[] {
  return unticked.get(`${card.parent.id} ${target}`) ?? [];
}

export function toggleTick(card: AttackCard, target: number, id: string): void {
  const off = untickedOn(card, target);
  unticked.set(`${card.parent.id} ${target}`, off.includes(id) ? off.filter((other) => other !== id) : [...off, id]);
}

function priceText({ energy, mana, freeUses }: ReturnType<typeof costOf>): string {
  const paid = Object.entries({ energy, mana }).filter(([, amount]) => amount > 0);
  const parts = paid.map(([pool, amount]) => t("Use.cost", { amount, pool: t(`Pool.${pool}`) }));
  return [...(freeUses > 0 ? [t("Attack.freeUse", { left: freeUses })] : []), ...parts].join(" + ");
}

function optionView(card: AttackCard, duel: Duel, answer: Answer, showOdds: boolean) {
  const cost = costOf(duel, answer);
  const odds = showOdds ? oddsOf(duel, answer, card.progress) : null;
  const second = card.progress.stage === "decision";
  const defence = second && answer.defence === "none" ? t("Attack.takeIt") : t(defenceTerm(answer.defence));
  const power = reactionOf(duel, answer)?.parent.name;
  return {
    ...answer,
    name: power && answer.defence === "none" ? power : [defence, power].filter(Boolean).join(" + "),
    price: [priceText(cost), answer.free && t("Counter.motivated")].filter(Boolean).join(" + "),
    disabled: !cost.affordable && !game.user.isGM,
    unpaid: !cost.affordable && t(game.user.isGM ? "Attack.waive" : "Attack.cannotPay"),
    chance:
      odds &&
      (!second || answer.defence === "resist") &&
      t(second ? "Attack.chanceHalved" : "Attack.chanceHit", {
        chance: formatChance(second ? 1 - odds.hit : odds.hit),
      }),
    average: odds && duel.declared.damage && t("Attack.average", { damage: Math.round(odds.damage * 10) / 10 }),
  };
}

/** What the card asks about one target, and whether this viewer may answer. */
export function questionsView(card: AttackCard, duel: Duel, target: number, readable: boolean) {
  const {
    progress,
    cast: [attacker],
  } = card;
  const answers = answersFor(duel, progress, untickedOn(card, target));
  const mine = duel.defender.isOwner;
  const showOdds = readable && attacker !== undefined && maySeeDefenceOdds(attacker);
  const critical = awaitsCritical(duel);
  const gear = duel.defender.items.filter(({ system }) => isBelonging(system) && system.inUse);
  return {
    asksDefender: answers.length > 0 && !answersItself(duel, answers),
    options: mine ? answers.map((answer) => optionView(card, duel, answer, showOdds)) : [],
    modifiers: mine ? defenceModifiers(duel, answers) : [],
    asksAttacker: critical,
    critical: critical && owns(game.user, duel.attacker) && { gear },
    mayApply: progress.stage === "done" && !duel.fate.dealt && mine,
  };
}
