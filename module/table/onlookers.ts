/** Reads who could react to a creature, and where they all stand. */
import type { Field, Standpoint } from "../fight/field/field.ts";
import type { Point } from "../fight/field/geometry.ts";
import { cellAt, pixelsTo } from "../fight/field/grid.ts";
import { cellsAlong } from "../fight/field/paths.ts";
import type { Play } from "../fight/play.ts";
import type { Onlookers } from "../fight/reactions/triggers.ts";
import { isOnMap } from "../foundry/backstage.ts";
import { mapActs } from "../foundry/settings.ts";
import { cornerOf } from "../foundry/tokens.ts";
import { metresPerUnit } from "../foundry/units.ts";
import { isMapless, whereabouts, type Outlook } from "../foundry/whereabouts.ts";
import { pairKey } from "../rules/bands.ts";
import { bandsOf, fieldOfScene } from "./field.ts";
import { teamOf } from "./fight.ts";
import { mayReact } from "./reactions.ts";
import { creaturesNear } from "./separation.ts";

/** Those around one who acts on some others. With neither a map nor a fight, those are taken to be beside it. */
export function onlookersOf(
  play: Play,
  outlook: Outlook,
  actor: Actor.Implementation,
  others: Actor.Implementation[] = [],
): Onlookers {
  const { token, combatant } = whereabouts(actor, outlook);
  const combat = combatant?.parent;
  const scene = isOnMap(token) && !isMapless(combatant) ? token.parent : null;
  const named = others.map((other) => ({ actor: other, token: whereabouts(other, outlook).token }));
  const near = creaturesNear({ actor, token }).filter((who) => !others.includes(who.actor) && mayReact(who));
  // One who fights on another map is at no distance that can be told.
  const present = [{ actor, token }, ...named, ...near].filter(
    (who) => !scene || !isOnMap(who.token) || who.token.parent === scene,
  );
  const seats = present.map((who) => {
    const row = combat?.combatants.find((seat) => seat.actor === who.actor);
    const team = row || !combat || others.includes(who.actor) ? teamOf(who) : "bystander";
    return { id: who.actor.uuid, team, hidden: row?.hidden === true || who.token?.hidden === true };
  });
  const { ground, places }: Omit<Field, "bands"> = scene ? fieldOfScene(scene, present) : { ground: null, places: {} };
  const bands = combat ? bandsOf(combat) : Object.fromEntries(others.map(({ uuid }) => [pairKey(actor.uuid, uuid), 0]));
  return {
    play,
    seats,
    field: { ground: ground && !mapActs() ? { ...ground, walls: [] } : ground, places, bands },
    reactors: present.filter(mayReact).map((who) => who.actor.uuid),
  };
}

/** A token's top left corner in pixels, and its elevation in its scene's units. */
export interface Waypoint extends Point {
  elevation: number;
}

/** The cells that a token has stood on, in going by some waypoints. */
export function cellsWalked(
  { ground, places }: Field,
  token: TokenDocument.Implementation,
  waypoints: Waypoint[],
): Standpoint[] {
  const place = places[token.actor?.uuid ?? ""];
  if (!ground || !place) return [];
  const [here, corner] = [pixelsTo(ground.grid, place), cornerOf(token)];
  const corners = waypoints.map(({ x, y, elevation }) => ({
    ...cellAt(ground.grid, { x: here.x + x - corner.x, y: here.y + y - corner.y }),
    elevation: elevation * metresPerUnit(token.parent),
  }));
  return cellsAlong(ground.grid, corners);
}
