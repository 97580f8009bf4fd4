import { goOn, offerReactions, stepAttack } from "../commit/attack-step.ts";
import type { Draft } from "../commit/draft.ts";
import * as read from "../commit/readers.ts";
import { refuse } from "../commit/refusal.ts";
import { procedure } from "../commit/requests.ts";
import { AttackCard } from "../data/cards/attack.ts";
import { answersFor, costOf, giveAnswer, withExtra } from "../fight/attack/answers.ts";
import { SCALES, strikeLoosely } from "../fight/attack/damage.ts";
import { AttackOnTarget } from "../fight/attack/on-target.ts";
import { answerAutomatically, breakables, deal } from "../fight/attack/resolve.ts";
import type { Attack } from "../fight/attack/shape.ts";
import { givenByHand } from "../fight/checks.ts";
import { actorOf, owns } from "../foundry/lookup.ts";
import { keysOf } from "../rules/arithmetic.ts";
import { CRITICAL_CHOICES, DEFENCES } from "../rules/attack.ts";
import { LIMITS } from "../rules/limits.ts";
import { TWICE } from "../rules/modifiers.ts";

const attackCard = read.card(AttackCard);
const targetIndex = read.integer(0, LIMITS.targets);

function targetAt(draft: Draft, attack: Attack, index: number): AttackOnTarget {
  return AttackOnTarget.all(draft.play, attack)[index] ?? refuse("Request.actorGone");
}

export const advanceAttack = procedure(
  "attack",
  { card: attackCard },
  {
    alone: ({ card }) => card.declared.aims.length === 0,
    run({ card }, draft) {
      if (card.cast[0] && !draft.sender.isGM) read.requireOwner(draft.sender, card.actor());
      return stepAttack(card, draft, async (attack) => {
        if (attack.progress.fates.every(({ first }) => !first)) await offerReactions(draft, attack, "before");
      });
    },
  },
);

export const defend = procedure(
  "defend",
  {
    card: attackCard,
    target: targetIndex,
    stage: read.text,
    defence: read.oneOf(DEFENCES),
    reaction: read.text,
    free: read.orNull(read.flag),
    off: read.listOf(read.text, LIMITS.modifiers),
    bonus: read.orNull(read.integer()),
    twice: read.orNull(read.oneOf(TWICE)),
  },
  {
    run: ({ card, target, stage, defence, reaction, free, off, bonus, twice }, draft) =>
      stepAttack(card, draft, (attack) => {
        const on = targetAt(draft, attack, target);
        const defender = read.requireOwner(draft.sender, actorOf(on.id));
        // The stage is named, or a second click on "No defence" would answer the next question too.
        const answers = stage === attack.progress.stage ? answersFor(on, off) : [];
        if (answers.length === 0) refuse("Request.answered");
        const answer =
          answers.find(
            (option) => option.defence === defence && option.reaction === reaction && option.free === Boolean(free),
          ) ?? refuse("Attack.notAvailable");
        if (!costOf(on, answer).affordable) {
          // The button has warned them. A player pays what they have, and only the GM can waive it all.
          answer.waived = draft.sender.isGM;
          draft.note(defender, { key: answer.waived ? "Step.waived" : "Step.short", rule: "effort" });
        }
        giveAnswer(on, withExtra(answer, givenByHand({ situational: bonus ?? 0, twice })));
      }),
  },
);

/** Answers with their best defence for all of the sender's creatures, at each step until the card waits for another. */
export const defendAtBest = procedure(
  "defendAtBest",
  { card: attackCard },
  {
    run: ({ card }, draft) =>
      stepAttack(card, draft, async (attack) => {
        const isOwn = (on: AttackOnTarget | null) => on !== null && owns(draft.sender, actorOf(on.id));
        if (!AttackOnTarget.all(draft.play, attack).some(isOwn)) refuse("Request.notYours");
        for (;;) {
          const open = await goOn(draft, attack);
          const own = open.flatMap((question) => (question.kind === "defence" && isOwn(question.on) ? question : []));
          if (own.length === 0) return;
          for (const { on, answers } of own) answerAutomatically(on, answers);
        }
      }),
  },
);

export const chooseCritical = procedure(
  "critical",
  { card: attackCard, target: targetIndex, choice: read.oneOf(CRITICAL_CHOICES), gear: read.text },
  {
    run: ({ card, target, choice, gear }, draft) =>
      stepAttack(card, draft, (attack) => {
        const on = targetAt(draft, attack, target);
        if (!draft.sender.isGM) read.requireOwner(draft.sender, card.actor());
        if (!on.awaitsCritical) refuse("Request.answered");
        if (choice === "gear" && breakables(on.defender).every(({ id }) => id !== gear)) refuse("Request.itemGone");
        Object.assign(on.result, { critical: choice, gear: choice === "gear" ? gear : "" });
      }),
  },
);

/** Deals a target's damage, where the world does not do so at once. */
export const applyAttack = procedure(
  "applyAttack",
  { card: attackCard, target: targetIndex },
  {
    run: ({ card, target }, draft) =>
      stepAttack(card, draft, (attack) => {
        const on = targetAt(draft, attack, target);
        read.requireOwner(draft.sender, actorOf(on.id));
        if (attack.progress.stage !== "done" || on.result.dealt) refuse("Request.answered");
        return draft.run(deal(on));
      }),
  },
);

/** Gives the damage of a card without targets to some creatures, each of them once. */
export const applyDamage = procedure(
  "applyDamage",
  { card: attackCard, actors: read.listOf(read.ownActor, LIMITS.targets), scale: read.oneOf(keysOf(SCALES)) },
  {
    alone: true,
    run: ({ card, actors, scale }, draft) =>
      stepAttack(card, draft, async ({ declared, progress }) => {
        if (declared.aims.length > 0 || !declared.damage || !progress.damage) refuse("Request.malformed");
        const places = [...new Set(actors)].map((actor) => draft.place(actor));
        const fresh = places.filter((place) => !progress.applied.includes(place));
        if (fresh.length === 0) refuse("Attack.alreadyApplied");
        const cast = draft.data.cast.map(({ uuid }) => uuid);
        for (const place of fresh)
          await draft.run(strikeLoosely(draft.play, { cast, declared, progress }, place, scale));
      }),
  },
);
