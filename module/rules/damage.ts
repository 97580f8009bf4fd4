import { exact, keysOf, sum, tableOf } from "./arithmetic.ts";
import { DAMAGE_TYPE_RULES, type DamageType } from "./damage-types.ts";
import { HALVES_AGAINST, type Against, type Nature } from "./nature.ts";

export type { DamageType };
export const DAMAGE_TYPES: readonly DamageType[] = keysOf(DAMAGE_TYPE_RULES);

const AIM_PERCENTS = { arm: 10, leg: 10, vitals: 20, head: 30, neck: 30 };
export type Location = keyof typeof AIM_PERCENTS;

function aimedFactor(type: DamageType, location: Location): number {
  return DAMAGE_TYPE_RULES[type].aimed?.[location] ?? 1;
}

/** `percent` of the die's faces is the penalty for aiming there; the others multiply damage of their type. */
export const LOCATIONS = tableOf(keysOf(AIM_PERCENTS), (location) => ({
  percent: AIM_PERCENTS[location],
  piercing: aimedFactor("piercing", location),
  cutting: aimedFactor("cutting", location),
}));

export function aimPenalty(location: Location, faces: number): number {
  return -Math.ceil((LOCATIONS[location].percent * faces) / 100);
}

export const SHARES = { half: 2, third: 3 } as const;
export type Share = keyof typeof SHARES;

/** What an explosion deals to one that it misses, by metres from its centre; null outside the radius. */
export function blastShare(distance: number, radius: number): Share | null {
  if (exact(distance) >= exact(radius)) return null;
  return exact(distance * 2) < exact(radius) ? "half" : "third";
}

/** As `blastShare`, by the band from the target. */
export function blastShareAtBand(band: number): Share | null {
  return (["half", "third"] as const)[band] ?? null;
}

export interface Blow {
  /** Without a type nothing scales the damage, as when damage effects are off. */
  type?: DamageType | null;
  critical?: boolean;
  fumble?: boolean;
  /** Block and protection together. */
  blocked?: number;
  location?: Location | null;
  fuel?: boolean;
  /** Wet, or in great cold. */
  wet?: boolean;
  /** How the target takes the blow's type. It counts in every ruleset, so it needs no `type`. */
  against?: Against;
  /** How it takes each of an explosion's `BLAST_THIRDS`, where any is not normal. */
  thirds?: Against[];
  share?: Share | null;
  resisted?: boolean;
}

/** A multiplier as a fraction, so that damage is rounded once and never by floating-point error. */
export interface Factor {
  step: "location" | "state" | "thirds" | "against" | "share" | "resisted";
  times: number;
  over: number;
}

export const BLAST_THIRDS = ["burning", "piercing", "blunt"] as const;

/** What a creature's nature makes of a blow of some type. What is normal is left out. */
export function againstBlow({ against }: Pick<Nature, "against">, type: DamageType): Pick<Blow, "against" | "thirds"> {
  const blow: Pick<Blow, "against" | "thirds"> = {};
  if (against[type] !== "normal") blow.against = against[type];
  if (DAMAGE_TYPE_RULES[type].blast && BLAST_THIRDS.some((third) => against[third] !== "normal"))
    blow.thirds = BLAST_THIRDS.map((third) => against[third]);
  return blow;
}

/** A blow to which its target is immune leaves no condition or wound either. */
export function isHarmless({ against, thirds }: Blow): boolean {
  return against === "immune" || (thirds?.every((third) => third === "immune") ?? false);
}

function stateFactor({ type, fuel, wet, thirds }: Blow): Factor {
  const parts = type && DAMAGE_TYPE_RULES[type].fieryOneIn;
  const halves = parts ? (fuel ? 4 : 2) / (wet ? 2 : 1) : 2;
  if (thirds) {
    const quarters = thirds.map((third, index) => HALVES_AGAINST[third] * (index === 0 ? halves : 2));
    return { step: "thirds", times: sum(quarters), over: 4 * thirds.length };
  }
  return parts
    ? { step: "state", times: halves + 2 * (parts - 1), over: 2 * parts }
    : { step: "state", times: 1, over: 1 };
}

/** The multipliers that follow block and protection, in order; those worth ×1 are left out. */
export function blowFactors(blow: Blow): Factor[] {
  const { type, location, against = "normal", share, resisted } = blow;
  const aimed = type && location ? aimedFactor(type, location) : 1;
  const factors: Factor[] = [
    { step: "location", times: aimed * 2, over: 2 },
    stateFactor(blow),
    { step: "against", times: HALVES_AGAINST[against], over: 2 },
    { step: "share", times: 1, over: share ? SHARES[share] : 1 },
    { step: "resisted", times: 1, over: resisted ? 2 : 1 },
  ];
  return factors.filter(({ times, over }) => times !== over);
}

/** Halves of a point that each point rolled is worth: a critical doubles and a fumble halves. */
export function halvesPerPoint({ critical, fumble }: Blow): number {
  if (critical) return 4;
  return fumble ? 1 : 2;
}

/** Turns what passed the block, in halves of a point, into whole damage. */
export function afterBlock(blow: Blow): (halves: number) => number {
  let times = 1;
  let over = 2;
  for (const factor of blowFactors(blow)) {
    times *= factor.times;
    over *= factor.over;
  }
  return (halves) => Math.floor((Math.max(0, halves) * times) / over);
}

/** The damage of a blow before passive resistance. */
export function finalDamage(blow: Blow & { rolled: number }): number {
  return afterBlock(blow)(Math.max(0, blow.rolled) * halvesPerPoint(blow) - 2 * (blow.blocked ?? 0));
}
