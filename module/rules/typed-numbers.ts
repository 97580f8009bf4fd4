import { LIMITS } from "./limits.ts";

export type NumberProblem = "notNumber" | "ambiguous" | "tooLarge";
export type TypedNumber = { value: number } | { problem: NumberProblem };

const PLAIN = /^(\d+[.,]?\d*|[.,]\d+)$/;
/** Thousands marked one way, and decimals, if any, the other. */
const GROUPED = /^[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;
const SPACED = /^[1-9]\d{0,2}(?: \d{3})+(?!\d)/;
/** "1.234" is about one to an English reader and over a thousand to a Brazilian. */
const AMBIGUOUS = /^[1-9]\d{0,2}[.,]\d{3}$/;

/** Spreadsheets and phones bring their own digits, minus signs and spaces. Only wide forms fold: 10² is not 102. */
export function plainText(text: string): string {
  return text
    .replace(/[\s！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/\p{Cf}/gu, "")
    .replace(/[−‐-—]/g, "-")
    .trim();
}

/** Reads a number as people type it: `1,5`, `1.5`, `+3`, `−2`, `1 000`, `1.234,5`. An `integer`'s `1.000` is a thousand. */
export function parseNumber(text: string, { integer = false } = {}): TypedNumber {
  const typed = plainText(text);
  const digits = typed.replace(/^[+-]\s*/, "").replace(SPACED, (thousands) => thousands.replaceAll(" ", ""));
  if (!integer && AMBIGUOUS.test(digits)) return { problem: "ambiguous" };
  const separator = GROUPED.exec(digits)?.[1];
  const ungrouped = separator ? digits.replaceAll(separator, "") : digits;
  if (!PLAIN.test(ungrouped)) return { problem: "notNumber" };
  const magnitude = Number(ungrouped.replace(",", "."));
  if (magnitude > LIMITS.number) return { problem: "tooLarge" };
  return { value: typed.startsWith("-") ? 0 - magnitude : magnitude };
}

/** Reads a pool field: `+5` and `-5` change the pool, `5` and `=5` set it. */
export function parseAdjustment(
  text: string,
  { integer = false } = {},
): { value: number; relative: boolean } | { problem: NumberProblem } {
  const typed = plainText(text);
  const number = parseNumber(typed.replace(/^=/, ""), { integer });
  return "problem" in number ? number : { ...number, relative: /^[+-]/.test(typed) };
}
