import type { Moment } from "../rules/turn.ts";

/** A world actor or an unlinked token's own, on any scene. Null once it has been deleted. */
export function actorOf(uuid: string): Actor.Implementation | null {
  if (!/^(Scene\.\w+\.Token\.\w+\.)?Actor\.\w+$/.test(uuid)) return null;
  const found: unknown = fromUuidSync(uuid, { strict: false });
  return found instanceof CONFIG.Actor.documentClass ? found : null;
}

export function tokenOf(uuid: string): TokenDocument.Implementation | null {
  const found: unknown = /^Scene\.\w+\.Token\.\w+$/.test(uuid) ? fromUuidSync(uuid, { strict: false }) : null;
  return found instanceof TokenDocument ? found : null;
}

export function owns(user: User.Implementation | null | undefined, actor: Actor.Implementation | null): boolean {
  return Boolean(user && (user.isGM || actor?.testUserPermission(user, "OWNER")));
}

/** Where each actor was last found, which spares a search of the whole combat for each of its combatants. */
const places = new WeakMap<Actor.Implementation, Combatant.Implementation>();

function placeIn(
  { combatants }: Combat.Implementation,
  actor: Actor.Implementation,
): Combatant.Implementation | undefined {
  const last = combatants.get(places.get(actor)?.id ?? "");
  const found = last?.actor === actor ? last : combatants.find((candidate) => candidate.actor === actor);
  if (found) places.set(actor, found);
  return found;
}

/** The actor's place in a combat; one that has begun comes first, then the active one. */
export function combatantOf(actor: Actor.Implementation): Combatant.Implementation | null {
  const rank = (combat: Combat.Implementation) => Number(combat.started) * 2 + Number(combat.active);
  for (const combat of game.combats.contents.toSorted((a, b) => rank(b) - rank(a))) {
    const combatant = placeIn(combat, actor);
    if (combatant) return combatant;
  }
  return null;
}

export function momentOf(actor: Actor.Implementation): Moment {
  const combat = combatantOf(actor)?.parent;
  return combat?.started && combat.id ? { combat: combat.id, round: combat.round } : { combat: "", round: 0 };
}

/** The token that stands for an actor: its own, the one it fights with, or one on the scene in view. */
export function tokenFor(actor: Actor.Implementation): TokenDocument.Implementation | null {
  if (actor.token) return actor.token;
  const inView = actor.getActiveTokens(true);
  const controlled = inView.find((token) => token.controlled);
  return controlled?.document ?? combatantOf(actor)?.token ?? inView[0]?.document ?? null;
}

/** Whether players must not learn that the actor is there. */
export function isHidden(actor: Actor.Implementation): boolean {
  return Boolean(tokenFor(actor)?.hidden || combatantOf(actor)?.hidden);
}

/** The actors of the tokens that the user has selected, or else the user's own character. */
export function selectedActors(): Actor.Implementation[] {
  const selected = (canvas?.ready ? (canvas.tokens?.controlled ?? []) : []).flatMap((token) => token.actor ?? []);
  if (selected.length > 0) return [...new Set(selected)];
  return game.user.character ? [game.user.character] : [];
}
