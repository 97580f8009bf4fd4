/** Dice that have been rolled count again when a step is played again. */
import { formulaOf, keptOf, rolledAs, throwsOf, type Rolled, type Step, type Throw } from "./dice.ts";

export interface KeptDice {
  name: string;
  about: string;
  /** The formula without its bonus, which may have changed. */
  dice: string;
  /** The faces of each throw: two where it was rolled twice. */
  throws: number[][];
}

const withoutBonus = (formula: string) => formula.replace(/[+-]\d+$/, "");

export function keptDice(name: string, about: string, rolled: Omit<Rolled, "total">): KeptDice {
  return { name, about, dice: withoutBonus(rolled.formula), throws: throwsOf(rolled) };
}

export function isFor(kept: KeptDice, { name, about }: Pick<Throw, "name" | "about">): boolean {
  return kept.name === name && kept.about === about;
}

/** A throw with the faces that were kept for it, and new dice for any that were not. */
export function* throwAgain(asked: Throw, kept?: KeptDice): Step<Rolled> {
  const once = { ...asked, twice: undefined };
  const known = (index: number) => kept?.throws[index] && rolledAs(once, kept.throws[index]);
  const first = known(0) ?? (yield once);
  return asked.twice ? keptOf(asked.twice, first, known(1) ?? (yield once)) : first;
}

/** Plays a step, and rolls only the dice that were not kept. */
export function* withKeptDice<Result>(step: Step<Result>, kept: readonly KeptDice[] = []): Step<Result> {
  const unused = [...kept];
  let next = step.next();
  while (!next.done) {
    const asked = next.value;
    const index = unused.findIndex((one) => isFor(one, asked) && one.dice === withoutBonus(formulaOf(asked)));
    next = step.next(yield* throwAgain(asked, index < 0 ? undefined : unused.splice(index, 1)[0]));
  }
  return next.value;
}
