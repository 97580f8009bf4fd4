/** Reads where the creatures of a scene or a combat are, and turns a route back into a token's waypoints. */
import { boardOf, isOfParty } from "../data/combat.ts";
import { creature } from "../data/creature.ts";
import type { Field, Place } from "../fight/field/field.ts";
import { centreAt, standOf } from "../fight/field/footprint.ts";
import type { Grid } from "../fight/field/grid.ts";
import { cornersOf, type Route } from "../fight/field/routes.ts";
import { isOnMap } from "../foundry/backstage.ts";
import { elevationInMetres, outlineOf, spacesOf } from "../foundry/measure.ts";
import { pairKey } from "../rules/bands.ts";
import { same } from "../rules/changes.ts";
import { groupBy } from "../rules/groups.ts";
import { groundOf } from "./ground.ts";
import { creaturesAmong, creaturesOn, type ActorWithToken } from "./targets.ts";

export function placeOf(token: TokenDocument.Implementation, scene: Scene.Implementation, grid: Grid) {
  const { origin } = grid;
  const spaces = spacesOf(token, scene).map(({ x, y }) => ({ x: x - origin.x, y: y - origin.y }));
  const { x, y, radius, wide, tall } = outlineOf(token);
  const [width, height] = [2 * (wide + radius), 2 * (tall + radius)];
  const box = { x: x - width / 2, y: y - height / 2, width, height, round: radius > 0 };
  return { ...standOf(grid, box, spaces), elevation: elevationInMetres(token) };
}

/** The field of some creatures on a scene, by default all of them. Each is known by its actor's UUID. */
export function fieldOfScene(scene: Scene.Implementation, creatures: ActorWithToken[] = creaturesOn(scene)): Field {
  const ground = groundOf(scene);
  const places: Record<string, Place> = {};
  const actors = new Map(creatures.map(({ actor, token }) => [token, actor]));
  for (const token of scene.tokens) {
    const actor = actors.get(token);
    if (!actor) continue;
    const place = { ...placeOf(token, scene, ground.grid), height: creature(actor).body.height };
    // Routes are kept by footprint, so equal ones are made one.
    const twin = Object.values(places).find(({ footprint }) => same(footprint, place.footprint));
    places[actor.uuid] ??= twin ? { ...place, footprint: twin.footprint } : place;
  }
  return { ground, places, bands: {} };
}

/** The engine knows no sides, so allies are listed too: those that may be measured in bands. */
export function bandsOf(combat: Combat.Implementation): Field["bands"] {
  const board = boardOf(combat);
  const bands: Record<string, number> = {};
  if (!board) return bands;
  const list = (a = "", b = "") => {
    const [one, other] = [a, b].map((id) => combat.combatants.get(id)?.actor?.uuid);
    if (one && other) bands[pairKey(one, other)] = board.band(a, b);
  };
  for (const side of groupBy(board.alliesNear ? combat.combatants.contents : [], isOfParty).values())
    for (const { id } of side.filter(({ token }) => board.mapless || !isOnMap(token)))
      for (const ally of side) if (id && ally.id && id !== ally.id) list(id, ally.id);
  for (const pair of Object.keys(board.bands)) list(...pair.split("_"));
  return bands;
}

/** Null on the range board. Where a combat's creatures are on several maps, it is the map of whoever has the turn. */
export function mapOf(combat: Combat.Implementation): Scene.Implementation | null {
  const tokens = [combat.combatant?.token, ...creaturesAmong(combat.combatants.contents).map(({ token }) => token)];
  return (!boardOf(combat)?.mapless && tokens.find(isOnMap)?.parent) || null;
}

export function fieldOfCombat(combat: Combat.Implementation): Field {
  const [scene, creatures] = [mapOf(combat), creaturesAmong(combat.combatants.contents)];
  return { ...(scene ? fieldOfScene(scene, creatures) : { ground: null, places: {} }), bands: bandsOf(combat) };
}

/** What `token.move` takes to follow a route. The field is the one from before the move. */
export function waypointsOf({ ground, places }: Field, id: string, route: Route) {
  const place = places[id];
  if (!ground || !place) return [];
  const { footprint } = place;
  return cornersOf(place, route).map((cell) => {
    const { x, y } = centreAt(ground.grid, footprint, cell);
    return { x: Math.round(x - footprint.width / 2), y: Math.round(y - footprint.height / 2), action: route.gait };
  });
}
