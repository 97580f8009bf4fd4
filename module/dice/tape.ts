import type { Rolled } from "../fight/dice.ts";
import { summarise } from "./rolled.ts";

interface Entry {
  formula: string;
  roll: Roll;
  /** The UUID of whoever it is rolled for; blank for the one that the card is about. */
  about: string;
}

/**
 * The dice of one procedure. With 3D dice a procedure is worked out twice, before they are shown and again once they
 * have landed; after `rewind()` each formula gives the results that it gave the first time.
 */
export class DiceTape {
  readonly #rolls: Entry[] = [];
  #unplayed: Entry[] = [];

  get rolls(): Entry[] {
    return this.#rolls.filter(({ roll }) => roll.dice.length > 0);
  }

  async roll(formula: string, about = ""): Promise<Rolled> {
    const index = this.#unplayed.findIndex((entry) => entry.formula === formula);
    const [replayed] = index < 0 ? [] : this.#unplayed.splice(index, 1);
    if (replayed) return summarise(replayed.roll);
    // Asking for physical dice would make the whole queue wait for a person.
    const roll = await new Roll(formula).evaluate({ allowInteractive: false });
    this.#rolls.push({ formula, roll, about });
    return summarise(roll);
  }

  rewind(): void {
    this.#unplayed = [...this.#rolls];
  }
}
