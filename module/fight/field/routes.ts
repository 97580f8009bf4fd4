/** Where a creature can walk to, cheapest first. */
import { exact } from "../../rules/arithmetic.ts";
import type { Place } from "./field.ts";
import { spacesBetween } from "./footprint.ts";
import type { Cell } from "./grid.ts";
import type { Gait, Ground } from "./ground.ts";
import { Heap } from "./heap.ts";
import { networkFor, type Junction, type Network } from "./network.ts";

export interface Route {
  gait: Gait;
  /** Each cell that is stepped on, after the one that it starts from. */
  cells: Cell[];
  /** Metres of stride, as the ruler counts them. */
  cost: number;
}

/** The end of the cheapest way to some cell. */
export interface Stop {
  at: Junction;
  cost: number;
  rank: number;
  previous: Stop | null;
  /** Whether a move may end here, and not only pass through. */
  free: boolean;
}

/** Nobody passes through a foe. A friend can be passed, but a move does not end on one. */
export interface Crowd {
  foes: readonly Place[];
  friends: readonly Place[];
}

/** A search gives up after this many cells, however large the map: a square of 140 by 140. */
const MOST_CELLS = 20_000;
const ROUNDING = 1e-6;

const sharesHeight = (a: Place, b: Place) =>
  a.elevation < b.elevation + b.height && b.elevation < a.elevation + a.height;

/** Dijkstra's search, which goes only as far as it is asked and goes on from there when asked again. */
export class Routes {
  readonly #ground: Ground;
  readonly #own: Place;
  readonly #gait: Gait;
  readonly #network: Network;
  readonly #barring: Place[] = [];
  readonly #passable: Place[] = [];
  readonly #frontier = new Heap<Stop>();
  /** By junction. Its length is set at once, which keeps it a plain array however sparsely it is filled. */
  readonly #best: (Stop | undefined)[] = [];
  readonly #stops: Stop[] = [];
  readonly start: Stop;

  constructor(ground: Ground, own: Place, gait: Gait, { foes, friends }: Crowd) {
    this.#ground = ground;
    this.#own = own;
    this.#gait = gait;
    this.#network = networkFor(ground, own, gait);
    for (const friend of friends) if (sharesHeight(own, friend)) this.#passable.push(friend);
    // One who shares a space with a foe can still walk out of it.
    for (const foe of foes)
      if (sharesHeight(own, foe)) (this.#overlaps(own, foe) ? this.#passable : this.#barring).push(foe);
    this.start = { at: this.#network.junction(own.q, own.r), cost: 0, rank: 0, previous: null, free: true };
    this.#best.length = this.#network.size;
    this.#best[this.start.at.index] = this.start;
    this.#frontier.push(this.start);
  }

  #overlaps(at: Cell, other: Place): boolean {
    return spacesBetween(this.#ground.grid, this.#own.footprint, at, other) < -ROUNDING;
  }

  #bumps(at: Cell, others: Place[]): boolean {
    for (const other of others) if (this.#overlaps(at, other)) return true;
    return false;
  }

  /** Finds the next cheapest stop, if it costs no more than some metres. */
  #advance(metres: number): boolean {
    for (let stop = this.#frontier.peek(); stop && stop.cost <= metres; stop = this.#frontier.peek()) {
      this.#frontier.drop();
      if (this.#best[stop.at.index] !== stop || this.#bumps(stop.at, this.#barring)) continue;
      for (const { to, cost, rank } of this.#network.stepsFrom(stop.at)) {
        const known = this.#best[to.index];
        if (known && known.rank <= stop.rank + rank) continue;
        const next = { at: to, cost: stop.cost + cost, rank: stop.rank + rank, previous: stop, free: false };
        this.#best[to.index] = next;
        this.#frontier.push(next);
      }
      stop.free ||= !this.#bumps(stop.at, this.#passable);
      if (!stop.free) continue;
      this.#stops.push(stop);
      return true;
    }
    return false;
  }

  /** The cheapest stop within some metres that passes a test. */
  find(metres: number, test: (stop: Stop) => boolean): Stop | null {
    const most = metres + ROUNDING;
    for (let index = 0; index < this.#stops.length || (index < MOST_CELLS && this.#advance(most)); index++) {
      const stop = this.#stops[index];
      if (!stop || stop.cost > most) break;
      if (test(stop)) return stop;
    }
    return null;
  }

  /** The stop within some metres that is worth most, and the cheapest of those. */
  best(metres: number, worth: (stop: Stop) => number): Stop {
    let [chosen, most] = [this.start, -Infinity];
    this.find(metres, (stop) => {
      const value = worth(stop);
      if (value > most) [chosen, most] = [stop, value];
      return false;
    });
    return chosen;
  }

  /** The way to a stop, or as much of it as some metres pay for. */
  routeTo(goal: Stop, metres = Infinity): Route {
    let end = goal;
    while (end.previous && (!end.free || end.cost > metres + ROUNDING)) end = end.previous;
    const cells: Cell[] = [];
    for (let stop = end; stop.previous; stop = stop.previous) cells.push({ q: stop.at.q, r: stop.at.r });
    return { gait: this.#gait, cells: cells.toReversed(), cost: exact(end.cost) };
  }
}

/** The cells at which a route turns, and its last. */
export function cornersOf(from: Cell, { cells }: Route): Cell[] {
  return cells.filter((cell, index) => {
    const [before, after] = [cells[index - 1] ?? from, cells[index + 1]];
    return !after || after.q - cell.q !== cell.q - before.q || after.r - cell.r !== cell.r - before.r;
  });
}
