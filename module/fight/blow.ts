import type { Aftermath, Lingering } from "../rules/aftermath.ts";
import { aftermathOf } from "../rules/damage-types.ts";
import { finalDamage, isHarmless, type Blow, type DamageType, type Location } from "../rules/damage.ts";
import { rolledDurationOf } from "../rules/durations.ts";
import { die, takeDamage, takeNonLethal } from "../rules/harm.ts";
import { isImmune } from "../rules/nature.ts";
import { PASSIVE_THRESHOLD } from "../rules/passive-resistance.ts";
import type { Switches } from "../rules/rulesets.ts";
import { afflict, withoutConditions, withPart, type Vitals } from "../rules/vitals.ts";
import type { Chemistry } from "./means.ts";

/** How a blow's damage came about: all that is needed to work it out again. */
export interface Reckoning extends Blow {
  rolled: number;
  /** What the GM multiplied loose damage by. */
  scale?: number;
  /** What passive resistance rolled. */
  passive?: number;
  /** The ids of the effects whose protection it met. */
  wards?: string[];
}

export function beforePassive(reckoning: Reckoning): number {
  return Math.floor(finalDamage(reckoning) * (reckoning.scale ?? 1));
}

export function takenOf(reckoning: Reckoning): number {
  const damage = beforePassive(reckoning);
  return damage < PASSIVE_THRESHOLD ? damage : Math.max(0, damage - (reckoning.passive ?? 0));
}

/** What fuel, water and cold make of a blow on a creature. */
export function stateOf({ conditions }: Vitals): Pick<Blow, "fuel" | "wet"> {
  return { fuel: Boolean(conditions.fuel), wet: Boolean(conditions.wet ?? conditions.cold) };
}

/** A blow as it reaches a creature. */
export interface Strike {
  type: DamageType;
  taken: number;
  /** Left out where the GM named the damage, or on a card from before causes were kept. */
  cause?: Reckoning;
  location?: Location;
  nonLethal?: boolean;
  critical?: boolean;
  lingering: Lingering;
  chemistry?: Chemistry;
  /** The check against what it brings was rolled, and failed. */
  succumbs?: boolean;
  /** How long that lasts, as it was rolled. */
  rounds?: number;
  /** The id of the wound that it leaves, if it does. */
  wound?: string;
  /** The conditions that the creature could not be given then. */
  immunities?: readonly string[];
}

export function hurtBy(vitals: Vitals, { taken, nonLethal, immunities }: Strike, switches: Switches): Vitals {
  if (!nonLethal) return takeDamage(vitals, taken, switches);
  const tired = takeNonLethal(vitals, taken);
  const spared = immunities?.includes("knockedOut") && !vitals.conditions.knockedOut;
  return spared ? withoutConditions(tired, "knockedOut") : tired;
}

/** What a strike's type brings to a creature that has taken its damage. */
export function aftermathOn(target: Vitals, strike: Strike, switches: Switches): Aftermath[] {
  if (!switches.damageEffects || (strike.cause && isHarmless(strike.cause))) return [];
  const { type, taken, location = null, critical = false, lingering, chemistry } = strike;
  const lasts = chemistry && rolledDurationOf(chemistry.save.duration);
  const chemical = chemistry?.agent
    ? {
        agent: chemistry.agent,
        dose: chemistry.dose,
        ...chemistry.save,
        duration: lasts?.dice ?? null,
        unit: lasts?.unit,
      }
    : null;
  return aftermathOf({ type, taken, location, critical, lingering, chemical, target });
}

function suffer(
  vitals: Vitals,
  aftermath: Aftermath,
  { wound: id = "", succumbs, rounds = 1, immunities = [] }: Strike,
): Vitals {
  if (aftermath.kind === "wound") return withPart(vitals, "wounds", [...vitals.wounds, { id, ...aftermath.wound }]);
  if (aftermath.kind === "beheaded") return die(vitals);
  const { key, condition, save, duration } = aftermath;
  if (vitals.conditions.dead || (save && !succumbs) || isImmune({ immunities }, key, condition)) return vitals;
  return afflict(vitals, key, duration ? { ...condition, rounds } : condition);
}

export function struck(vitals: Vitals, strike: Strike, switches: Switches): Vitals {
  const hurt = hurtBy(vitals, strike, switches);
  return aftermathOn(hurt, strike, switches).reduce((next, aftermath) => suffer(next, aftermath, strike), hurt);
}
