import { amend } from "../../actions/amend.ts";
import { instructionsFor } from "../../commit/attack-step.ts";
import { lostByAmending } from "../../commit/history/amend-attack.ts";
import type { Result } from "../../commit/requests.ts";
import { AttackCard } from "../../data/cards/attack.ts";
import { cardOf, type CardModel } from "../../data/cards/card.ts";
import { amendedModifiers, NO_AMENDMENT, THROW_COUNTS, type Amendment } from "../../fight/amendment.ts";
import { RULINGS } from "../../fight/attack/shape.ts";
import { t } from "../../foundry/i18n.ts";
import { groupBy } from "../../rules/groups.ts";
import { isTwice, modifierTotal, twiceOf } from "../../rules/modifiers.ts";
import type { Amendable } from "../../table/amendable.ts";
import { amendedBy } from "../../table/amendments.ts";
import { amendablesFor, isTold, placeAimedAt } from "../cards/amendments.ts";
import { phrase } from "../cards/notes.ts";
import { sightOf } from "../cards/sight.ts";
import type { Answers } from "./answers.ts";
import { ask } from "./prompt.ts";
import { namesOfLost, type TitleOf } from "./undo.ts";

/** Each roll's fields have their own names, so that what was typed for one is not taken for another. */
const groupOf = ({ side, target }: Amendable) => `${side}${target}`;

function rulingForm(card: CardModel, roll: Amendable, answers: Answers) {
  const group = groupOf(roll);
  const attack = card instanceof AttackCard ? card : null;
  const was = attack?.progress.fates[roll.target];
  const ruled = answers.choice(`${group}Ruled`, ["", ...RULINGS], was?.ruled ?? "") || null;
  const lands = ruled ? ruled === "hit" : was?.landing?.hit || was?.ruled;
  const hurts = Boolean(attack?.declared.damage && (lands || attack.declared.aims[roll.target]?.nearMiss));
  const ruledDamage = hurts ? answers.number(group, was?.ruledDamage ?? null, { min: 0, integer: true }) : null;
  const typed = answers.text(group, String(was?.ruledDamage ?? ""));
  return {
    changes: { ruled, ruledDamage },
    view: { ruling: { group, ruled, choices: RULINGS, hurts, typed, usual: typed ? null : was?.damage } },
    status: "",
  };
}

function rollForm(roll: Amendable, answers: Answers, told: boolean) {
  const group = groupOf(roll);
  const modifiers = roll.modifiers();
  const usual = twiceOf(modifiers) ?? "once";
  const { ticks, situational: add } = answers.adjustments(group);
  const twice = answers.choice(`${group}Twice`, THROW_COUNTS, usual);
  const reroll = answers.ticked(`${group}Reroll`);
  // Only what was changed here is sent, or it would take back an amendment that was made meanwhile.
  const toggled = modifiers.filter(({ id, enabled }) => (ticks[id] ?? enabled) !== enabled);
  const changes = {
    ticks: Object.fromEntries(toggled.map(({ id, enabled }) => [id, !enabled])),
    add,
    twice: twice === usual ? null : twice,
    reroll,
  };
  const next = amendedModifiers(modifiers, { ...roll, ...NO_AMENDMENT, ...changes });
  const total = (roll.total ?? 0) + modifierTotal(next) - modifierTotal(modifiers);
  const listed = modifiers.flatMap((entry) =>
    isTwice(entry) ? [] : { ...entry, enabled: ticks[entry.id] ?? entry.enabled },
  );
  const rolled = roll.total !== null && told;
  const known = reroll || twice !== usual ? "Amend.newDice" : "Amend.newTotal";
  return {
    changes,
    view: {
      form: { group, modifiers: listed, typed: answers.text(group), twice: roll.isCheck && twice, rolled, reroll },
    },
    status: rolled ? t(known, { from: roll.total ?? 0, to: total }) : "",
  };
}

/** Asks first where an amendment would take later cards with it. */
async function confirmLosses(card: AttackCard, amendment: Amendment, titleOf: TitleOf): Promise<boolean> {
  const { lost, sure } = await lostByAmending(card, amendment, instructionsFor({ card }));
  const view = { lost: namesOfLost(lost, titleOf), why: t(sure ? "Amend.lost" : "Amend.mayBeLost") };
  const evaluate = () => ({ view, result: true, confirm: t("Amend.button") });
  const question = { title: t("Undo.title"), name: "losses", fixed: true, width: 380, evaluate };
  return (await ask(question, view.lost.length === 0)) ?? false;
}

/** `titleOf` hides what the user may not know. */
export async function promptAmend(card: CardModel, titleOf: TitleOf): Promise<Result | undefined> {
  const sight = sightOf(card);
  const byTarget = [...groupBy(amendablesFor(card, sight), ({ target }) => target).values()];
  if (byTarget.length === 0) return undefined;
  const targets = byTarget.map(([roll], value) => ({
    value,
    name: roll && sight.cast[placeAimedAt(card, roll)]?.name,
  }));

  const evaluate = (answers: Answers) => {
    const rolls = byTarget[Number(answers.text("target", "0"))] ?? [];
    const roll = rolls.find(({ side }) => side === answers.text("side")) ?? rolls[0]!;
    const { changes, view, status } =
      roll.side === "result"
        ? rulingForm(card, roll, answers)
        : rollForm(roll, answers, isTold(card, roll, sight.cast));
    const amendment: Amendment = { side: roll.side, target: roll.target, ...NO_AMENDMENT, ...changes };
    const sides = rolls.map((one) => ({ side: one.side, name: phrase({ key: one.name }), chosen: one === roll }));
    const changed = amendedBy(game.user, card, roll, amendment).length > 0;
    const shared = targets.length > 1 && (roll.side === "attack" || roll.side === "damage");
    return {
      view: { ...view, targets: targets.length > 1 && targets, sides, shared },
      result: changed ? amendment : null,
      confirm: t("Amend.button"),
      status: changed ? status : t("Amend.nothingYet"),
    };
  };
  const amendment = await ask({ title: t("Amend.title"), name: "amend", width: 400, evaluate });
  // The card may have gone on while the dialog was open.
  const now = cardOf(card.parent) ?? card;
  if (!amendment || (now instanceof AttackCard && !(await confirmLosses(now, amendment, titleOf)))) return undefined;
  return amend({ card, ...amendment });
}
