import { exact } from "./arithmetic.ts";
import { ROUNDS_IN } from "./durations.ts";
import { LIMITS } from "./limits.ts";
import { parseNumber, plainText, type NumberProblem } from "./typed-numbers.ts";
import { metresIn } from "./units.ts";

export type Unit = "metres" | "kilograms" | "hours" | "rounds";

/** What a field holds. */
export interface Measure {
  unit?: Unit;
  integer?: boolean;
}

export type TypedMeasure = { value: number } | { problem: NumberProblem | "wrongUnit" };

const HOURS = /^(h|hr?s?|hours?|horas?)$/;
const MINUTES = /^(mins?|minut[eo]s?)$/;

/** How much of each unit one of its neighbours is, by their spellings. Scenes' lengths are in `metresIn`. */
const NEIGHBOURS: Record<Unit, [share: number, spelling: RegExp][]> = {
  metres: [[0.001, /^(mm|mill?[ií]met(er|re|ro)s?)$/]],
  kilograms: [
    [1, /^(kgs?|(k|qu)ilos?|(k|qu)ilogram(me|a)?s?)$/],
    [0.001, /^(gr?|gram(me|a)?s?)$/],
    [1000, /^(t|tonnes?|toneladas?)$/],
    [0.4536, /^(lbs?|pounds?|libras?)$/],
  ],
  hours: [
    [1, HOURS],
    [1 / 60, MINUTES],
  ],
  rounds: [
    [1, /^(rounds?|rodadas?)$/],
    [ROUNDS_IN.minutes, MINUTES],
    [ROUNDS_IN.hours, HOURS],
    [ROUNDS_IN.days, /^(d|days?|dias?)$/],
  ],
};

/** `1m85`, `5'11"` and `7h30`: the larger unit, and how many of the smaller make one. */
const COMPOUNDS: [form: RegExp, parts: number][] = [
  [/^(\d+) ?(m) ?(\d\d) ?(?:cm)?$/, 100],
  [/^(\d+) ?(['’′]|ft) ?(\d|1[01]) ?(?:["”″]|''|in)?$/, 12],
  [/^(\d+) ?(h) ?([0-5]\d) ?(?:min)?$/, 60],
];

function shareOf(unit: Unit, spelling: string): number | null {
  const neighbour = NEIGHBOURS[unit].find(([, pattern]) => pattern.test(spelling));
  return neighbour?.[0] ?? (unit === "metres" ? metresIn(spelling) : null);
}

function split(typed: string, integer?: boolean): [number: TypedMeasure, spelling: string] {
  for (const [form, parts] of COMPOUNDS) {
    const [, whole, spelling, rest] = form.exec(typed) ?? [];
    if (spelling) return [{ value: Number(whole) + Number(rest) / parts }, spelling];
  }
  const [, digits = typed, spelling = ""] = /^([^\p{L}'’′]+)([\p{L}'’′]+)\.?$/u.exec(typed) ?? [];
  return [parseNumber(digits, { integer }), spelling];
}

/** Reads a number with or without a unit, `1,85 m` or `185cm`, in the field's own. */
export function parseMeasure(text: string, { unit, integer }: Measure = {}): TypedMeasure {
  if (!unit) return parseNumber(text, { integer });
  const [number, spelling] = split(plainText(text).toLowerCase(), integer);
  if ("problem" in number || !spelling) return number;
  const share = shareOf(unit, spelling);
  if (share === null) return { problem: "wrongUnit" };
  const value = exact(number.value * share);
  return Math.abs(value) > LIMITS.number ? { problem: "tooLarge" } : { value };
}

/** Reads sums and products of measures, `2 + 2` or `3 × 1,5 m`. Null if any part is no number. */
export function parseSum(text: string, measure: Measure = {}): number | null {
  if (text.length > LIMITS.formulaLength) return null;
  let total = 0;
  // A sign begins a term unless it follows another operator.
  for (const term of plainText(text).split(/(?<=[^\s*×x/÷+-])\s*(?=[+-])/)) {
    let product = 1;
    for (const factor of term.replace(/^\+\s*(?=-)/, "").split(/(?=[*×x/÷])/)) {
      const number = parseMeasure(factor.replace(/^[*×x/÷]/, ""), measure);
      if ("problem" in number) return null;
      product = /^[/÷]/.test(factor) ? product / number.value : product * number.value;
    }
    total += product;
  }
  return /^\s*[*×x/÷]/.test(text) || !(Math.abs(total) <= LIMITS.number) ? null : exact(total);
}

/** Whether a bare height is nearer to the usual one, by ratio, when it is read as centimetres. */
export function seemsCentimetres(height: number, usual: number): boolean {
  return height > usual * 10;
}
