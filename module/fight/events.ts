import type { PoolKey } from "../rules/attributes.ts";
import { applyChanges, type VitalChange } from "../rules/changes.ts";
import { curedBy, type Condition, type ConditionKey } from "../rules/conditions.ts";
import { rise } from "../rules/defeat.ts";
import { conditionsAfterTime, type Elapse } from "../rules/elapse.ts";
import { die, heal, restore, settle, takeDamage, wake } from "../rules/harm.ts";
import { buy, payPower, type PowerCost, type Purchase } from "../rules/motivation.ts";
import { persist, type SpentPool } from "../rules/persistence.ts";
import { plainRest, sleepThrough } from "../rules/rest.ts";
import type { Switches } from "../rules/rulesets.ts";
import type { SleepKind } from "../rules/sleep.ts";
import { countDown, sufferTicks, type Elapsed, type Tick } from "../rules/ticks.ts";
import { spendTurn, type Effort, type Expense } from "../rules/turn.ts";
import { usesAfter, type UseEvent } from "../rules/uses.ts";
import {
  addToCounter,
  addToPool,
  afflict,
  payEffort,
  withoutConditions,
  withPart,
  type Counter,
  type Vitals,
  type Wound,
} from "../rules/vitals.ts";
import { struck, type Strike } from "./blow.ts";
import type { Enchantment } from "./effects.ts";
import { afterMove, afterWalk, type Walk } from "./turn.ts";

export const VICTOR_CHOICES = ["kill", "rob", "mercy", "other"] as const;
export type VictorChoice = (typeof VICTOR_CHOICES)[number];

export type TimePassed = Partial<Record<ConditionKey, Elapsed>>;

/** What happens to a creature's vitals, told by its cause, so that it can happen again from another start. Cards store these. */
export type VitalEvent =
  | ({ kind: "strike" } & Strike)
  /** Damage that nothing lessens. */
  | { kind: "hurt"; amount: number }
  | { kind: "heal"; pool: PoolKey; amount: number }
  /** Corrections by hand. */
  | { kind: "add"; pool: PoolKey; amount: number }
  | { kind: "set"; pool: PoolKey; value: number }
  | { kind: "count"; key: Counter; amount: number }
  | { kind: "afflict"; key: ConditionKey; condition: Condition }
  /** With `alike` it also ends whatever counts as one of them. */
  | { kind: "cure"; keys: ConditionKey[]; alike?: true }
  | { kind: "remedy"; key: ConditionKey }
  | { kind: "wound"; wound: Wound }
  | { kind: "settle" }
  /** `id` names an extra action. */
  | { kind: "act"; expense: Expense; id?: string }
  | { kind: "pay"; cost: PowerCost; free: boolean }
  | ({ kind: "uses" } & UseEvent)
  | { kind: "effort"; effort: Effort; score: number }
  | { kind: "move"; expense: "move" | "full"; score: number }
  | ({ kind: "walk" } & Walk)
  | { kind: "tick"; passed: TimePassed }
  | { kind: "countdown"; passed: TimePassed }
  | { kind: "judged"; choice: VictorChoice }
  | { kind: "rise" }
  | { kind: "wake" }
  | { kind: "persist"; rolled: Partial<Record<SpentPool, number>> }
  | { kind: "buy"; purchase: Purchase }
  /** Without `rounds`, it outlasts every duration. */
  | { kind: "sleep"; sleep: SleepKind; dice: number; rounds?: number }
  | { kind: "rest"; rounds?: number }
  | ({ kind: "elapse" } & Elapse)
  /** Differences whose cause is not known. */
  | { kind: "edit"; changes: VitalChange[] };

/** What happens to the things on a creature. A null effect ends; `aged` is one that only time changed. */
export type ThingEvent =
  | { kind: "spend"; item: string }
  | { kind: "break"; item: string }
  | { kind: "enchant"; id: string; effect: Enchantment | null; aged?: true };

export type FightEvent = VitalEvent | ThingEvent;

export function isThingEvent(event: FightEvent): event is ThingEvent {
  return event.kind === "spend" || event.kind === "break" || event.kind === "enchant";
}

const NO_TIME: Elapsed = { turns: 0, over: false };

export function timeOn(
  { conditions }: Vitals,
  passed: TimePassed,
): { conditions: Vitals["conditions"]; ticks: Tick[] } {
  return countDown(conditions, (key) => passed[key] ?? NO_TIME);
}

export function vitalsAfter(vitals: Vitals, event: VitalEvent, switches: Switches): Vitals {
  switch (event.kind) {
    case "strike":
      return struck(vitals, event, switches);
    case "hurt":
      return takeDamage(vitals, event.amount, switches);
    case "heal":
      return event.pool === "life" ? heal(vitals, event.amount, switches) : restore(vitals, event.pool, event.amount);
    case "add":
      return settle(addToPool(vitals, event.pool, event.amount));
    case "set":
      return settle(addToPool(vitals, event.pool, event.value - vitals[event.pool].value));
    case "count":
      return addToCounter(vitals, event.key, event.amount);
    case "afflict":
      return afflict(vitals, event.key, event.condition);
    case "cure":
      return withoutConditions(vitals, ...(event.alike ? curedBy(vitals.conditions, event.keys) : event.keys));
    case "remedy":
      return withoutConditions(vitals, event.key);
    case "wound":
      return withPart(vitals, "wounds", [...vitals.wounds, event.wound]);
    case "settle":
      return settle(vitals);
    case "act":
      return withPart(vitals, "turn", spendTurn(vitals.turn, event.expense, event.id));
    case "pay":
      return payPower(vitals, event.cost, event.free);
    case "uses":
      return withPart(vitals, "uses", usesAfter(vitals.uses, event));
    case "effort":
      return payEffort(vitals, event.effort, event.score);
    case "move":
      return afterMove(vitals, event.expense, event.score, switches);
    case "walk":
      return afterWalk(vitals, event, switches);
    case "tick":
      return sufferTicks(vitals, timeOn(vitals, event.passed).ticks, switches);
    case "countdown":
      return withPart(vitals, "conditions", timeOn(vitals, event.passed).conditions);
    case "judged":
      return event.choice === "kill" ? addToCounter(die(vitals), "courage", -1) : vitals;
    case "rise":
      return rise(vitals, switches);
    case "wake":
      return wake(vitals, 1, switches);
    case "persist":
      return persist(vitals, event.rolled);
    case "buy":
      return buy(vitals, event.purchase);
    case "sleep":
      return sleepThrough(vitals, event.sleep, event.dice, switches, event.rounds).vitals;
    case "rest":
      return plainRest(vitals, switches, event.rounds);
    case "elapse":
      return withPart(vitals, "conditions", conditionsAfterTime(vitals.conditions, event));
    case "edit":
      return applyChanges(vitals, event.changes);
  }
}
