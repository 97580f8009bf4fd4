import { isCreature } from "../data/creature.ts";
import { combatantOf, tokenFor } from "../foundry/lookup.ts";

/** A creature and the token that stands for it, if it has one. */
export interface ActorWithToken {
  actor: Actor.Implementation;
  token: TokenDocument.Implementation | null;
}

export function withToken(actor: Actor.Implementation): ActorWithToken {
  return { actor, token: tokenFor(actor) };
}

/** Those of some combatants, or the like, that are creatures. */
export function creaturesAmong(list: Pick<Combatant.Implementation, "actor" | "token">[]): ActorWithToken[] {
  return list.flatMap(({ actor, token }) => (isCreature(actor) ? [{ actor, token }] : []));
}

/** The ids that this user picked on the range board, by the UUID of the combatant who aims at them. */
export const boardPicks = new Map<string, string[]>();

export function pickedBy({ uuid, parent }: Combatant.Implementation): Combatant.Implementation[] {
  return (boardPicks.get(uuid) ?? [])
    .flatMap((id) => parent?.combatants.get(id) ?? [])
    .filter(({ visible, token, isOwner }) => visible && (isOwner || !token?.hidden));
}

/** Whom this user has targeted for an actor's next action: on the range board, or else on the map. */
export function targetsOf(actor: Actor.Implementation): ActorWithToken[] {
  const combatant = combatantOf(actor);
  const picked = combatant ? pickedBy(combatant) : [];
  if (picked.length > 0) return creaturesAmong(picked);
  const targeted = [...game.user.targets].map(({ actor, document: token }) => ({ actor, token }));
  // A token can be hidden while it is still targeted.
  return creaturesAmong(targeted.filter(({ token }) => token.isOwner || !token.hidden));
}
