import { keysOf } from "./arithmetic.ts";
import { POOLS, type PoolKey } from "./attributes.ts";
import { settle } from "./harm.ts";
import { addToCounter, addToPool, BOOST, POOL_BOOSTS, type Vitals } from "./vitals.ts";

/** Each purchase and its price in motivation. */
export const PURCHASES = { inspiration: 1, vigour: 1, stimulus: 1, motivated: 3, lucky: 5 } as const;
export type Purchase = keyof typeof PURCHASES;

/** Why a purchase cannot be made now, if it cannot. */
export function purchaseProblem(vitals: Vitals, purchase: Purchase): "alreadyHeld" | "tooDear" | null {
  if (purchase === "lucky" && vitals.lucky > 0) return "alreadyHeld";
  return vitals.motivation < PURCHASES[purchase] ? "tooDear" : null;
}

/** A higher maximum raises the current value too, but is no healing: it does not wake the fainted. */
export function buy(vitals: Vitals, purchase: Purchase): Vitals {
  const bought = addToCounter(addToCounter(vitals, "motivation", -PURCHASES[purchase]), purchase, 1);
  const pool = POOLS.find((key) => POOL_BOOSTS[key] === purchase);
  return pool && (pool !== "life" || vitals.life.value > 0) ? settle(addToPool(bought, pool, BOOST)) : bought;
}

/** The day's end: what was bought goes, and so does the motivation that was not spent. */
export function endPurchases(vitals: Vitals): Vitals {
  return { ...keysOf(PURCHASES).reduce((next, key) => addToCounter(next, key, -next[key]), vitals), motivation: 0 };
}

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
