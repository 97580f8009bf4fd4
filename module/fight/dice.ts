import { checkDie, checkTotal, type Check } from "../rules/checks.ts";
import { diceFormula, dicePool, type Dice } from "../rules/dice.ts";
import type { Twice } from "../rules/modifiers.ts";

/** Dice that a step asks for. Its name and owner tell it from the card's other dice, so that it can be played again. */
export interface Throw {
  name: string;
  /** The id of the fighter that it is for; blank where one throw serves all. */
  about: string;
  dice: Dice;
  /** In Foundry's notation: only the highest die counts, or every 1 adds a die. */
  twist?: "kh" | "x1";
  twice?: Twice;
}

/** What a card keeps of a roll: far smaller than the roll's own JSON. */
export interface Rolled {
  formula: string;
  /** Every face that came up, dropped ones too. */
  faces: number[];
  total: number;
  /** The faces of both throws in their order, where it was rolled twice. */
  throws?: number[][];
}

/** A step never rolls: it yields each throw, and is resumed with what came up. */
export type Step<Result = void> = Generator<Throw, Result, Rolled>;

export function checkThrow(name: string, about: string, check: Check): Throw {
  const { faces, advantage } = checkDie(check);
  const dice = dicePool(advantage ? 2 : 1, faces, checkTotal(check, 0));
  return { name, about, dice, twist: advantage ? "kh" : undefined, twice: check.twice };
}

export function formulaOf({ dice, twist }: Pick<Throw, "dice" | "twist">): string {
  return twist ? diceFormula(dice).replace(/d\d+/, `$&${twist}`) : diceFormula(dice);
}

/** The face that counts in a check, which keeps the highest of its dice. */
export function naturalOf({ faces }: Pick<Rolled, "faces">): number {
  return faces.reduce((highest, face) => Math.max(highest, face), 0);
}

/** The one of two throws that counts. */
export function keptOf(twice: Twice, first: Rolled, second: Rolled): Rolled {
  const later = twice === "better" ? second.total > first.total : second.total < first.total;
  return { ...(later ? second : first), throws: [first.faces, second.faces] };
}

export function throwsOf({ faces, throws }: Omit<Rolled, "total">): number[][] {
  return throws?.length ? throws : [faces];
}

/** The faces of the throw that did not count. */
export function discardedOf({ faces = [], throws = [] }: Partial<Rolled>): number[] {
  return throws.find((other) => String(other) !== String(faces)) ?? throws[1] ?? [];
}

/** Rolls a throw with any source of faces. The formula is left blank, since only a card shows it. */
export function rollWith(die: (faces: number) => number, asked: Throw): Rolled {
  return asked.twice ? keptOf(asked.twice, rollOnce(die, asked), rollOnce(die, asked)) : rollOnce(die, asked);
}

/** A throw as it comes out with faces that are known. Null if those are not the faces of such dice. */
export function rolledAs(asked: Throw, faces: readonly number[]): Rolled | null {
  const left = [...faces];
  let possible = true;
  const rolled = rollWith((most) => {
    const face = left.shift() ?? 0;
    possible &&= face >= 1 && face <= most;
    return face;
  }, asked);
  return possible && left.length === 0 ? { ...rolled, formula: formulaOf(asked) } : null;
}

function rollOnce(die: (faces: number) => number, { dice, twist }: Throw): Rolled {
  const shown: number[] = [];
  let total = 0;
  for (const { count, faces } of dice.terms) {
    for (let left = Math.abs(count); left > 0; left--) {
      const face = die(faces);
      shown.push(face);
      total = twist === "kh" ? Math.max(total, face) : total + Math.sign(count) * face;
      if (twist === "x1" && face === 1) left++;
    }
  }
  return { formula: "", faces: shown, total: total + dice.bonus };
}

/** Runs a step to its end with dice that need no waiting for. */
export function runStep<Result>(step: Step<Result>, roll: (asked: Throw) => Rolled): Result {
  let next = step.next();
  while (!next.done) next = step.next(roll(next.value));
  return next.value;
}
