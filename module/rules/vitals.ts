import { clamp, keysOf, tableOf } from "./arithmetic.ts";
import { POOLS, type Pool, type PoolKey } from "./attributes.ts";
import { NEAR_DEATH_PENALTY, worstOf, type Condition, type ConditionKey, type Conditions } from "./conditions.ts";
import type { Location } from "./damage.ts";
import { modifier, type Modifier } from "./modifiers.ts";
import { freeUsesLeft, type Effort, type Turn } from "./turn.ts";
import type { SpentUses } from "./uses.ts";

export const WOUND_KINDS = ["severed", "crushed", "broken"] as const;

export interface Wound {
  id: string;
  kind: (typeof WOUND_KINDS)[number];
  location: Location;
}

/** The purchase that raises each pool's maximum. */
export const POOL_BOOSTS = { life: "stimulus", energy: "vigour", mana: "inspiration" } as const;
export const BOOST = 2;

export const COUNTERS = [
  "courage",
  "money",
  "exhaustion",
  "motivation",
  // Damage counted since fainting, and the most that it has been.
  "mortality",
  "mortalityPeak",
  // Sleeps since the last long one, and how many of each purchase are held.
  "naps",
  "inspiration",
  "vigour",
  "stimulus",
  "motivated",
  "lucky",
] as const;
export type Counter = (typeof COUNTERS)[number];

/** All of a creature that play changes. Rules take it and return a new one; the committer stores the difference. */
export interface Vitals extends Record<PoolKey, Pool>, Record<Counter, number> {
  conditions: Conditions;
  wounds: Wound[];
  turn: Turn;
  /** What its limited powers have spent. Left out, nothing. */
  uses?: SpentUses[];
}

/** The vitals with one part replaced. Simulations do little else, and in Node a spread costs many times this copy. */
export function withPart<Key extends keyof Vitals>(vitals: Vitals, key: Key, part: Vitals[Key]): Vitals {
  const { life, energy, mana, conditions, wounds, turn, courage, money, exhaustion, motivation } = vitals;
  const { mortality, mortalityPeak, naps, inspiration, vigour, stimulus, motivated, lucky, uses } = vitals;
  // oxfmt-ignore
  const next: Vitals = {
    life, energy, mana, conditions, wounds, turn, courage, money, exhaustion, motivation,
    mortality, mortalityPeak, naps, inspiration, vigour, stimulus, motivated, lucky, uses,
  };
  next[key] = part;
  return next;
}

export function addToPool(vitals: Vitals, key: PoolKey, amount: number): Vitals {
  const { value, max } = vitals[key];
  return withPart(vitals, key, { value: clamp(value + amount, 0, max), max });
}

/** Only courage goes below zero. A purchase that raises a pool's maximum moves it here too. */
export function addToCounter(vitals: Vitals, key: Counter, amount: number): Vitals {
  const change = key === "courage" ? amount : Math.max(amount, -vitals[key]);
  if (!POOLS.some((pool) => POOL_BOOSTS[pool] === key)) return withPart(vitals, key, vitals[key] + change);
  const pools = tableOf(POOLS, (pool) => {
    const max = vitals[pool].max + (POOL_BOOSTS[pool] === key ? change * BOOST : 0);
    return { value: Math.min(vitals[pool].value, max), max };
  });
  return { ...vitals, ...pools, [key]: vitals[key] + change };
}

export function withoutConditions(vitals: Vitals, ...keys: ConditionKey[]): Vitals {
  let held = false;
  let had: ConditionKey;
  for (had in vitals.conditions) held ||= keys.includes(had);
  if (!held) return vitals;
  const conditions: Conditions = {};
  for (const key of keysOf(vitals.conditions)) if (!keys.includes(key)) conditions[key] = vitals.conditions[key];
  return withPart(vitals, "conditions", conditions);
}

/** Sets a condition as given, whatever the creature had. */
export function withCondition(vitals: Vitals, key: ConditionKey, condition: Condition = {}): Vitals {
  const conditions = Object.assign({}, vitals.conditions);
  conditions[key] = condition;
  return withPart(vitals, "conditions", conditions);
}

/** Gives a condition by the rules: the worst of a kind counts, and nothing wet stays on fire. */
export function afflict(vitals: Vitals, key: ConditionKey, condition: Condition = {}): Vitals {
  const old = vitals.conditions[key];
  const next = withCondition(vitals, key, old ? worstOf(old, condition) : condition);
  return next.conditions.wet ? withoutConditions(next, "onFire") : next;
}

/** Pays for a move, dodge or resist: with a free use while a combat has some left, otherwise with energy. */
export function payEffort(vitals: Vitals, effort: Effort, score: number): Vitals {
  const { turn } = vitals;
  if (freeUsesLeft(turn, effort, score) === 0) return addToPool(vitals, "energy", -1);
  if (!turn.combat) return vitals;
  return withPart(vitals, "turn", { ...turn, effort: { ...turn.effort, [effort]: turn.effort[effort] + 1 } });
}

/** Takes a payment of effort back: as a free use where one was taken, which is worth the same as the energy. */
export function refundEffort(vitals: Vitals, effort: Effort): Vitals {
  const { turn } = vitals;
  if (turn.effort[effort] === 0) return addToPool(vitals, "energy", 1);
  return { ...vitals, turn: { ...turn, effort: { ...turn.effort, [effort]: turn.effort[effort] - 1 } } };
}

/** What a creature's state adds to its damage and healing rolls. */
export function luckModifiers({ lucky }: Vitals): Modifier[] {
  return modifier("lucky", Math.min(lucky, 1), "motivation");
}

/** What a creature's state adds to every check. */
export function stateModifiers(vitals: Vitals): Modifier[] {
  return [
    ...modifier("nearDeath", vitals.conditions.nearDeath ? NEAR_DEATH_PENALTY : 0, "defeat"),
    ...luckModifiers(vitals),
  ];
}
