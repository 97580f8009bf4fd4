/** Reads a combat, and the creatures that might join it, into the lineup that a forecast plays. */
import { conditionsOf } from "../data/conditions.ts";
import { creature } from "../data/creature.ts";
import type { Place } from "../fight/field/field.ts";
import type { Ground } from "../fight/field/ground.ts";
import type { Fight } from "../fight/fight.ts";
import type { Kind, Lineup, Side } from "../fight/forecast/lineup.ts";
import { ruleset } from "../foundry/settings.ts";
import { metresPerSquare } from "../foundry/units.ts";
import { isDefeated } from "../rules/conditions.ts";
import { LIMITS } from "../rules/limits.ts";
import { tokenFootprint } from "../rules/size.ts";
import { fieldOfScene, mapOf, placeOf } from "./field.ts";
import { fightersOf, fightOf, presentIn, seatOf, teamOf, type Present } from "./fight.ts";
import { groundOf } from "./ground.ts";
import { creaturesOn } from "./targets.ts";

type Token = TokenDocument.Implementation;

/** A creature of the world or of a compendium, on one side. */
export interface Recruit {
  actor: Actor.Implementation;
  team: Side;
}

export interface Venue {
  /** Null for a fight that is yet to be made. */
  combat: Combat.Implementation | null;
  /** Null on the range board. */
  scene: Scene.Implementation | null;
}

export interface Entry extends Recruit {
  key: string;
  /** How many there can be. */
  most: number;
  /** One more would be hidden, since all of its kind are. */
  hidden: boolean;
  /** The token that one more would have: its own where it is on the map already, or else one that is not saved. */
  token: Token | null;
}

/** A lineup, with the documents that it was read from. */
export interface Muster extends Venue {
  lineup: Lineup;
  /** One for each of the lineup's kinds, the party's first. */
  entries: Entry[];
  /** By the ids that the fight uses. One who has no combatant is on the map, and yet to join. */
  present: Map<string, Present>;
}

export const keyOf = ({ actor, team }: Recruit) => `${team} ${actor.uuid}`;

export const venueOf = (combat: Combat.Implementation): Venue => ({ combat, scene: mapOf(combat) });

/** The foes on a venue's map who are still standing, and not in its fight. */
export function foesAt({ combat, scene }: Venue): Present[] {
  const taken = new Set(combat?.combatants.map(({ actor }) => actor));
  return creaturesOn(scene)
    .filter((who) => teamOf(who) === "enemy" && !isDefeated(conditionsOf(who.actor)))
    .filter(({ actor }) => taken.size < taken.add(actor).size)
    .map((who) => ({ ...who, combatant: null }));
}

/** A token of the size that it will have on a scene, in a space of the grid. */
async function tokenFor(actor: Actor.Implementation, scene: Scene.Implementation): Promise<Token> {
  const { autoSize, body } = creature(actor);
  const { squares } = tokenFootprint(body.space, metresPerSquare(scene));
  const { sceneX: x, sceneY: y } = scene.dimensions;
  const sides = autoSize && { width: squares, height: squares };
  const token = await actor.getTokenDocument({ x, y, ...sides }, { parent: scene });
  const snapped = token.getSnappedPosition();
  token.updateSource({ x: Math.round(snapped.x), y: Math.round(snapped.y) });
  return token;
}

function freshOne({ actor, token, hidden }: Entry, ground: Ground | null, placed: boolean): Kind["fresh"] {
  const who = { actor, token: null, combatant: null };
  const [fighter] = fightersOf([who]);
  if (!fighter) return null;
  const stand = ground && token?.parent && placeOf(token, token.parent, ground.grid);
  const place = stand ? { ...stand, height: fighter.stats.body.height } : null;
  return { fighter, seat: { ...seatOf(who), kin: actor.id ?? "", hidden }, place, placed };
}

