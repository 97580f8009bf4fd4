/** Changes that come close together, and the moment when they stop. */
export class Flurry {
  /** Resolves when the flurry is over. Null between two. */
  over: Promise<void> | null = null;
  #end: (() => void) | undefined;
  readonly #endSoon: () => void;

  constructor(lullMs: number) {
    this.#endSoon = foundry.utils.debounce(() => {
      this.over = null;
      this.#end?.();
    }, lullMs);
  }

  note(): void {
    this.over ??= new Promise((resolve) => (this.#end = resolve));
    this.#endSoon();
  }
}
