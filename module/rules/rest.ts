import { keysOf, tableOf } from "./arithmetic.ts";
import { POOLS } from "./attributes.ts";
import type { ConditionKey } from "./conditions.ts";
import { heal, settle, wake } from "./harm.ts";
import { LIMITS } from "./limits.ts";
import { endPurchases } from "./motivation.ts";
import type { Switches } from "./rulesets.ts";
import { sleepMotivation, sleepOutcome, SLEEPS, type SleepKind } from "./sleep.ts";
import { addToCounter, addToPool, withoutConditions, type Vitals } from "./vitals.ts";

export interface Night {
  kind: SleepKind;
  bed: boolean;
}

const DISCOMFORT_FACES = 4;

/** The die that follows a sleep's first: a bed makes up for a low face, and rough ground spoils the top one. */
export function secondSleepDie({ kind, bed }: Night, face: number): { faces: number; sign: 1 | -1 } | null {
  const { faces, comfort } = SLEEPS[kind];
  if (bed) return face <= comfort ? { faces, sign: 1 } : null;
  return face === faces ? { faces: DISCOMFORT_FACES, sign: -1 } : null;
}

/** The least and the most that a night's dice can come to. */
export function sleepDiceRange(night: Night): [number, number] {
  const totals = Array.from({ length: SLEEPS[night.kind].faces }, (_, index) => index + 1).flatMap((face) => {
    const second = secondSleepDie(night, face);
    return second ? [face + second.sign, face + second.sign * second.faces] : [face];
  });
  return [Math.min(...totals), Math.max(...totals)];
}

/** A sleep ends what it outlasts. The world's clock counts the rest down. */
function sleptOff(vitals: Vitals, rounds: number): Vitals {
  const lasts = (key: ConditionKey) => vitals.conditions[key]?.rounds ?? (key === "asleep" ? 0 : Infinity);
  return withoutConditions(vitals, "nearDeath", ...keysOf(vitals.conditions).filter((key) => lasts(key) <= rounds));
}

/** A long sleep ends what was bought, and gives limited powers their uses back. */
function newDay(vitals: Vitals): Vitals {
  return endPurchases(vitals.uses ? { ...vitals, uses: [] } : vitals);
}

export interface Morning {
  vitals: Vitals;
  points: number;
  /** Motivation's two parts. */
  leftOver: number;
  surplus: number;
  /** False for a second sleep between long ones. */
  motivates: boolean;
  /** The pools that were above the ceiling, and lost the difference. */
  cut: (typeof POOLS)[number][];
}

/** A whole sleep, given what its dice came to. */
export function sleepThrough(
  evening: Vitals,
  kind: SleepKind,
  dice: number,
  switches: Pick<Switches, "mortality" | "sleepCuts">,
  rounds: number = LIMITS.duration,
): Morning {
  const long = kind === "long";
  const start = sleptOff(long ? newDay(evening) : evening, rounds);
  const points = Math.max(0, dice - start.exhaustion);
  // Sleep heals the fainted like anything else: the count toward death is paid off first.
  const owed = switches.mortality && start.life.value === 0 ? start.mortality : 0;
  const pools = { life: { ...start.life, value: start.life.value - owed }, energy: start.energy, mana: start.mana };
  const sleep = { kind, points, pools, cuts: switches.sleepCuts };
  const outcome = sleepOutcome(sleep).pools;
  const gains = tableOf(POOLS, (key) => outcome[key] - pools[key].value);

  let vitals = gains.life > 0 ? heal(start, gains.life, switches) : addToPool(start, "life", gains.life);
  vitals = settle(addToPool(addToPool(vitals, "energy", gains.energy), "mana", gains.mana));
  const motivates = long || start.naps === 0;
  const { leftOver, surplus } = motivates ? sleepMotivation(sleep) : { leftOver: 0, surplus: 0 };
  vitals = { ...addToCounter(vitals, "motivation", leftOver + surplus), naps: long ? 0 : start.naps + 1 };
  if (long) vitals = addToCounter(vitals, "exhaustion", -1);
  return { vitals, points, leftOver, surplus, motivates, cut: keysOf(gains).filter((key) => gains[key] < 0) };
}

/** The rest of a game without the sleep rules. It also ends whatever was bought while they were on. */
export function plainRest(
  evening: Vitals,
  switches: Pick<Switches, "mortality">,
  rounds: number = LIMITS.duration,
): Vitals {
  const start = sleptOff(newDay(evening), rounds);
  const awake = start.life.value === 0 ? wake(start, 1, switches) : start;
  const full = POOLS.reduce((vitals, key) => addToPool(vitals, key, vitals[key].max), awake);
  return addToCounter(settle({ ...full, naps: 0 }), "exhaustion", -1);
}
