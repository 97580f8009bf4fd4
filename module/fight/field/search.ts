/** Dijkstra's search, which goes only as far as it is asked and goes on from there when asked again. */
import type { Cell } from "./grid.ts";
import { Heap } from "./heap.ts";
import type { Junction, Network } from "./network.ts";

/** The end of the cheapest way to some cell. */
export interface Stop {
  at: Junction;
  cost: number;
  rank: number;
  previous: Stop | null;
}

/** A search gives up after this many cells, however large the map: a square of 140 by 140. */
const MOST_CELLS = 20_000;
export const ROUNDING = 1e-6;

export class Search {
  readonly #network: Network;
  readonly #isBarred: ((at: Cell) => boolean) | undefined;
  readonly #frontier = new Heap<Stop>();
  /** By junction. Its length is set at once, which keeps it a plain array however sparsely it is filled. */
  readonly #best: (Stop | undefined)[] = [];
  readonly #stops: Stop[] = [];

  constructor(network: Network, from: Junction, isBarred?: (at: Cell) => boolean) {
    const start = { at: from, cost: 0, rank: 0, previous: null };
    this.#network = network;
    this.#isBarred = isBarred;
    this.#best.length = network.size;
    this.#best[from.index] = start;
    this.#frontier.push(start);
  }

  /** Finds the next cheapest stop, if it costs no more than some metres. */
  #advance(metres: number): boolean {
    for (let stop = this.#frontier.peek(); stop && stop.cost <= metres; stop = this.#frontier.peek()) {
      this.#frontier.drop();
      if (this.#best[stop.at.index] !== stop || this.#isBarred?.(stop.at)) continue;
      for (const { to, cost, rank } of this.#network.stepsFrom(stop.at)) {
        const known = this.#best[to.index];
        if (known && known.rank <= stop.rank + rank) continue;
        const next = { at: to, cost: stop.cost + cost, rank: stop.rank + rank, previous: stop };
        this.#best[to.index] = next;
        this.#frontier.push(next);
      }
      this.#stops.push(stop);
      return true;
    }
    return false;
  }

  /** The stops within some metres, by their order of cost from 0; null after the last. */
  stop(index: number, metres: number): Stop | null {
    const most = metres + ROUNDING;
    const found = index < this.#stops.length || (index < MOST_CELLS && this.#advance(most));
    const stop = found ? this.#stops[index] : undefined;
    return stop && stop.cost <= most ? stop : null;
  }
}

/** Searches times the cells of their network: some tens of megabytes at most. */
const MOST_KEPT = 500_000;

const kept = new WeakMap<Network, Map<Junction, Search>>();

/** The search from a junction with nobody in the way. It is the same in every turn, so it is kept. */
export function openSearch(network: Network, from: Junction): Search {
  let searches = kept.get(network);
  if (!searches || searches.size * network.size > MOST_KEPT)
    kept.set(network, (searches = new Map<Junction, Search>()));
  let search = searches.get(from);
  if (!search) searches.set(from, (search = new Search(network, from)));
  return search;
}
