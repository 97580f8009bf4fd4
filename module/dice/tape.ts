import type { Rolled } from "../fight/dice.ts";
import { summarise } from "./rolled.ts";

/**
 * The dice of one procedure. With 3D dice a procedure is worked out twice, before they are shown and again once they
 * have landed; after `rewind()` each formula gives the results that it gave the first time.
 */
export class DiceTape {
  readonly #rolls: { formula: string; roll: Roll }[] = [];
  #unplayed: { formula: string; roll: Roll }[] = [];

  get rolls(): Roll[] {
    return this.#rolls.map(({ roll }) => roll).filter((roll) => roll.dice.length > 0);
  }

  async roll(formula: string): Promise<Rolled> {
    const index = this.#unplayed.findIndex((entry) => entry.formula === formula);
    const [replayed] = index < 0 ? [] : this.#unplayed.splice(index, 1);
    if (replayed) return summarise(replayed.roll);
    // Asking for physical dice would make the whole queue wait for a person.
    const roll = await new Roll(formula).evaluate({ allowInteractive: false });
    this.#rolls.push({ formula, roll });
    return summarise(roll);
  }

  rewind(): void {
    this.#unplayed = [...this.#rolls];
  }
}
