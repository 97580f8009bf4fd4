import type { Switches } from "./rulesets.ts";
import { addToCounter, addToPool, afflict, withoutConditions, withPart, type Vitals } from "./vitals.ts";

type Mortality = Pick<Switches, "mortality">;

/** Brings conditions in line with the pools, at no cost: after an undo, or a number typed by hand. */
export function settle(vitals: Vitals): Vitals {
  const rested = vitals.energy.value > 0 ? withoutConditions(vitals, "knockedOut") : vitals;
  if (rested.life.value === 0) return afflict(rested, "fallen");
  const up = withoutConditions(rested, "fallen");
  return up.mortality === 0 && up.mortalityPeak === 0 ? up : withPart(withPart(up, "mortality", 0), "mortalityPeak", 0);
}

export function die(vitals: Vitals): Vitals {
  return afflict(settle(addToPool(vitals, "life", -vitals.life.value)), "dead");
}

export function takeDamage(vitals: Vitals, amount: number, { mortality }: Mortality): Vitals {
  if (amount <= 0 || vitals.conditions.dead) return vitals;
  const awake = withoutConditions(vitals, "asleep");
  // The felling blow's excess is not counted toward death.
  if (vitals.life.value > 0 || !mortality) return settle(addToPool(awake, "life", -amount));
  const count = Math.min(vitals.mortality + amount, vitals.life.max);
  const counted = settle(
    withPart(withPart(awake, "mortality", count), "mortalityPeak", Math.max(count, vitals.mortalityPeak)),
  );
  return count === vitals.life.max ? die(counted) : counted;
}

export function takeNonLethal(vitals: Vitals, amount: number): Vitals {
  if (amount <= 0 || vitals.conditions.dead) return vitals;
  const tired = addToPool(withoutConditions(vitals, "asleep"), "energy", -amount);
  return tired.energy.value === 0 ? afflict(tired, "knockedOut") : tired;
}

/** The exhaustion that a fainted creature would wake with. */
export function wakingExhaustion({ mortalityPeak, life }: Vitals): number {
  return mortalityPeak * 2 >= life.max ? 4 : 2;
}

/** Gets a fallen creature up with some life. */
export function wake(vitals: Vitals, life: number, { mortality }: Mortality): Vitals {
  const tired = addToCounter(vitals, "exhaustion", mortality ? wakingExhaustion(vitals) : 0);
  return settle(addToPool(tired, "life", life));
}

/** Healing pays off the count toward death first, and wakes with what is left. */
export function heal(vitals: Vitals, amount: number, switches: Mortality): Vitals {
  if (amount <= 0 || vitals.conditions.dead) return vitals;
  const tended = withoutConditions(vitals, "nearDeath");
  if (vitals.life.value > 0) return addToPool(tended, "life", amount);
  const owed = switches.mortality ? vitals.mortality : 0;
  return amount > owed ? wake(tended, amount - owed, switches) : addToCounter(tended, "mortality", -amount);
}

/** Gives back energy or mana; energy ends a knock-out. */
export function restore(vitals: Vitals, pool: "energy" | "mana", amount: number): Vitals {
  return vitals.conditions.dead ? vitals : settle(addToPool(vitals, pool, amount));
}
