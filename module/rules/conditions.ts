import { keysOf } from "./arithmetic.ts";
import type { Attribute } from "./attributes.ts";
import type { Difficulty } from "./checks.ts";
import type { RulePage } from "./pages.ts";
import type { StatChange } from "./stat-changes.ts";

interface ConditionRule {
  rule: RulePage;
  /** Deals its amount at the start of the bearer's turn. */
  ticks?: true;
  /** No actions and no defence. */
  helpless?: true;
  /** It ends as the bearer's next turn begins. */
  untilTurn?: true;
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
  unaware: { rule: "turn", untilTurn: true },
  dead: { rule: "defeat", helpless: true },
} satisfies Record<string, ConditionRule>;

export type StandardKey = keyof typeof TABLE;
export const CONDITIONS: Record<StandardKey, ConditionRule> = TABLE;
export const CONDITION_KEYS = keysOf(CONDITIONS);

/** The key of a condition that a table made for itself. */
export type OwnKey = `own:${string}`;
export type ConditionKey = StandardKey | OwnKey;

export function isOwn(key: string): key is OwnKey {
  return key.startsWith("own:");
}

export function isConditionKey(key: unknown): key is ConditionKey {
  return typeof key === "string" && (Object.hasOwn(CONDITIONS, key) || /^own:[\w-]+$/.test(key));
}

export interface Resistance {
  attribute: Attribute;
  difficulty: Difficulty;
  /** It is rolled again as each of the bearer's turns begins. */
  repeats: boolean;
}

/** What a condition of one's own is. Whoever has it holds a copy, which no later edit or deletion changes. */
export interface OwnCondition {
  name: string;
  img: string;
  /** What it does beyond its numbers, for the table to judge. */
  note: string;
  changes: StatChange[];
  helpless: boolean;
  save: Resistance | null;
  /** What cures that one cures this, and whoever is immune to that is immune to this. */
  countsAs: ConditionKey | "";
}

export interface Condition {
  /** Damage a round; for a climb, the metres to go. */
  amount?: number;
  /** Turns of the bearer still to begin. At 0 it ends with the current turn; left out, it lasts until removed. */
  rounds?: number;
  /** The UUID of whoever holds a grappled creature. */
  source?: string;
  own?: OwnCondition;
}
export type Conditions = Partial<Record<ConditionKey, Condition>>;

/** A condition as it is about to be given. */
export interface Affliction {
  key: ConditionKey;
  condition: Condition;
}

export function ruleOf(key: ConditionKey, { amount, own }: Condition = {}): ConditionRule {
  if (!isOwn(key)) return CONDITIONS[key];
  return { rule: "conditions", ticks: amount ? true : undefined, helpless: own?.helpless || undefined };
}

/** The keys that a cure or an immunity may name it by. */
export function kindsOf(key: ConditionKey, { own }: Condition = {}): ConditionKey[] {
  return own?.countsAs ? [key, own.countsAs] : [key];
}

/** Those of a creature's conditions that a cure for some keys ends. */
export function curedBy(conditions: Conditions, cures: readonly ConditionKey[]): ConditionKey[] {
  return keysOf(conditions).filter((key) => kindsOf(key, conditions[key]).some((kind) => cures.includes(kind)));
}

/** The conditions that change a creature's numbers. */
export function modifying(conditions: Conditions): OwnCondition[] {
  const found: OwnCondition[] = [];
  let key: ConditionKey;
  for (key in conditions) {
    const own = conditions[key]?.own;
    if (own?.changes.length) found.push(own);
  }
  return found;
}

export const NEAR_DEATH_PENALTY = -9;

export function isHelpless(conditions: Conditions): boolean {
  let key: ConditionKey;
  for (key in conditions) if (ruleOf(key, conditions[key]).helpless) return true;
  return false;
}

/** It has no defence and no reaction. */
export function isDefenceless(conditions: Conditions): boolean {
  return conditions.unaware !== undefined || isHelpless(conditions);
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
