/** Where a creature can walk to among the others, cheapest first. */
import { exact } from "../../rules/arithmetic.ts";
import { ledge } from "../../rules/ledges.ts";
import type { Place, Standpoint } from "./field.ts";
import { centreAt, spacesBetween } from "./footprint.ts";
import type { Cell } from "./grid.ts";
import type { Gait, Ground } from "./ground.ts";
import { clearanceAt, extremesOf } from "./heights.ts";
import { networkFor, type Footing, type Junction, type Network } from "./network.ts";
import { openSearch, ROUNDING, Search, type Stop } from "./search.ts";
import type { Zone } from "./zone.ts";

export interface Route {
  gait: Gait;
  /** Each cell that is stepped on, after the one that it starts from. */
  cells: Cell[];
  /** Metres of stride, as the ruler counts them. */
  cost: number;
  /** Where it ends, in metres. */
  elevation: number;
}

/** Nobody passes through a foe. A friend can be passed, but a move does not end on one. */
export interface Crowd {
  foes: readonly Place[];
  friends: readonly Place[];
}

export function footingOf({ height }: Place, eased = false): Footing {
  return { key: eased ? -height : height, height, eased };
}

/** Whether a walk could end higher or lower than it began. One who is not on the floor stays at its height. */
export function changesHeight(
  ground: Ground,
  own: Place,
  { height, climb }: Omit<Footing, "key" | "eased"> = own,
): boolean {
  if (ground.floors.length === 0 || (!climb && ledge({ rise: extremesOf(ground).leastRise, height }) !== "low"))
    return false;
  return clearanceAt(ground, centreAt(ground.grid, own.footprint, own), own.elevation) === 0;
}

export class Routes {
  readonly #ground: Ground;
  readonly #own: Place;
  readonly #gait: Gait;
  readonly #crowd: Crowd;
  readonly #network: Network;
  readonly #from: Junction;
  #amongFoes: Search | undefined;

  constructor(ground: Ground, own: Place, gait: Gait, crowd: Crowd, footing = footingOf(own)) {
    this.#ground = ground;
    this.#own = own;
    this.#gait = gait;
    this.#crowd = crowd;
    this.#network = networkFor(
      ground,
      own,
      gait,
      gait === "walk" && changesHeight(ground, own, footing) ? footing : null,
    );
    this.#from = this.#network.junction(own.q, own.r);
  }

  #overlaps(at: Standpoint, other: Place): boolean {
    const { height, footprint } = this.#own;
    const { elevation = this.#own.elevation } = at;
    if (elevation >= other.elevation + other.height || other.elevation >= elevation + height) return false;
    return spacesBetween(this.#ground.grid, footprint, at, other) < -ROUNDING;
  }

  /** One who shares a space with a foe can still walk out of it. */
  #isBarred(at: Cell): boolean {
    for (const foe of this.#crowd.foes) if (this.#overlaps(at, foe) && !this.#overlaps(this.#from, foe)) return true;
    return false;
  }

  #mayEndAt({ at, previous }: Stop): boolean {
    if (!previous) return true;
    for (const foe of this.#crowd.foes) if (this.#overlaps(at, foe)) return false;
    for (const friend of this.#crowd.friends) if (this.#overlaps(at, friend)) return false;
    return true;
  }

  #first(search: Search, metres: number, test: (at: Junction) => boolean): Stop | null {
    for (let index = 0, stop; (stop = search.stop(index, metres)); index++)
      if (test(stop.at) && this.#mayEndAt(stop)) return stop;
    return null;
  }

  #searchAmongFoes(): Search {
    return (this.#amongFoes ??= new Search(this.#network, this.#from, (at) => this.#isBarred(at)));
  }

  #passesFoe(stop: Stop | null): boolean {
    for (let step = stop?.previous; step; step = step.previous) if (this.#isBarred(step.at)) return true;
    return false;
  }

  /** The cheapest stop within some metres at a cell that passes a test. */
  find(metres: number, test: (at: Junction) => boolean): Stop | null {
    // Foes only make ways longer, so the way that would be best without them is best unless one stands on it.
    const stop = this.#first(openSearch(this.#network, this.#from), metres, test);
    return this.#passesFoe(stop) ? this.#first(this.#searchAmongFoes(), metres, test) : stop;
  }

  /** The same in a zone, which is quicker from the second time on. */
  findIn(zone: Zone, metres: number, also?: (at: Junction) => boolean): Stop | null {
    const open = openSearch(this.#network, this.#from);
    const stop = zone.first(open, metres, (each) => this.#mayEndAt(each) && (also?.(each.at) ?? true));
    if (!stop || !this.#passesFoe(stop)) return stop;
    return this.#first(this.#searchAmongFoes(), metres, (at) => zone.holds(at) && (also?.(at) ?? true));
  }

  /** Every stop within some metres, beginning with where it stands. */
  within(metres: number): Stop[] {
    const search = this.#searchAmongFoes();
    const stops: Stop[] = [];
    for (let index = 0, stop; (stop = search.stop(index, metres)); index++) if (this.#mayEndAt(stop)) stops.push(stop);
    return stops;
  }

  /** The first step of the way to a stop that is over a ledge above low. */
  firstClimb(goal: Stop): { foot: Stop; landing: Stop } | null {
    let first = null;
    for (let landing = goal, foot; (foot = landing.previous); landing = foot)
      if (ledge({ rise: landing.at.elevation - foot.at.elevation, height: this.#own.height }) !== "low")
        first = { foot, landing };
    return first;
  }

  isFree(stop: Stop): boolean {
    return this.#mayEndAt(stop);
  }

  /** The way to a stop, or as much of it as some metres pay for. */
  routeTo(goal: Stop, metres = Infinity): Route {
    let end = goal;
    while (end.previous && (end.cost > metres + ROUNDING || !this.#mayEndAt(end))) end = end.previous;
    const cells: Cell[] = [];
    for (let stop = end; stop.previous; stop = stop.previous) cells.push({ q: stop.at.q, r: stop.at.r });
    return { gait: this.#gait, cells: cells.toReversed(), cost: exact(end.cost), elevation: end.at.elevation };
  }
}

/** The cells at which a route turns, and its last. */
export function cornersOf(from: Cell, { cells }: Route): Cell[] {
  return cells.filter((cell, index) => {
    const [before, after] = [cells[index - 1] ?? from, cells[index + 1]];
    return !after || after.q - cell.q !== cell.q - before.q || after.r - cell.r !== cell.r - before.r;
  });
}
