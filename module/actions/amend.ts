import { instructionsFor } from "../commit/attack-step.ts";
import type { Draft } from "../commit/draft.ts";
import * as read from "../commit/readers.ts";
import { refuse } from "../commit/refusal.ts";
import { procedure } from "../commit/requests.ts";
import { AttackCard } from "../data/cards/attack.ts";
import { CardModel } from "../data/cards/card.ts";
import { CheckCard, OpposedCard } from "../data/cards/check.ts";
import { RequestCard } from "../data/cards/request.ts";
import { amendedCheck, checkBehind, isRolledIn, SIDES, THROW_COUNTS, type Amendment } from "../fight/amendment.ts";
import { RULINGS } from "../fight/attack/shape.ts";
import { checkNote } from "../fight/checks.ts";
import { naturalOf } from "../fight/dice.ts";
import { onDemand } from "../foundry/on-demand.ts";
import { checkOutcome, verdictOn } from "../rules/checks.ts";
import { LIMITS } from "../rules/limits.ts";
import { amendablesOf, barToAmending, checkOn } from "../table/amendable.ts";
import { amendedBy } from "../table/amendments.ts";

function requireReactions(card: AttackCard): void {
  for (const [index, { first, second }] of card.progress.fates.entries()) {
    const actor = card.actor(card.declared.aims[index]?.place ?? -1);
    if (actor && [first, second].some((answer) => answer?.reaction && !actor.items.has(answer.reaction)))
      refuse("Amend.reactionGone");
  }
}

async function amendCheck(card: CardModel, amendment: Amendment, draft: Draft): Promise<void> {
  const { mode } = card.ruleset;
  const { target } = amendment;
  const told = checkOn(card, target) ?? refuse("Amend.noSuchRoll");
  if (!isRolledIn(mode, told)) refuse("Amend.otherRules");
  const rolled = await draft.run(amendedCheck(mode, card.cast[target]?.uuid ?? "", told, amendment));
  const [check, natural] = [checkBehind(mode, rolled), naturalOf(rolled)];
  if (card instanceof OpposedCard) {
    draft.write(card, { [target === 0 ? "check" : "answer"]: rolled });
  } else if (card instanceof CheckCard) {
    const outcome = verdictOn(check, natural, card.difficulty);
    // A note may say what the outcome leads to.
    for (const note of draft.data.notes) note.key = note.key.replace(/(?<=\.outcome\.)\w+$/, outcome);
    draft.write(card, { check: { ...card.check, ...rolled }, outcome });
  } else if (card instanceof RequestCard) {
    const note = draft.data.notes.find(({ about }) => about === target) ?? refuse("Amend.noSuchRoll");
    const [outcome, { tone }] = [checkOutcome(check, natural, card.difficulty), note];
    Object.assign(note, checkNote(note, rolled, rolled.modifiers, outcome));
    if (!card.stakes || note.tone === tone) return;
    const { amendHazard } = await onDemand(import("../commit/history/replay.ts"));
    await amendHazard(card, card.stakes, target, outcome, draft);
  }
}

/** Puts a roll right, keeping every die that it does not roll again, and works out anew all that followed from it. */
export const amend = procedure(
  "amend",
  {
    card: read.card(CardModel),
    side: read.oneOf(SIDES),
    target: read.integer(0, LIMITS.combatants),
    ticks: read.ticks,
    add: read.integer(),
    twice: read.orNull(read.oneOf(THROW_COUNTS)),
    reroll: read.flag,
    ruled: read.orNull(read.oneOf(RULINGS)),
    ruledDamage: read.orNull(read.integer(0)),
  },
  {
    repeatable: true,
    alone: ({ card }) => !(card instanceof AttackCard) || card.declared.aims.length === 0,
    async run({ card, ...asked }, draft) {
      if (card.lapsed) refuse("Request.lapsed");
      const roll =
        amendablesOf(card).find(({ side, target }) => side === asked.side && target === asked.target) ??
        refuse("Amend.noSuchRoll");
      const bar = barToAmending(card, roll, draft.sender);
      if (bar) refuse(bar);
      const amendment = { ...asked, twice: roll.isCheck ? asked.twice : null };
      const entries = amendedBy(draft.sender, card, roll, amendment);
      if (entries.length === 0) return;
      if (card.amendments.length >= LIMITS.modifiers) refuse("Amend.tooMany", { most: LIMITS.modifiers });
      draft.write(card, { amendments: [...card.amendments, ...entries] });
      if (!(card instanceof AttackCard)) return amendCheck(card, amendment, draft);
      requireReactions(card);
      const { amendAttack } = await onDemand(import("../commit/history/replay.ts"));
      await amendAttack(card, amendment, draft, instructionsFor(draft));
    },
  },
);
