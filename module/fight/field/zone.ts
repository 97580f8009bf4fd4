import type { Junction } from "./network.ts";
import { ROUNDING, type Search, type Stop } from "./search.ts";

/** The cells that pass a test whose answer never changes. It remembers which of a search's stops those are. */
export class Zone {
  readonly #sifted = new WeakMap<Search, { inside: Stop[]; next: number }>();

  constructor(readonly holds: (at: Junction) => boolean) {}

  /** The cheapest of a search's stops in it, within some metres, that passes a further test. */
  first(search: Search, metres: number, test: (stop: Stop) => boolean): Stop | null {
    let sifted = this.#sifted.get(search);
    if (!sifted) this.#sifted.set(search, (sifted = { inside: [], next: 0 }));
    for (const stop of sifted.inside) {
      if (stop.cost > metres + ROUNDING) return null;
      if (test(stop)) return stop;
    }
    for (let stop; (stop = search.stop(sifted.next, metres));) {
      sifted.next++;
      if (!this.holds(stop.at)) continue;
      sifted.inside.push(stop);
      if (test(stop)) return stop;
    }
    return null;
  }
}
