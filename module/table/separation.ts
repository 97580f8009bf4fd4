import { boardOf } from "../data/combat.ts";
import { creature } from "../data/creature.ts";
import { isOnMap } from "../foundry/backstage.ts";
import { elevationInMetres, metresBetween } from "../foundry/measure.ts";
import { pointingAt, whereabouts } from "../foundry/whereabouts.ts";
import { verticalGap, type Gap, type Separation } from "../rules/reach.ts";
import { creaturesAmong, creaturesOn, type ActorWithToken } from "./targets.ts";

/** The fight of the very token that is given, unless the user has clicked the creature's row in another. */
function seatOf({ actor, token }: ActorWithToken): Combatant.Implementation | null {
  const usual = whereabouts(actor);
  if (!token || usual.token === token) return usual.combatant;
  return whereabouts(actor, pointingAt(token)).combatant;
}

function gapBetween(a: ActorWithToken, b: ActorWithToken): Gap | null {
  if (!isOnMap(a.token) || !isOnMap(b.token)) return null;
  const across = metresBetween(a.token, b.token);
  const from = { elevation: elevationInMetres(a.token), height: creature(a.actor).body.height };
  const to = { elevation: elevationInMetres(b.token), height: creature(b.actor).body.height };
  return across === null ? null : { across, up: verticalGap(from, to) };
}

/** How far `b` is from `a`: a band on the range board, or else the gap between their tokens. Null if neither tells. */
export function separationBetween(a: ActorWithToken, b: ActorWithToken): Separation | null {
  const first = seatOf(a);
  const second = first?.parent?.combatants.find(({ actor }) => actor === b.actor);
  const board = boardOf(first?.parent);
  if (!board || !first?.id || !second?.id || !(board.mapless || !isOnMap(a.token) || !isOnMap(b.token)))
    return gapBetween(a, b);
  return { band: first === second ? 0 : board.band(first.id, second.id) };
}

/** The other creatures in a figure's fight or on its scene, hidden ones included. */
export function creaturesNear(centre: ActorWithToken): ActorWithToken[] {
  const combat = seatOf(centre)?.parent;
  const onMap = isOnMap(centre.token) && !boardOf(combat)?.mapless;
  const figures = [
    ...creaturesOn(onMap ? centre.token?.parent : null),
    ...creaturesAmong(combat?.combatants.contents ?? []),
  ];
  return figures.filter(
    ({ actor }, place) => actor !== centre.actor && figures.findIndex((other) => other.actor === actor) === place,
  );
}
