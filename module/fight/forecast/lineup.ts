/** A fight in which the number of each kind of creature can be changed. */
import { ALLY_BAND, pairKey } from "../../rules/bands.ts";
import type { Place } from "../field/field.ts";
import type { Ground } from "../field/ground.ts";
import { roomBeside, roomFacing, roomInMiddle } from "../field/room.ts";
import type { Fight, Seat } from "../fight.ts";
import type { Fighter } from "../fighter.ts";

export type Side = Exclude<Seat["team"], "bystander">;

/** A character, or the copies of one NPC on one side. */
export interface Kind {
  team: Side;
  /** The ids of those in the fight. The last leave first. */
  present: string[];
  /** One more of them, or null where there can be none. Unless it is `placed` already, its place gives only its shape. */
  fresh: { fighter: Fighter; seat: Seat; place: Place | null; placed: boolean } | null;
}

/** It is plain data, as a fight is. */
export interface Lineup {
  fight: Fight;
  kinds: Kind[];
  /** Those on the map who are not in the fight. Nobody is put on top of them. */
  onlookers: Place[];
}

/** How many there are to be of each kind. */
export type Counts = readonly number[];

/** The ids that a kind's members have in the fight that is made with some count of them. */
export function membersOf({ kinds }: Lineup, kind: number, count: number): string[] {
  return Array.from({ length: count }, (_, n) => kinds[kind]?.present[n] ?? `new.${kind}.${n}`);
}

/** Beside each of its kind in turn, or else with its side, or else facing the other. */
function roomFor(ground: Ground, own: Place, company: Record<"kin" | "side" | "foes" | "taken", Place[]>): Place {
  const { kin, side, foes, taken } = company;
  for (const other of [...kin, ...side]) {
    const room = roomBeside(ground, own, other, taken);
    if (room) return room;
  }
  return roomFacing(ground, own, foes, taken) ?? roomInMiddle(ground, own, taken) ?? own;
}

/** Newcomers take the last turns, as they do in the tracker until they have an initiative. */
export function fightWith(lineup: Lineup, counts: Counts): Fight {
  const { fight, kinds, onlookers } = lineup;
  const { ground } = fight.field;
  const leaving = new Set(kinds.flatMap(({ present }, kind) => present.slice(counts[kind])));
  const stays = ({ id }: { id: string }) => !leaving.has(id);
  const [fighters, seats] = [fight.fighters.filter(stays), fight.seats.filter(stays)];
  const places = Object.fromEntries(Object.entries(fight.field.places).filter(([id]) => stays({ id })));
  const bands = { ...fight.field.bands };
  const placesOf = (ids: string[]) => ids.flatMap((id) => places[id] ?? []);
  const idsOn = (side: Side) => seats.filter(({ team }) => team === side).map(({ id }) => id);

  kinds.forEach(({ team, present, fresh }, kind) => {
    if (!fresh) return;
    const members = membersOf(lineup, kind, counts[kind] ?? 0);
    for (const id of members.slice(present.length)) {
      const { place, placed } = fresh;
      if (ground && place) {
        const kin = placesOf(members);
        places[id] = placed
          ? place
          : roomFor(ground, place, {
              kin: kin.slice(kin.length % Math.max(1, present.length)),
              side: placesOf(idsOn(team)),
              foes: placesOf(idsOn(team === "party" ? "enemy" : "party")),
              taken: [...Object.values(places), ...onlookers],
            });
      } else for (const ally of idsOn(team)) bands[pairKey(id, ally)] = ALLY_BAND;
      fighters.push({ ...fresh.fighter, id });
      seats.push({ ...fresh.seat, id, team });
    }
  });
  const { now } = fight;
  const gone = now ? fight.seats.filter((seat, turn) => turn < now.turn && !stays(seat)).length : 0;
  return { ...fight, fighters, seats, field: { ground, places, bands }, now: now && { ...now, turn: now.turn - gone } };
}
