import { keysOf } from "./arithmetic.ts";
import type { RulePage } from "./pages.ts";

interface ConditionRule {
  rule: RulePage;
  /** Deals its amount at the start of the bearer's turn. */
  ticks?: true;
  /** No actions and no defence. */
  helpless?: true;
}

const TABLE = {
  bleeding: { rule: "damageTypes", ticks: true },
  internalBleeding: { rule: "damageTypes", ticks: true },
  onFire: { rule: "damageTypes", ticks: true },
  corroding: { rule: "damageTypes", ticks: true },
  fuel: { rule: "damageTypes" },
  wet: { rule: "damageTypes" },
  cold: { rule: "damageTypes" },
  paralysed: { rule: "conditions", helpless: true },
  asleep: { rule: "conditions", helpless: true },
  knockedOut: { rule: "conditions", helpless: true },
  fallen: { rule: "defeat", helpless: true },
  nearDeath: { rule: "defeat" },
  grappled: { rule: "conditions" },
  prone: { rule: "conditions" },
  climbing: { rule: "ledges" },
  dead: { rule: "defeat", helpless: true },
} satisfies Record<string, ConditionRule>;

export type ConditionKey = keyof typeof TABLE;
export const CONDITIONS: Record<ConditionKey, ConditionRule> = TABLE;
export const CONDITION_KEYS = keysOf(CONDITIONS);

export interface Condition {
  /** Damage a round; for a climb, the metres to go. */
  amount?: number;
  /** Turns of the bearer still to begin. At 0 it ends with the current turn; left out, it lasts until removed. */
  rounds?: number;
  /** The UUID of whoever holds a grappled creature. */
  source?: string;
}
export type Conditions = Partial<Record<ConditionKey, Condition>>;

export const NEAR_DEATH_PENALTY = -9;

export function isHelpless(conditions: Conditions): boolean {
  let key: ConditionKey;
  for (key in conditions) if (CONDITIONS[key].helpless) return true;
  return false;
}

export function isDefeated(conditions: Conditions): boolean {
  // Most have none, and those that do come in too many shapes for reading three keys to be quick.
  for (const key in conditions) if (key === "fallen" || key === "knockedOut" || key === "dead") return true;
  return false;
}

/** A quarter of the damage really taken, a round. */
export function tickOf(taken: number): number {
  return Math.max(1, Math.floor(taken / 4));
}

/** Of two conditions of one kind only the worst counts: the higher amount and the longer time. */
export function worstOf(old: Condition, fresh: Condition): Condition {
  const { rounds: _, ...worst }: Condition = { ...old, ...fresh };
  if (old.amount !== undefined && fresh.amount !== undefined) worst.amount = Math.max(old.amount, fresh.amount);
  if (old.rounds === undefined || fresh.rounds === undefined) return worst;
  return { ...worst, rounds: Math.max(old.rounds, fresh.rounds) };
}
