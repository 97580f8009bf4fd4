import type { Draft } from "../commit/draft.ts";
import * as read from "../commit/readers.ts";
import { refuse } from "../commit/refusal.ts";
import { procedure } from "../commit/requests.ts";
import { AttackCard } from "../data/cards/attack.ts";
import { cardOf } from "../data/cards/card.ts";
import { postCard } from "../data/cards/post.ts";
import { answersFor, costOf, giveAnswer, withExtra } from "../fight/attack/answers.ts";
import { SCALES, strikeLoosely } from "../fight/attack/damage.ts";
import { plainDamage } from "../fight/attack/declare.ts";
import { AttackOnTarget } from "../fight/attack/on-target.ts";
import {
  advance,
  answerAutomatically,
  breakables,
  deal,
  type Instructions,
  type Question,
} from "../fight/attack/resolve.ts";
import { freshProgress, type Attack, type Declaration } from "../fight/attack/shape.ts";
import { UNASKED } from "../fight/tactics/plan.ts";
import { givenByHand } from "../fight/checks.ts";
import { actorOf, owns } from "../foundry/lookup.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { chosenVisibility, type Visibility } from "../foundry/visibility.ts";
import { keysOf } from "../rules/arithmetic.ts";
import { CRITICAL_CHOICES, DEFENCES } from "../rules/attack.ts";
import { same } from "../rules/changes.ts";
import type { DamageType } from "../rules/damage.ts";
import type { Dice } from "../rules/dice.ts";
import { LIMITS } from "../rules/limits.ts";
import { TWICE } from "../rules/modifiers.ts";
import { attackOn } from "../table/attacks.ts";
import { onDemand } from "../foundry/on-demand.ts";
import { isHeldBy, mayProvoke, mayReact, offersOn } from "../table/reactions.ts";
import { whereabouts } from "../foundry/whereabouts.ts";
import type { Offer } from "../fight/reactions/offer.ts";

const attackCard = read.card(AttackCard);
const targetIndex = read.integer(0, LIMITS.targets);

export function instructionsFor({ card }: Pick<Draft, "card">, open = card ? offersOn(card) : []): Instructions {
  return { hold: !game.settings.get(SYSTEM_ID, "autoApply"), paused: isHeldBy(open), ...(card?.turn && UNASKED) };
}

function goOn(draft: Draft, attack: Attack): Promise<Question[]> {
  const open = draft.card ? offersOn(draft.card, draft.offers, draft.play, attack) : [];
  return draft.run(advance(draft.play, attack, instructionsFor(draft, open)));
}

async function offerReactions(draft: Draft, attack: Attack, occasion: "before" | "after"): Promise<void> {
  const [attacker, ...others] = attack.cast.map(actorOf);
  if (!attacker || attack.declared.reaction || attack.declared.aims.length === 0) return;
  const { token } = whereabouts(attacker, draft.outlook);
  if (!others.some((actor) => actor && mayReact({ actor })) && !mayProvoke({ actor: attacker, token })) return;
  const { provokeByAttack } = await onDemand(import("../commit/reactions.ts"));
  Object.assign(attack, provokeByAttack(draft, attack, occasion));
}

function isSettled({ progress: { stage, fates } }: Attack): boolean {
  return stage === "done" && fates.every(({ dealt, landing }) => dealt || !landing);
}

/** Makes one choice on an attack, takes it on from there, and stores how far it got. */
export async function stepAttack(
  card: AttackCard,
  draft: Draft,
  choose: (attack: Attack) => void | Promise<void>,
): Promise<void> {
  if (card.declared.aims.length > LIMITS.targets) refuse("Attack.tooManyTargets", { most: LIMITS.targets });
  const attack = attackOn(card, card.vouched.progress);
  const settled = isSettled(attack);
  draft.victor = card.actor();
  draft.keptDice = attack.progress.kept ?? [];
  await choose(attack);
  await goOn(draft, attack);
  const isLate = ({ occasion, reply }: Offer) => occasion === "before" && !reply && attack.progress.stage !== "defence";
  if (draft.offers.some(isLate))
    draft.offers = draft.offers.map((offer) => (isLate(offer) ? { ...offer, reply: "declined" } : offer));
  if (!settled && isSettled(attack)) await offerReactions(draft, attack, "after");
  if (attack.declared !== card.declared) draft.write(card, { declared: attack.declared });
  // A card that changes hands for its offers must not keep the progress that a player wrote on it.
  if (!same(attack.progress, card.vouched.progress) || "offers" in draft.patch)
    draft.write(card, { progress: attack.progress });
}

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

/** Posts an attack's card and asks for it to be resolved as far as it can be without a choice. */
export async function postAttack(
  declared: Declaration,
  cast: Actor.Implementation[],
  visibility: Visibility,
  { turn, prelude }: { turn?: string; prelude?: (card: AttackCard) => Promise<unknown> } = {},
): Promise<ChatMessage.Implementation | undefined> {
  const data = { declared, progress: freshProgress(declared), ...(turn && { turn }) };
  const message = await postCard({ type: "attack", cast, data, visibility });
  const card = cardOf(message);
  if (!(card instanceof AttackCard)) return message;
  await prelude?.(card);
  await advanceAttack({ card });
  return message;
}

/** Rolls damage that comes from no attack, such as a trap's, on a card that offers it to the selected tokens. */
export function postDamage(
  dice: Dice,
  type: DamageType,
  visibility = chosenVisibility(),
): Promise<ChatMessage.Implementation | undefined> {
  const heading = { title: { key: "Attack.damage" }, img: "icons/svg/explosion.svg" };
  return postAttack(
    { ...heading, check: null, damage: plainDamage(dice, type), manoeuvre: "", price: null, delivery: null, aims: [] },
    [],
    visibility,
  );
}
