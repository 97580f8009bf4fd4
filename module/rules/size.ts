import { clamp, exact, keysOf } from "./arithmetic.ts";

/** Lengths are in metres. Médio and Normal share a step: only that gives both of the text's worked examples. */
export const SIZES = {
  mini: { space: 0.2, stride: 2, reach: 0.5, step: 0, height: 0.2 },
  small: { space: 0.5, stride: 5, reach: 1, step: 1, height: 0.5 },
  medium: { space: 1, stride: 5, reach: 1, step: 2, height: 1.1 },
  normal: { space: 1, stride: 5, reach: 1, step: 2, height: 1.7 },
  large: { space: 2, stride: 5, reach: 1, step: 3, height: 2.8 },
  giant: { space: 3, stride: 10, reach: 2, step: 4, height: 4.5 },
  colossal: { space: 4, stride: 10, reach: 2, step: 5, height: 8 },
} as const;
export type Size = keyof typeof SIZES;
export const SIZE_KEYS = keysOf(SIZES);

export interface SizeOptions {
  sevenSteps?: boolean;
}

function stepOf(size: Size, { sevenSteps }: SizeOptions): number {
  return sevenSteps ? SIZE_KEYS.indexOf(size) : SIZES[size].step;
}

/** Steps between two sizes, positive when `a` is larger. */
export function sizeDifference(a: Size, b: Size, options: SizeOptions = {}): number {
  return stepOf(a, options) - stepOf(b, options);
}

/** The size after growing by some steps, or shrinking when they are negative. A shared step is entered as Normal. */
export function shiftSize(size: Size, steps: number, options: SizeOptions = {}): Size {
  const step = clamp(stepOf(size, options) + steps, 0, stepOf("colossal", options));
  if (step === stepOf(size, options)) return size;
  return SIZE_KEYS.findLast((key) => stepOf(key, options) === step)!;
}

export interface Sized {
  size: Size;
  /** Bonuses typed on the sheet, which replace the +1 a step whenever the creature is the larger or the smaller. */
  sizeBonus: { larger: number | null; smaller: number | null };
}

/** A creature's bonus for being the larger (strength, manoeuvres, impact) or the smaller (defence, stealth). */
export function sizeBonus(side: "larger" | "smaller", creature: Sized, other: Size, options: SizeOptions = {}): number {
  const steps = sizeDifference(creature.size, other, options) * (side === "larger" ? 1 : -1);
  return steps > 0 ? (creature.sizeBonus[side] ?? steps) : 0;
}

/** How far a push moves its target: a metre, and another for each step that the pusher is larger. */
export function pushMetres(pusher: Size, target: Size, options: SizeOptions = {}): number {
  return 1 + Math.max(0, sizeDifference(pusher, target, options));
}

/** Half a square is the least that every Foundry build stores; anything smaller shrinks its art instead. */
export function tokenFootprint(space: number, metresPerSquare: number): { squares: number; artScale: number } {
  const parts = space < 1 ? 2 : 1;
  const squares = Math.max(0.5, Math.ceil(exact((space * parts) / metresPerSquare)) / parts);
  return { squares, artScale: clamp(exact(space * 2), 0.2, 1) };
}

/** The squares that a resized token's corner moves: rounded toward none, so that it shrinks back to where it began. */
export function cornerShift(from: number, to: number): number {
  return Math.trunc((from - to) / 2) + 0;
}
