import { isDefeated } from "./conditions.ts";
import { dicePool } from "./dice.ts";
import { restore, wake } from "./harm.ts";
import type { Switches } from "./rulesets.ts";
import { afflict, type Vitals } from "./vitals.ts";

export const ROBBERY_DICE = dicePool(1, 10, 3);

/** Fallen or knocked out, and still at a victor's mercy. */
export function isDown({ conditions }: Vitals): boolean {
  return isDefeated(conditions) && !conditions.dead;
}

/** Gets up near death, with 1 in whichever pool had run out. Rising from 0 life is a waking, with its exhaustion. */
export function rise(vitals: Vitals, switches: Pick<Switches, "mortality">): Vitals {
  const awake = vitals.conditions.fallen ? wake(vitals, 1, switches) : vitals;
  return afflict(awake.conditions.knockedOut ? restore(awake, "energy", 1) : awake, "nearDeath");
}
