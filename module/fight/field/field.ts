/** Where everyone in a fight is, as plain data. No function here changes a field: each gives a new one. */
import { pairKey, STARTING_BAND } from "../../rules/bands.ts";
import { verticalGap, type Gap, type Separation } from "../../rules/reach.ts";
import { metresAcross, type Stand } from "./footprint.ts";
import type { Cell } from "./grid.ts";
import type { Ground } from "./ground.ts";

/** A creature on the map. Its elevation and its own height are in metres. */
export interface Place extends Stand {
  elevation: number;
  height: number;
}

export interface Field {
  /** Null on the range board. */
  ground: Ground | null;
  /** By fighter. One who has no place is at a band from each of the others. */
  places: Readonly<Record<string, Place>>;
  /** By `pairKey` of two fighters. A pair that is not listed is at the starting band. */
  bands: Readonly<Record<string, number>>;
}

/** Where a creature might be. Without an elevation, it is at its own. */
export interface Standpoint extends Cell {
  elevation?: number;
}

/** The gap that there would be to another creature from somewhere. */
export function gapFrom({ grid }: Ground, own: Place, at: Standpoint, other: Place): Gap {
  const { elevation = own.elevation } = at;
  const up = elevation === other.elevation ? 0 : verticalGap({ elevation, height: own.height }, other);
  return { across: metresAcross(grid, own.footprint, at, other), up };
}

export function movedTo({ footprint, height, elevation: own }: Place, { q, r, elevation = own }: Standpoint): Place {
  return { q, r, footprint, elevation, height };
}

export function bandBetween({ bands }: Field, a: string, b: string): number {
  return a === b ? 0 : (bands[pairKey(a, b)] ?? STARTING_BAND);
}

/** How far `b` is from `a`. */
export function separationOn(field: Field, a: string, b: string): Separation {
  const from = field.places[a];
  const to = field.places[b];
  return field.ground && from && to ? gapFrom(field.ground, from, from, to) : { band: bandBetween(field, a, b) };
}

export function withBand(field: Field, a: string, b: string, band: number): Field {
  return { ...field, bands: { ...field.bands, [pairKey(a, b)]: band } };
}

export function withPlace({ ground, places, bands }: Field, id: string, changes: Partial<Place>): Field {
  const old = places[id];
  if (!old) return { ground, places, bands };
  const { q = old.q, r = old.r, footprint = old.footprint, elevation = old.elevation, height = old.height } = changes;
  const moved: Record<string, Place> = Object.assign({}, places);
  moved[id] = { q, r, footprint, elevation, height };
  return { ground, places: moved, bands };
}
