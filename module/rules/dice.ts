import { sum } from "./arithmetic.ts";
import { LIMITS } from "./limits.ts";
import { plainText } from "./typed-numbers.ts";

/** A sum of dice and a flat bonus. A negative count subtracts its dice. */
export interface Dice {
  terms: { count: number; faces: number }[];
  bonus: number;
}

export type FormulaProblem = "notFormula" | "formulaTooLarge";

const TERM = /([+-])(?:(\d*)d(\d+)|(\d+))/g;

export function withBonus(formula: string, bonus: number): string {
  if (bonus === 0) return formula;
  return `${formula}${bonus > 0 ? "+" : ""}${bonus}`;
}

export function diceFormula({ terms, bonus }: Dice): string {
  if (terms.length === 0) return String(bonus);
  const dice = terms
    .map(({ count, faces }) => `${count}d${faces}`)
    .join("+")
    .replaceAll("+-", "-");
  // Foundry reads a leading minus on a number, but not on dice.
  return withBonus(dice.replace(/^-/, "0-"), bonus);
}

/** Reads a typed formula such as `2d6 + d4 - 1`. Only what this returns is ever rolled, never the text itself. */
export function parseDice(text: string): Dice | { problem: FormulaProblem } {
  if (text.length > LIMITS.formulaLength) return { problem: "formulaTooLarge" };
  const signed = plainText(text)
    .toLowerCase()
    .replace(/\s*([d+-])\s*/g, "$1")
    .replace(/^(?![+-])/, "+");
  if (signed.replace(TERM, "") !== "") return { problem: "notFormula" };

  const dice: Dice = { terms: [], bonus: 0 };
  for (const [, sign, count, faces, flat] of signed.matchAll(TERM)) {
    const amount = Number(`${sign}${flat ?? (count || 1)}`);
    if (Math.abs(amount) > LIMITS.number) return { problem: "formulaTooLarge" };
    if (flat) dice.bonus += amount;
    else dice.terms.push({ count: amount, faces: Number(faces) });
  }
  if (dice.terms.some(({ count, faces }) => count === 0 || faces === 0)) return { problem: "notFormula" };
  const tooLarge =
    sum(dice.terms.map(({ count }) => Math.abs(count))) > LIMITS.dice ||
    dice.terms.some(({ faces }) => faces > LIMITS.faces) ||
    Math.abs(dice.bonus) > LIMITS.number;
  return tooLarge ? { problem: "formulaTooLarge" } : dice;
}

/** The dice of a formula, or null where it is blank or unreadable. */
export function diceOf(text: string): Dice | null {
  const dice = parseDice(text);
  return "problem" in dice ? null : dice;
}

export function plus(dice: Dice, bonus: number): Dice {
  return { terms: dice.terms, bonus: dice.bonus + bonus };
}

export function flat(bonus: number): Dice {
  return { terms: [], bonus };
}

export function dicePool(count: number, faces: number, bonus = 0): Dice {
  return { terms: [{ count, faces }], bonus };
}
