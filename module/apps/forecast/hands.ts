/**
 * Who plays the forecast's fights: workers, or else this tab, a slice at a time. It imports none of the engine, so that
 * the workers can load that while the tab loads the window.
 */
import type { Lineup } from "../../fight/forecast/lineup.ts";
import type { Tally } from "../../fight/simulation/tally.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { clamp } from "../../rules/arithmetic.ts";
import { loadWorkerScript } from "./index.ts";
import type { Batch } from "./worker.ts";

/** Each warms the engine up for itself, so more would gain little. */
const MOST_WORKERS = 4;
/** A warm worker is several times quicker than a new one, so it is kept this long. */
const IDLE_MS = 120_000;
const SLICE_MS = 10;

/** One batch at a time, so that no two slices fall in one frame. */
const thisTab = new foundry.utils.Semaphore(1);

async function playInSlices(batch: Batch): Promise<Tally> {
  const turns = (await loadWorkerScript()).playBatch(batch, { gently: true });
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve));
    for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
      const turn = turns.next();
      if (turn.done) return turn.value;
    }
  }
}

export class Hand {
  #worker: Worker | null = null;
  /** The lineup that its worker has. */
  #lineup: Lineup | undefined;
  /** For each batch that it has been sent, in order. */
  readonly #answers: ((tally: Tally | null) => void)[] = [];

  constructor() {
    try {
      this.#worker = new Worker(foundry.utils.getRoute(`systems/${SYSTEM_ID}/scripts/worker.js`), { type: "module" });
      this.#worker.onmessage = ({ data }: MessageEvent<Tally>) => this.#answers.shift()?.(data);
      this.#worker.onerror = (event) => {
        // If it was the engine that failed, it fails again in this tab, with a stack to read.
        event.preventDefault();
        this.dismiss();
      };
    } catch {
      // A host that serves the system from another origin refuses it.
    }
  }

  get isWorker(): boolean {
    return this.#worker !== null;
  }

  dismiss(): void {
    this.#worker?.terminate();
    this.#worker = null;
    for (const answer of this.#answers.splice(0)) answer(null);
  }

  async play({ lineup, ...batch }: Batch): Promise<Tally> {
    const tally = await new Promise<Tally | null>((resolve) => {
      if (!this.#worker) return resolve(null);
      this.#worker.postMessage(lineup === this.#lineup ? batch : { ...batch, lineup });
      this.#answers.push(resolve);
      this.#lineup = lineup;
    });
    return tally ?? thisTab.add(() => playInSlices({ ...batch, lineup }));
  }
}

let hands: Hand[] = [];
let dismissal: ReturnType<typeof setTimeout> | undefined;

export function dismissHands(): void {
  for (const hand of hands.splice(0)) hand.dismiss();
}

export function keepHands(): void {
  clearTimeout(dismissal);
  if (hands.some(({ isWorker }) => isWorker)) dismissal = setTimeout(dismissHands, IDLE_MS);
}

/** Starts the workers, if there are none. They take time to load, so this is called as early as can be. */
export function hireHands(): readonly Hand[] {
  // One core is left to the tab.
  const length = clamp(globalThis.navigator?.hardwareConcurrency - 1 || 1, 1, MOST_WORKERS);
  if (hands.length === 0) hands = Array.from({ length }, () => new Hand());
  keepHands();
  return hands;
}
