import { AttackCard } from "../data/cards/attack.ts";
import { advance, type Instructions, type Question } from "../fight/attack/resolve.ts";
import type { Attack } from "../fight/attack/shape.ts";
import type { Offer } from "../fight/reactions/offer.ts";
import { UNASKED } from "../fight/tactics/plan.ts";
import { actorOf } from "../foundry/lookup.ts";
import { onDemand } from "../foundry/on-demand.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { whereabouts } from "../foundry/whereabouts.ts";
import { same } from "../rules/changes.ts";
import { LIMITS } from "../rules/limits.ts";
import { attackOn } from "../table/attacks.ts";
import { isHeldBy, mayProvoke, mayReact, offersOn } from "../table/reactions.ts";
import type { Draft } from "./draft.ts";
import { refuse } from "./refusal.ts";

export function instructionsFor({ card }: Pick<Draft, "card">, open = card ? offersOn(card) : []): Instructions {
  return { hold: !game.settings.get(SYSTEM_ID, "autoApply"), paused: isHeldBy(open), ...(card?.turn && UNASKED) };
}

export function goOn(draft: Draft, attack: Attack): Promise<Question[]> {
  const open = draft.card ? offersOn(draft.card, draft.offers, draft.play, attack) : [];
  return draft.run(advance(draft.play, attack, instructionsFor(draft, open)));
}

export async function offerReactions(draft: Draft, attack: Attack, occasion: "before" | "after"): Promise<void> {
  const [attacker, ...others] = attack.cast.map(actorOf);
  if (!attacker || attack.declared.reaction || attack.declared.aims.length === 0) return;
  const { token } = whereabouts(attacker, draft.outlook);
  if (!others.some((actor) => actor && mayReact({ actor })) && !mayProvoke({ actor: attacker, token })) return;
  const { provokeByAttack } = await onDemand(import("./reactions.ts"));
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
