import { keysOf, sum } from "./arithmetic.ts";
import { ruleOf, type Condition, type ConditionKey, type Conditions } from "./conditions.ts";
import { takeDamage } from "./harm.ts";
import type { Switches } from "./rulesets.ts";
import type { Vitals } from "./vitals.ts";

/** How much of the bearer's time a condition has yet to count. */
export interface Elapsed {
  /** Turns begun since it last counted one. */
  turns: number;
  /** Whether the latest of the bearer's turns is over. */
  over: boolean;
}

export interface Tick {
  key: ConditionKey;
  amount: number;
  times: number;
  own?: Condition["own"];
}

/** One that was given by hand, with no amount, deals 1. */
export function tickAmount(key: ConditionKey, condition: Condition): number {
  return ruleOf(key, condition).ticks ? (condition.amount ?? 1) : 0;
}

/** Counts conditions down. Rounds drop as the bearer's turn begins, and one at 0 lasts until that turn is over. */
export function countDown(
  conditions: Conditions,
  elapsed: (key: ConditionKey) => Elapsed,
): { conditions: Conditions; ticks: Tick[] } {
  const left: Conditions = {};
  const ticks: Tick[] = [];
  for (const key of keysOf(conditions)) {
    const condition = conditions[key] ?? {};
    const { rounds = Infinity } = condition;
    const { turns, over } = elapsed(key);
    const tick: Tick = { key, amount: tickAmount(key, condition), times: Math.min(turns, rounds) };
    if (condition.own) tick.own = condition.own;
    if (tick.amount * tick.times > 0) ticks.push(tick);
    if (turns > 0 && ruleOf(key).untilTurn) continue;
    if (rounds === Infinity) left[key] = condition;
    else if (rounds - turns >= Number(over)) left[key] = { ...condition, rounds: rounds - turns };
  }
  return { conditions: left, ticks };
}

/**
 * Deals ticks. Those of the round that fells or kills go one by one, since the excess of the one that fells is not
 * counted toward death. The rounds before it go at once, so that a year costs no more than a minute.
 */
export function sufferTicks(vitals: Vitals, ticks: readonly Tick[], switches: Pick<Switches, "mortality">): Vitals {
  let next = vitals;
  for (let round = 0; !next.conditions.dead; round++) {
    const due = ticks.filter(({ times }) => times > round);
    if (due.length === 0) break;
    const perRound = sum(due.map(({ amount }) => amount));
    const room = next.life.value || next.life.max - next.mortality;
    const safe = Math.max(0, Math.min(Math.floor((room - 1) / perRound), ...due.map(({ times }) => times - round - 1)));
    next = takeDamage(next, safe * perRound, switches);
    for (const { amount } of due) next = takeDamage(next, amount, switches);
    round += safe;
    if (next.life.value === 0 && !switches.mortality) break;
  }
  return next;
}

/** The conditions that a creature can end: what that costs, and whether someone else may do it for them. */
export const REMEDIES = {
  bleeding: { expense: "action", byOthers: true },
  internalBleeding: { expense: "action", byOthers: true },
  onFire: { expense: "action", byOthers: true },
  prone: { expense: "move", byOthers: false },
  grappled: { expense: "action", byOthers: false },
} as const;
export type Remediable = keyof typeof REMEDIES;
