import { boardOf } from "../data/combat.ts";
import { isCreature } from "../data/creature.ts";
import { isOnMap } from "../foundry/backstage.ts";
import { notify } from "../foundry/i18n.ts";
import { combatantOf, tokenFor } from "../foundry/lookup.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** This user's targets on the range board have changed. */
      "escala.picksChanged": () => void;
    }
  }
}

type Seat = Combatant.Implementation;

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

/** Every creature's token on a scene, hidden ones included. */
export function creaturesOn(scene: Scene.Implementation | null | undefined): ActorWithToken[] {
  return creaturesAmong(scene?.tokens.map((token) => ({ actor: token.actor, token })) ?? []);
}

/** The ids that this user picked on the range board, by the UUID of the combatant who aims at them. */
const boardPicks = new Map<string, string[]>();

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

/** The rows of a combatant's fight that it has as targets. */
export function targetedBy(seat: Seat): Set<Seat> {
  const picked = pickedBy(seat);
  if (picked.length > 0) return new Set(picked);
  const tokens = new Set<unknown>([...game.user.targets].map(({ document }) => document));
  return new Set(seat.parent?.turns.filter(({ token }) => tokens.has(token)));
}

/** As on the map: a click targets one, or lets the only one go, and `adding` keeps the others. */
function afterClick<Target>(before: Target[], clicked: Target, adding: boolean): Target[] {
  const others = before.filter((target) => target !== clicked);
  const dropping = before.includes(clicked) && (adding || others.length === 0);
  return [...(adding ? others : []), ...(dropping ? [] : [clicked])];
}

function targetOnMap(wanted: foundry.canvas.placeables.Token.Implementation[]): void {
  for (const token of Array.from(game.user.targets))
    if (!wanted.includes(token)) token.setTarget(false, { releaseOthers: false });
  for (const token of wanted) token.setTarget(true, { releaseOthers: false });
}

export function pickOnBoard({ uuid }: Seat, id: string, adding: boolean): void {
  boardPicks.set(uuid, afterClick(boardPicks.get(uuid) ?? [], id, adding));
  Hooks.callAll("escala.picksChanged");
}

export function clearPicks(): void {
  if (boardPicks.size === 0) return;
  boardPicks.clear();
  Hooks.callAll("escala.picksChanged");
}

/** A click on a row of the tracker: it targets the token where there is one in view, and else picks as the board does. */
export function toggleTarget(aimers: Seat[], { id, token, parent }: Seat, adding: boolean): void {
  const mapped = !boardOf(parent)?.mapless && isOnMap(token) && aimers.every((seat) => isOnMap(seat.token));
  const shown = mapped && canvas?.ready ? token.object : null;
  if (!shown) {
    targetOnMap([]);
    for (const seat of aimers) pickOnBoard(seat, id ?? "", adding);
  } else if (shown.isVisible || shown.isTargeted) targetOnMap(afterClick([...game.user.targets], shown, adding));
  else notify("info", "Act.unseen");
}

/** Lets go of this user's targets on the map, and of those picked in one fight. */
export function dropTargets({ combatants }: Combat.Implementation): void {
  targetOnMap([]);
  for (const { uuid } of combatants) boardPicks.delete(uuid);
  Hooks.callAll("escala.picksChanged");
}
