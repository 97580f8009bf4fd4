import type { PoolKey } from "./attributes.ts";
import { addToCounter, addToPool, type Vitals } from "./vitals.ts";

/** Each purchase and its price in motivation. */
export const PURCHASES = { inspiration: 1, vigour: 1, stimulus: 1, motivated: 3, lucky: 5 } as const;
export type Purchase = keyof typeof PURCHASES;

/** The dearest power that Motivado pays for. */
export const FREE_POWER_COST = 5;

export interface PowerCost {
  pool: Exclude<PoolKey, "life">;
  amount: number;
}

export function canBeFree({ motivated }: Vitals, { amount }: PowerCost): boolean {
  return motivated > 0 && amount > 0 && amount <= FREE_POWER_COST;
}

/** Pays for a power, with Motivado where the user asks for it and it applies. */
export function payPower(vitals: Vitals, cost: PowerCost, free: boolean): Vitals {
  return free && canBeFree(vitals, cost)
    ? addToCounter(vitals, "motivated", -1)
    : addToPool(vitals, cost.pool, -cost.amount);
}