/** Those who are in a fight, by kind. Foes who are down stay in it, and are not counted. */
function kindsIn({ seats, fighters }: Fight, present: Map<string, Present>) {
  const kinds = new Map<string, Recruit & { ids: string[] }>();
  for (const { id, team } of seats) {
    const [who, fighter] = [present.get(id), fighters.find((one) => one.id === id)];
    if (!who || !fighter || team === "bystander") continue;
    const recruit = { actor: who.actor.token?.baseActor ?? who.actor, team };
    const kind = kinds.get(keyOf(recruit)) ?? { ...recruit, ids: [] };
    if (team === "party" || !isDefeated(fighter.vitals.conditions)) kind.ids.push(id);
    kinds.set(keyOf(recruit), kind);
  }
  return kinds;
}

function fightAt({ combat, scene }: Venue, doorsOpen: boolean): Fight {
  const ground = scene && groundOf(scene, { doorsOpen });
  if (!combat)
    return { ruleset: ruleset(), fighters: [], seats: [], field: { ground, places: {}, bands: {} }, now: null };
  const fight = fightOf(combat);
  const ordered = fight.seats.length > 0 && combat.turns.every(({ initiative }) => initiative !== null);
  const now = fight.now ?? (ordered ? { combat: combat.id ?? "", round: 1, turn: -1 } : null);
  return { ...fight, field: { ...fight.field, ground }, now };
}

/** They take the last turns, from where they stand. */
function joinedBy(fight: Fight, foes: Present[], scene: Venue["scene"]): Fight {
  if (!scene || foes.length === 0) return fight;
  const seats = foes.map((who) => ({ ...seatOf(who), team: "enemy" as const, kin: who.actor.id ?? "" }));
  return {
    ...fight,
    fighters: [...fight.fighters, ...fightersOf(foes)],
    seats: [...fight.seats, ...seats],
    field: { ...fight.field, places: { ...fight.field.places, ...fieldOfScene(scene, foes).places } },
  };
}

function onlookersAt({ scene }: Venue, { field }: Fight): Place[] {
  const all = Object.entries(scene ? fieldOfScene(scene).places : {});
  return all.flatMap(([id, place]) => (field.places[id] ? [] : [place]));
}

/** How many of a kind are in the tracker. */
export function enlistedOf({ lineup, present }: Muster, kind: number): number {
  return lineup.kinds[kind]?.present.filter((id) => present.get(id)?.combatant).length ?? 0;
}

export async function musterAt(
  venue: Venue,
  recruits: Recruit[] = [],
  { doorsOpen = false, wholeMap = false } = {},
): Promise<Muster> {
  const { combat, scene } = venue;
  const fighting = combat ? presentIn(combat) : [];
  const joining = wholeMap ? foesAt(venue).slice(0, Math.max(0, LIMITS.combatants - fighting.length)) : [];
  const fight = joinedBy(fightAt(venue, doorsOpen), joining, scene);
  const present = new Map([...fighting, ...joining].map((who) => [who.actor.uuid, who]));
  const found = kindsIn(fight, present);
  for (const recruit of recruits) if (!found.has(keyOf(recruit))) found.set(keyOf(recruit), { ...recruit, ids: [] });

  const [entries, kinds]: [Entry[], Kind[]] = [[], []];
  const inOrder = (a: Recruit, b: Recruit) =>
    Number(a.team === "enemy") - Number(b.team === "enemy") || a.actor.name.localeCompare(b.actor.name);
  for (const [key, { actor, team, ids }] of [...found].toSorted(([, a], [, b]) => inOrder(a, b))) {
    const unique = actor.type === "character" || (actor.prototypeToken.actorLink && ids.length < 2);
    const more = !unique || (ids.length === 0 && !present.has(actor.uuid));
    const own = unique ? scene?.tokens.find((token) => token.actor === actor) : undefined;
    const token = own ?? (more && scene ? await tokenFor(actor, scene) : null);
    const most = unique ? Number(more || ids.length > 0) : LIMITS.combatants;
    const seats = fight.seats.filter(({ id }) => ids.includes(id));
    const hidden = own?.hidden ?? (seats.length > 0 && seats.every((seat) => seat.hidden));
    const entry = { key, actor, team, token, most, hidden };
    entries.push(entry);
    kinds.push({ team, present: ids, fresh: more ? freshOne(entry, fight.field.ground, Boolean(own)) : null });
  }
  return { ...venue, entries, present, lineup: { fight, kinds, onlookers: onlookersAt(venue, fight) } };
}
