import { sum } from "./arithmetic.ts";
import { modifierOf } from "./attributes.ts";
import { withBonus } from "./dice.ts";
import type { Twice } from "./modifiers.ts";
import { dieFormula, tierOf, type CheckDie } from "./tiers.ts";

export const CHECK_MODES = ["score", "tier", "modifier"] as const;
export type CheckMode = (typeof CHECK_MODES)[number];

export interface Check {
  mode: CheckMode;
  score: number;
  /** An everyday task, on which a negative score weighs less. */
  everyday?: boolean;
  /** The sum of the modifiers. */
  bonus?: number;
  /** It is rolled twice, and this one of the two counts. */
  twice?: Twice;
}

export const OUTCOMES = ["critical", "success", "failure", "fumble"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const DIFFICULTIES = { veryEasy: 10, easy: 15, normal: 20, hard: 25, veryHard: 30 } as const;
export type Difficulty = keyof typeof DIFFICULTIES;

export function difficultyOf(mode: CheckMode, step: Difficulty): number {
  return DIFFICULTIES[step] - (mode === "score" ? 0 : 5);
}

export function checkDie({ mode, score }: Check): CheckDie {
  return mode === "tier" ? tierOf(score) : { faces: 20, advantage: false };
}

/** What the attribute alone adds to the die. */
export function scoreBonus({ mode, score, everyday }: Check): number {
  if (mode === "modifier") return modifierOf(score);
  return Math.min(score, score * (everyday ? 2 : 5));
}

export function checkTotal(check: Check, natural: number): number {
  return natural + scoreBonus(check) + (check.bonus ?? 0);
}

export function checkFormula(check: Check): string {
  return withBonus(dieFormula(checkDie(check)), checkTotal(check, 0));
}

/** What the die alone decides. Tier dice decide nothing. */
export function automaticOutcome({ mode }: Check, natural: number): "critical" | "fumble" | null {
  if (mode === "tier") return null;
  if (natural === 20) return "critical";
  return natural === 1 ? "fumble" : null;
}

export function checkOutcome(check: Check, natural: number, difficulty: number): Outcome {
  const automatic = automaticOutcome(check, natural);
  if (automatic) return automatic;
  if (checkTotal(check, natural) >= difficulty) return natural === checkDie(check).faces ? "critical" : "success";
  return natural === 1 ? "fumble" : "failure";
}

/** With no difficulty, the verdict is left to the table unless the die alone gives one. */
export function verdictOn(check: Check, natural: number, difficulty: number | null): Outcome | "" {
  return difficulty === null ? (automaticOutcome(check, natural) ?? "") : checkOutcome(check, natural, difficulty);
}

export function isSuccess(outcome: Outcome): boolean {
  return outcome === "critical" || outcome === "success";
}

/** Each face that the check's die can show, and in how many of its equally likely `rolls`. */
export function naturals(check: Check): { faces: { natural: number; ways: number }[]; rolls: number } {
  const { faces, advantage } = checkDie(check);
  const once = advantage ? faces * faces : faces;
  const upTo = (natural: number): number => {
    const ways = advantage ? natural * natural : natural;
    if (!check.twice) return ways;
    return check.twice === "better" ? ways * ways : once * once - (once - ways) ** 2;
  };
  return {
    faces: Array.from({ length: faces }, (_, index) => ({ natural: index + 1, ways: upTo(index + 1) - upTo(index) })),
    rolls: upTo(faces),
  };
}

/** The exact chance that a check's die passes a test. Ways are counted as integers and divided once. */
export function chanceOf(check: Check, test: (natural: number) => boolean): number {
  const { faces, rolls } = naturals(check);
  return sum(faces.filter(({ natural }) => test(natural)).map(({ ways }) => ways)) / rolls;
}

/** As `chanceOf`, for two checks rolled together. */
export function jointChance(first: Check, second: Check, test: (first: number, second: number) => boolean): number {
  const [a, b] = [naturals(first), naturals(second)];
  let ways = 0;
  for (const x of a.faces) for (const y of b.faces) if (test(x.natural, y.natural)) ways += x.ways * y.ways;
  return ways / (a.rolls * b.rolls);
}

export function checkOdds(check: Check & { difficulty: number }): number {
  return chanceOf(check, (natural) => isSuccess(checkOutcome(check, natural, check.difficulty)));
}

/** The higher total wins an opposed check; a tie goes to the side that resists. */
export function winsOpposed(actingTotal: number, resistingTotal: number): boolean {
  return actingTotal > resistingTotal;
}

export function opposedOdds(acting: Check, resisting: Check): number {
  return jointChance(acting, resisting, (a, b) => winsOpposed(checkTotal(acting, a), checkTotal(resisting, b)));
}
