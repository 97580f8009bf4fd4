import { keysOf } from "./arithmetic.ts";
import type { ConditionKey, Conditions } from "./conditions.ts";
import { tickAmount } from "./ticks.ts";

/** Time that passes outside a fight, in rounds. */
export interface Elapse {
  rounds: number;
  /** How many of them the conditions that hurt ran for. */
  suffered: number;
  /** Those were then treated. */
  treated: boolean;
}

/** The conditions that deal damage a round. */
export function hurting(conditions: Conditions): ConditionKey[] {
  return keysOf(conditions).filter((key) => tickAmount(key, conditions[key] ?? {}) > 0);
}

/** What outlasts the time keeps its rounds, which the world's clock counts down. One that hurts counts only its ticks. */
export function conditionsAfterTime(conditions: Conditions, { rounds, suffered, treated }: Elapse): Conditions {
  const left: Conditions = {};
  for (const key of keysOf(conditions)) {
    const condition = conditions[key] ?? {};
    const hurts = tickAmount(key, condition) > 0;
    const [counted, lasts] = [hurts ? suffered : rounds, condition.rounds ?? Infinity];
    if ((hurts && treated) || (counted > 0 && lasts <= counted)) continue;
    left[key] = hurts && lasts < Infinity ? { ...condition, rounds: lasts - counted } : condition;
  }
  return left;
}
