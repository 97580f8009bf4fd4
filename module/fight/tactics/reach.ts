/** From where something can be used on someone, whoever else stands where. */
import { LOW_COVER_PENALTY, standing, type AttackRange, type Separation } from "../../rules/reach.ts";
import { shareOfBlast } from "../attack/targets.ts";
import { coverBetween } from "../field/cover.ts";
import { gapFrom, type Place, type Standpoint } from "../field/field.ts";
import { spacesBetween } from "../field/footprint.ts";
import type { Ground } from "../field/ground.ts";
import { keyOf } from "../field/network.ts";
import { ROUNDING } from "../field/search.ts";
import { Zone } from "../field/zone.ts";

export interface Reach {
  range: AttackRange;
  /** The radius of its blast, which the fighter must be out of. */
  blast: number | null;
}

/** A fighter on a map. */
export interface OnMap {
  ground: Ground;
  own: Place;
}

/** Null where it cannot be used at that separation. */
export function penaltyAt({ range, blast }: Reach, apart: Separation): number | null {
  const { reachable, penalty } = standing(range, apart);
  return reachable && (blast === null || !shareOfBlast(apart, blast)) ? penalty : null;
}

export function penaltyOnMap({ ground, own }: OnMap, at: Standpoint, reach: Reach, there: Place): number | null {
  const { grid } = ground;
  // Most of the cells that are tried are plainly too far.
  if (spacesBetween(grid, own.footprint, at, there) * grid.metres > reach.range.metres + ROUNDING) return null;
  const penalty = penaltyAt(reach, gapFrom(ground, own, at, there));
  const cover = penalty === null ? "full" : coverBetween(ground, own, at, there);
  if (penalty === null || cover === "full") return null;
  return penalty + (cover === "low" && !reach.range.ignoresCover ? LOW_COVER_PENALTY : 0);
}

const isSameBody = (a: Place, b: Place) =>
  a.footprint === b.footprint && a.elevation === b.elevation && a.height === b.height;

interface Zones {
  map: OnMap;
  there: Place;
  /** Where it can be used at all, and where without a penalty. */
  possible: Zone;
  clean: Zone;
}

/** By a means' range, which has one blast, and then by the target's cell. */
const kept = new WeakMap<AttackRange, Map<number, Zones[]>>();
/** Pairs of bodies for one cell: copies of a creature share their means, and its foes take turns in the same places. */
const MOST_PAIRS = 16;

export function zonesOf(map: OnMap, { range, blast }: Reach, there: Place): Zones {
  let byCell = kept.get(range);
  if (!byCell) kept.set(range, (byCell = new Map()));
  const cell = keyOf(there.q, there.r);
  let pairs = byCell.get(cell);
  if (!pairs || pairs.length > MOST_PAIRS) byCell.set(cell, (pairs = []));
  for (const known of pairs)
    if (known.map.ground === map.ground && isSameBody(known.map.own, map.own) && isSameBody(known.there, there))
      return known;
  const reach = { range, blast };
  const possible = new Zone((at) => penaltyOnMap(map, at, reach, there) !== null);
  const zones = { map, there, possible, clean: new Zone((at) => penaltyOnMap(map, at, reach, there) === 0) };
  pairs.push(zones);
  return zones;
}
