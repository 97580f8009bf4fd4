import { clamp } from "./arithmetic.ts";
import { poolMaximum, type Attribute, type PoolKey } from "./attributes.ts";
import { RULESETS, shownAttribute, type Ruleset } from "./rulesets.ts";

/**
 * A pool that is larger under other rules shows only what fits under these. Spending from it sets the rest aside, so
 * that 18 of 18, shown as 12 of 12, is 11 here and 17 there once 1 is spent.
 */
export interface Remainder {
  amount: number;
  /** The attribute that gave the pool when it was set aside. It counts again as soon as another does. */
  under: Attribute | "";
}

export interface StoredPool {
  value: number;
  remainder: Remainder;
}

export function poolAttribute(ruleset: Ruleset, key: PoolKey): Attribute {
  return shownAttribute(ruleset, ruleset.roles[key]);
}

/** What a pool holds under these rules, before its maximum. One who is down stays down when the rules change. */
export function heldIn(ruleset: Ruleset, key: PoolKey, { value, remainder }: StoredPool): number {
  const setAside = remainder.under === poolAttribute(ruleset, key) || (key === "life" && value === 0);
  return value + (setAside ? 0 : remainder.amount);
}

/** How much larger a pool is under the rules that give it the most room. */
export function roomElsewhere(ruleset: Ruleset, key: PoolKey, scoreOf: (attribute: Attribute) => number): number {
  const under = (rules: Ruleset) => poolMaximum(scoreOf(poolAttribute(rules, key)));
  return Math.max(0, ...Object.values(RULESETS).map((rules) => under(rules) - under(ruleset)));
}

/** How a pool moves: by `change`, so that it shows `value`. */
export interface PoolMove {
  value: number;
  change: number;
  /** Its largest maximum under any rules, before the move and after it. */
  most: number;
  mostAfter: number;
}

export function remainderAfter(
  ruleset: Ruleset,
  key: PoolKey,
  stored: StoredPool,
  { value, change, most, mostAfter }: PoolMove,
): Remainder {
  const whole = Math.min(stored.value + stored.remainder.amount, most);
  const amount = clamp(whole + change - value, 0, Math.max(0, mostAfter - value));
  if (amount === 0) return { amount, under: "" };
  const rises = key === "life" && stored.value === 0 && stored.remainder.under;
  return { amount, under: rises || poolAttribute(ruleset, key) };
}
