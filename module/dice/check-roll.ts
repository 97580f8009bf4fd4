import { checkFormula, type Check } from "../rules/checks.ts";

/** A check's die and everything added to it. */
export class CheckRoll extends Roll {
  static of(check: Check): CheckRoll {
    return new CheckRoll(checkFormula(check));
  }

  /** The face that counts: the higher one, when two dice are rolled. */
  get natural(): number {
    return this.dice[0]?.total ?? 0;
  }
}
