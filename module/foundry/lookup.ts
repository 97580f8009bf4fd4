import type { Moment } from "../rules/turn.ts";
import { whereabouts, type Outlook } from "./whereabouts.ts";

/** A world actor or an unlinked token's own, on any scene. Null once it has been deleted, or its token linked. */
export function actorOf(uuid: string): Actor.Implementation | null {
  if (!/^(Scene\.\w+\.Token\.\w+\.)?Actor\.\w+$/.test(uuid)) return null;
  const found: unknown = fromUuidSync(uuid, { strict: false });
  // The UUID of a token's own actor leads to its base actor once the token is linked.
  return found instanceof CONFIG.Actor.documentClass && found.uuid === uuid ? found : null;
}

export function tokenOf(uuid: string): TokenDocument.Implementation | null {
  const found: unknown = /^Scene\.\w+\.Token\.\w+$/.test(uuid) ? fromUuidSync(uuid, { strict: false }) : null;
  return found instanceof TokenDocument ? found : null;
}

export function owns(user: User.Implementation | null | undefined, actor: Actor.Implementation | null): boolean {
  return Boolean(user && (user.isGM || actor?.testUserPermission(user, "OWNER")));
}

export function combatantOf(actor: Actor.Implementation, outlook?: Outlook): Combatant.Implementation | null {
  return whereabouts(actor, outlook).combatant;
}

export function momentIn(combat: Combat.Implementation | null | undefined): Moment {
  return combat?.started && combat.id ? { combat: combat.id, round: combat.round } : { combat: "", round: 0 };
}

export function momentOf(actor: Actor.Implementation, outlook?: Outlook): Moment {
  return momentIn(combatantOf(actor, outlook)?.parent);
}

export function tokenFor(actor: Actor.Implementation, outlook?: Outlook): TokenDocument.Implementation | null {
  return whereabouts(actor, outlook).token;
}

/** Whether players must not learn that the actor is there. */
export function isHidden(actor: Actor.Implementation, outlook?: Outlook): boolean {
  const { token, combatant } = whereabouts(actor, outlook);
  return Boolean(token?.hidden || combatant?.hidden);
}

/** The actors of the tokens that the user has selected, or else the user's own character. */
export function selectedActors(): Actor.Implementation[] {
  const selected = (canvas?.ready ? (canvas.tokens?.controlled ?? []) : []).flatMap((token) => token.actor ?? []);
  if (selected.length > 0) return [...new Set(selected)];
  return game.user.character ? [game.user.character] : [];
}
