import { isCreature } from "../data/creature.ts";
import { tokenFor } from "../foundry/lookup.ts";

/** A creature and the token that stands for it, if it has one. */
export interface Figure {
  actor: Actor.Implementation;
  token: TokenDocument.Implementation | null;
}

export function figureOf(actor: Actor.Implementation): Figure {
  return { actor, token: tokenFor(actor) };
}

/** Whom this user has targeted for an actor's next action. */
export function targetsOf(_actor: Actor.Implementation): Figure[] {
  return [...game.user.targets].flatMap(({ actor, document: token }) => (isCreature(actor) ? [{ actor, token }] : []));
}
