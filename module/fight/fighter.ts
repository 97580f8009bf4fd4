import { keysOf, tableOf } from "../rules/arithmetic.ts";
import type { DEFAULT_DEFENCES } from "../rules/attack.ts";
import { POOLS, type Attribute } from "../rules/attributes.ts";
import { CONDITION_KEYS } from "../rules/conditions.ts";
import type { Modifier } from "../rules/modifiers.ts";
import type { Ease } from "../rules/movement.ts";
import type { Ruleset } from "../rules/rulesets.ts";
import type { Vitals } from "../rules/vitals.ts";
import { Derivation } from "./derivation.ts";
import type { Effect } from "./effects.ts";
import type { Means } from "./means.ts";
import { deriveStats, strideWhile, type Sheet, type Stats } from "./stats.ts";

/** A weapon or a piece of gear that a fighter has. */
export interface Belonging {
  id: string;
  name: string;
  quantity: number;
  equipped: boolean;
  broken: boolean;
  /** It is part of its bearer's body, and can be neither robbed nor broken. */
  natural: boolean;
  protection: number;
  blockBonus: number;
}

/** A creature as plain data. It is never changed: an event gives a new one, which shares whatever stayed the same. */
export interface Fighter {
  /** Its actor's UUID. */
  id: string;
  name: string;
  side: "character" | "npc";
  defence: (typeof DEFAULT_DEFENCES)[number];
  sheet: Sheet;
  stats: Stats;
  eases: Ease[];
  means: Means[];
  stock: Belonging[];
  effects: Effect[];
  /** What modules added to its checks when the snapshot was taken. */
  hooked: Partial<Record<Attribute, Modifier[]>>;
  vitals: Vitals;
}

/** Only what is equipped and whole gives its effects. */
export function isInUse({ equipped, broken, quantity }: Pick<Belonging, "equipped" | "broken" | "quantity">): boolean {
  return equipped && !broken && quantity > 0;
}

export function belonging({ stock }: Fighter, id: string | null): Belonging | undefined {
  return stock.find((thing) => thing.id === id);
}

export function strideOf({ stats, vitals }: Fighter): number {
  return strideWhile(Boolean(vitals.conditions.grappled), stats);
}

/** The fighter with other effects or belongings, and the numbers and conditions that follow from them. */
export function refitted(
  ruleset: Ruleset,
  old: Fighter,
  changed: Partial<Pick<Fighter, "effects" | "stock">>,
): Fighter {
  const { sheet, vitals, stock, effects: all } = { ...old, ...changed };
  const worn = stock.filter(isInUse);
  const effects = all.filter(({ item }) => !stock.some((thing) => thing.id === item && !isInUse(thing)));
  const stats = deriveStats(ruleset, { sheet, bought: vitals, worn }, new Derivation(effects));
  const pools = tableOf(POOLS, (key) => ({
    value: Math.min(vitals[key].value, stats.maxima[key]),
    max: stats.maxima[key],
  }));
  const givenBy = (list: Effect[]) =>
    CONDITION_KEYS.filter((key) => list.some(({ statuses }) => statuses.includes(key)));
  const [were, are] = [givenBy(old.effects), givenBy(effects)];
  const held = [...keysOf(vitals.conditions).filter((key) => !were.includes(key)), ...are];
  const conditions = tableOf(held, (key) => vitals.conditions[key] ?? {});
  return { ...old, stock, effects, stats, vitals: { ...vitals, ...pools, conditions } };
}
