import { clamp, exact, keysOf, tableOf } from "./arithmetic.ts";
import { POOLS, type PoolKey } from "./attributes.ts";
import type { Condition, ConditionKey } from "./conditions.ts";
import { EFFORTS, type Turn } from "./turn.ts";
import { spentIn, withSpent, type SpentUses } from "./uses.ts";
import {
  addToCounter,
  COUNTERS,
  withCondition,
  withoutConditions,
  type Counter,
  type Vitals,
  type Wound,
} from "./vitals.ts";

/** One thing that really changed on a creature. Swapping `from` and `to` takes it back. */
export type VitalChange =
  | { kind: "pool"; key: PoolKey; from: number; to: number }
  | { kind: "counter"; key: Counter; from: number; to: number }
  | { kind: "condition"; key: ConditionKey; from: Condition | null; to: Condition | null }
  | { kind: "wound"; from: Wound | null; to: Wound | null }
  | { kind: "uses"; from: SpentUses; to: SpentUses }
  | { kind: "turn"; from: Turn; to: Turn };

/** Equality of plain data, whatever the order of its keys. */
export function same(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return a === b;
  const [first, second] = [new Map(Object.entries(a)), new Map(Object.entries(b))];
  return [...first.keys(), ...second.keys()].every((key) => same(first.get(key), second.get(key)));
}

function usesBetween({ uses: before = [] }: Vitals, { uses: after = [] }: Vitals): VitalChange[] {
  return [...before, ...after.filter((spent) => !spentIn(before, spent))].map((spent) => {
    const none = { ...spent, count: 0 };
    return { kind: "uses", from: spentIn(before, spent) ?? none, to: spentIn(after, spent) ?? none };
  });
}

export function changesBetween(before: Vitals, after: Vitals): VitalChange[] {
  const missingFrom =
    ({ wounds }: Vitals) =>
    (wound: Wound) =>
      !wounds.some(({ id }) => id === wound.id);
  const changes: VitalChange[] = [
    ...COUNTERS.map((key) => ({ kind: "counter" as const, key, from: before[key], to: after[key] })),
    ...POOLS.map((key) => ({ kind: "pool" as const, key, from: before[key].value, to: after[key].value })),
    ...keysOf({ ...before.conditions, ...after.conditions }).map((key) => ({
      kind: "condition" as const,
      key,
      from: before.conditions[key] ?? null,
      to: after.conditions[key] ?? null,
    })),
    ...before.wounds.filter(missingFrom(after)).map((from) => ({ kind: "wound" as const, from, to: null })),
    ...after.wounds.filter(missingFrom(before)).map((to) => ({ kind: "wound" as const, from: null, to })),
    ...usesBetween(before, after),
    { kind: "turn", from: before.turn, to: after.turn },
  ];
  return changes.filter(({ from, to }) => !same(from, to));
}

export function invert<Change extends { from: unknown; to: unknown }>(change: Change): Change {
  return { ...change, from: change.to, to: change.from };
}

/** What was spent in another round or combat has come back by itself, and is left alone. */
function changeTurn(turn: Turn, from: Turn, to: Turn): Turn {
  if (turn.combat !== to.combat) return turn;
  const effort = tableOf(EFFORTS, (key) => Math.max(0, turn.effort[key] + to.effort[key] - from.effort[key]));
  if (turn.round !== to.round) return { ...turn, effort };
  const counts = tableOf(["actions", "moves", "metres", "grantedActions", "grantedMoves"], (key) =>
    Math.max(0, exact(turn[key] + to[key] - from[key])),
  );
  const kept = turn.extras.filter((id) => to.extras.includes(id) || !from.extras.includes(id));
  const extras = [...new Set([...kept, ...to.extras.filter((id) => !from.extras.includes(id))])];
  return { ...turn, ...counts, extras, effort, paidWith: to.paidWith ?? [] };
}

/** Rounds count down by themselves, so only a longer time tells of another cause. */
function isUntouched(current: Condition | undefined, recorded: Condition | null): boolean {
  if (!current || !recorded) return !current && !recorded;
  const lengthened = (current.rounds ?? Infinity) > (recorded.rounds ?? Infinity);
  return !lengthened && current.amount === recorded.amount && current.source === recorded.source;
}

/** A condition that something else has since made worse, or put there, is not this change's to touch. */
function changeCondition(vitals: Vitals, key: ConditionKey, from: Condition | null, to: Condition | null): Vitals {
  if (!isUntouched(vitals.conditions[key], from)) return vitals;
  return to ? withCondition(vitals, key, to) : withoutConditions(vitals, key);
}

function applyChange(vitals: Vitals, change: Exclude<VitalChange, { kind: "pool" }>): Vitals {
  switch (change.kind) {
    case "counter":
      return addToCounter(vitals, change.key, change.to - change.from);
    case "condition":
      return changeCondition(vitals, change.key, change.from, change.to);
    case "turn":
      return { ...vitals, turn: changeTurn(vitals.turn, change.from, change.to) };
    case "uses": {
      const count = (spentIn(vitals.uses, change.to)?.count ?? 0) + change.to.count - change.from.count;
      return { ...vitals, uses: withSpent(vitals.uses, { ...change.to, count }) };
    }
    case "wound": {
      const others = vitals.wounds.filter(({ id }) => id !== (change.from ?? change.to)?.id);
      return { ...vitals, wounds: change.to ? [...others, change.to] : others };
    }
  }
}

/** Applies changes as differences, so that whatever else has happened since they were recorded stays. */
export function applyChanges(vitals: Vitals, changes: readonly VitalChange[]): Vitals {
  let next = vitals;
  const values = tableOf(POOLS, (key) => vitals[key].value);
  for (const change of changes) {
    if (change.kind === "pool") values[change.key] += change.to - change.from;
    else next = applyChange(next, change);
  }
  // Pools are bounded last, since a counter may have moved their maximum.
  return { ...next, ...tableOf(POOLS, (key) => ({ value: clamp(values[key], 0, next[key].max), max: next[key].max })) };
}
