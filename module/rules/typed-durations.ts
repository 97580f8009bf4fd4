import { exact, keysOf } from "./arithmetic.ts";
import { diceFormula, parseDice, type FormulaProblem } from "./dice.ts";
import { ROUNDS_IN, type TimeUnit } from "./durations.ts";
import { LIMITS } from "./limits.ts";
import { SECONDS_PER_ROUND } from "./turn.ts";
import { parseNumber, plainText } from "./typed-numbers.ts";

export type DurationProblem = "unreadable" | "ambiguous" | "dice" | "noUnit" | "partRound" | "tooLong";

const { days, hours, minutes, rounds } = ROUNDS_IN;

/** Rounds in each unit, by its spellings in both languages, without accents. */
const SPELLINGS: [rounds: number, spelling: RegExp][] = [
  [1 / SECONDS_PER_ROUND, /^(s|se[cg]s?|seconds?|segundos?)$/],
  [rounds, /^(r|rn?ds?|rods?|rounds?|rodadas?|turno?s?)$/],
  [minutes, /^(m|mins?|minut[eo]s?)$/],
  [hours, /^(h|hr?s?|hours?|horas?)$/],
  [days, /^(d|days?|dias?)$/],
  [7 * days, /^(w|wks?|weeks?|sem|semanas?)$/],
  [30 * days, /^(months?|mes(es)?)$/],
  [365 * days, /^(y|yrs?|years?|anos?)$/],
];

/** From one upwards. */
const NUMBER_WORDS = [
  "an? one uma?",
  "two dois duas",
  "three tres",
  "four quatro",
  "five cinco",
  "six seis",
  "seven sete",
  "eight oito",
  "nine nove",
  "ten dez",
  "eleven onze",
  "twelve doze",
].map((words) => new RegExp(`\\b(${words.replaceAll(" ", "|")})\\b`, "g"));

const NUMBER_PROBLEMS = { notNumber: "unreadable", ambiguous: "ambiguous", tooLarge: "tooLong" } as const;

const TERM = /([\d.,]+) ?([a-z]*)\.?(?:,? (?:and|e) | ?[,+] ?| |(?=\d)|$)/gy;

function plainWords(text: string): string {
  const bare = plainText(text).toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
  return bare.replace(/\s+/g, " ").replace(/^(for|por|durante) /, "");
}

/** Writes halves and small numbers in digits: "uma hora e meia" is "1 hora 0.5 hora". */
function inDigits(words: string): string {
  const halved = words
    .replace(/(\d) ?½|(\d) 1\/2/g, "$1$2.5")
    .replace(/ (?:and a half|e mei[ao]) ([a-z]+)$/, ".5 $1")
    .replace(/([a-z]+) (?:and a half|e mei[ao])$/, "$1 0.5 $1")
    .replace(/^(?:(?:a )?half|mei[ao]|½|1\/2)(?: an?\b)?/, "0.5");
  return NUMBER_WORDS.reduce((text, word, index) => text.replace(word, String(index + 1)), halved);
}

function roundsInUnit(spelling: string): number | undefined {
  return SPELLINGS.find(([, pattern]) => pattern.test(spelling))?.[0];
}

/**
 * Reads `3 rounds`, `1h30`, `meia hora` or `2 days, 6 hours`, in rounds. Seconds round up to a whole one.
 * A bare number is rounds, unless the field `needsUnit`.
 */
export function parseDuration(
  text: string,
  { needsUnit = false } = {},
): { rounds: number } | { problem: DurationProblem } {
  if (text.length > LIMITS.text) return { problem: "unreadable" };
  const typed = inDigits(plainWords(text)).replace(/(?<=\d) (?=\d{3}\b)/g, "");
  if (/(^|\d)d\d/.test(typed)) return { problem: "dice" };
  if (/^\d+:\d\d$/.test(typed)) return { problem: "ambiguous" };
  const terms = [...typed.matchAll(TERM)];
  if (terms.length === 0 || terms.map(([whole]) => whole).join("") !== typed) return { problem: "unreadable" };
  let total = 0;
  let before: number | undefined;
  for (const [, digits = "", spelling] of terms) {
    if (!spelling && terms.length === 1 && needsUnit) return { problem: "noUnit" };
    // The 30 of "1h30" is minutes, and that of "2min30" is seconds.
    const implied = terms.length === 1 ? rounds : before === hours || before === minutes ? before / 60 : undefined;
    const unit = spelling ? roundsInUnit(spelling) : implied;
    if (unit === undefined) return { problem: "unreadable" };
    const count = parseNumber(digits, { integer: unit <= rounds });
    if ("problem" in count) return { problem: NUMBER_PROBLEMS[count.problem] };
    if (unit === rounds && !Number.isInteger(count.value)) return { problem: "partRound" };
    total += count.value * unit;
    before = unit;
  }
  return total > LIMITS.duration ? { problem: "tooLong" } : { rounds: Math.ceil(exact(total)) };
}

/** Reads a duration that may be rolled, `1d4`, `2d6 min` or `8 horas`, into the form that `rolledDurationOf` reads. */
export function parseRolledDuration(text: string): { stored: string } | { problem: DurationProblem | FormulaProblem } {
  const stored = (formula: string, unit: TimeUnit) => ({ stored: unit === "rounds" ? formula : `${formula} ${unit}` });
  const fixed = parseDuration(text);
  if ("rounds" in fixed) {
    const unit = keysOf(ROUNDS_IN).find((key) => fixed.rounds % ROUNDS_IN[key] === 0 && fixed.rounds > 0) ?? "rounds";
    return stored(String(fixed.rounds / ROUNDS_IN[unit]), unit);
  }
  if (fixed.problem !== "dice") return fixed;
  const [, formula = "", spelling] = /^(.*\d) ?([a-z]*)\.?$/.exec(plainWords(text)) ?? [];
  const unit = keysOf(ROUNDS_IN).find((key) => ROUNDS_IN[key] === (spelling ? roundsInUnit(spelling) : rounds));
  if (!unit) return { problem: "unreadable" };
  const dice = parseDice(formula);
  return "problem" in dice ? dice : stored(diceFormula(dice), unit);
}
