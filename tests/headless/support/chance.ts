/** Seeded randomness (mulberry32). */
export class Chance {
  #state: number;

  constructor(seed: number) {
    this.#state = Math.imul(seed, 0x9e_37_79_b1);
  }

  /** From 0 up to, but not including, 1. */
  uniform = (): number => {
    this.#state = (this.#state + 0x6d_2b_79_f5) | 0;
    let mixed = Math.imul(this.#state ^ (this.#state >>> 15), this.#state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };

  between(min: number, max: number): number {
    return min + Math.floor(this.uniform() * (max - min + 1));
  }

  oneIn(count: number): boolean {
    return this.between(1, count) === 1;
  }

  pick<Entry>(entries: readonly Entry[]): Entry {
    return entries[this.between(0, entries.length - 1)];
  }
}
