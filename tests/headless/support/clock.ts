import { setImmediate as promisesSettled } from "node:timers/promises";

/** Time that passes only when asked to, so that a race plays out the same way in every run. */
export class Clock {
  now = Date.UTC(2026, 0, 1);
  readonly #timers: { at: number; run: () => void }[] = [];

  /** Timers that fall due together run in the order in which they were set. */
  at(at: number, run: () => void) {
    const timer = { at, run };
    this.#timers.splice(this.#timers.findLastIndex((other) => other.at <= at) + 1, 0, timer);
    return timer;
  }

  cancel(timer): void {
    const index = this.#timers.indexOf(timer);
    if (index >= 0) this.#timers.splice(index, 1);
  }

  /** Runs what falls due in this time, and says whether that was all there was. */
  async pass(milliseconds: number): Promise<boolean> {
    const end = this.now + milliseconds;
    await promisesSettled();
    while (this.#timers[0]?.at <= end) {
      const { at, run } = this.#timers.shift();
      this.now = at;
      run();
      await promisesSettled();
    }
    if (this.#timers.length > 0) this.now = end;
    return this.#timers.length === 0;
  }
}
