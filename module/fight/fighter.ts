import { keysOf, tableOf } from "../rules/arithmetic.ts";
import type { DEFAULT_DEFENCES } from "../rules/attack.ts";
import { POOLS, type Attribute } from "../rules/attributes.ts";
import { CONDITION_KEYS, modifying, type ConditionKey, type Conditions } from "../rules/conditions.ts";
import type { Modifier } from "../rules/modifiers.ts";
import type { Ease } from "../rules/movement.ts";
import type { Ruleset } from "../rules/rulesets.ts";
import { withPart, type Vitals } from "../rules/vitals.ts";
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
  /** The id of the first row that holds the same thing; blank on that row. */
  copyOf: string;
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
  /** The skill that it climbs with. Only a snapshot has it. */
  climbing?: { attribute: Attribute; modifiers: Modifier[] };
  vitals: Vitals;
}

/** Only what is equipped and whole gives its effects. */
export function isInUse({ equipped, broken, quantity }: Pick<Belonging, "equipped" | "broken" | "quantity">): boolean {
  return equipped && !broken && quantity > 0;
}

/** A thing gives its protection and its block once, however many rows it has. */
export function wornOf(stock: readonly Belonging[]): Belonging[] {
  const used = stock.filter(isInUse);
  return used.filter(
    (thing) => !thing.copyOf || thing === used.find(({ id, copyOf }) => (copyOf || id) === thing.copyOf),
  );
}

export function belonging({ stock }: Fighter, id: string | null): Belonging | undefined {
  return stock.find((thing) => thing.id === id);
}

export function meansOf({ means }: Fighter, id: string): Means | undefined {
  return means.find((each) => each.id === id);
}

export function strideOf({ stats, vitals }: Fighter): number {
  return strideWhile(Boolean(vitals.conditions.grappled), stats);
}

/** The fighter with other vitals, and maybe other things. It is written out for the same reason as `withPart`. */
export function renewed(
  old: Fighter,
  vitals: Vitals,
  stock = old.stock,
  effects = old.effects,
  stats = old.stats,
): Fighter {
  const { id, name, side, defence, sheet, eases, means, hooked, climbing } = old;
  return { id, name, side, defence, sheet, stats, eases, means, stock, effects, hooked, climbing, vitals };
}

/** A simulation casts and ends the same few effects thousands of times, so each sheet keeps what they came to. */
const derived = new WeakMap<Sheet, { ruleset: Ruleset; stats: Map<string, Stats> }>();

const spellings = new WeakMap<object, string>();

function spelling(changes: object): string {
  let text = spellings.get(changes);
  if (!text) spellings.set(changes, (text = JSON.stringify(changes)));
  return text;
}

function statsWith(ruleset: Ruleset, { sheet, vitals }: Fighter, worn: Belonging[], held: Effect[]): Stats {
  const effects = [...held, ...modifying(vitals.conditions)];
  let known = derived.get(sheet);
  if (known?.ruleset !== ruleset) derived.set(sheet, (known = { ruleset, stats: new Map() }));
  let key = `${vitals.stimulus} ${vitals.vigour} ${vitals.inspiration}`;
  for (const { protection, blockBonus } of worn) if (protection || blockBonus) key += ` ${protection}/${blockBonus}`;
  for (const { changes } of effects) key += spelling(changes);
  let stats = known.stats.get(key);
  if (!stats)
    known.stats.set(key, (stats = deriveStats(ruleset, { sheet, bought: vitals, worn }, new Derivation(effects))));
  return stats;
}

function conditionsAfter({ effects, vitals: { conditions } }: Fighter, now: Effect[]): Conditions {
  if (![...effects, ...now].some(({ statuses }) => statuses.length > 0)) return conditions;
  const givenBy = (list: Effect[]): ConditionKey[] =>
    CONDITION_KEYS.filter((key) => list.some(({ statuses }) => statuses.includes(key)));
  const were = givenBy(effects);
  const held = [...keysOf(conditions).filter((key) => !were.includes(key)), ...givenBy(now)];
  return tableOf(held, (key) => conditions[key] ?? {});
}

/** The fighter with other effects or belongings, and the numbers and conditions that follow from them. */
export function refitted(
  ruleset: Ruleset,
  old: Fighter,
  { stock = old.stock, effects: all = old.effects }: Partial<Pick<Fighter, "effects" | "stock">>,
): Fighter {
  const effects = all.filter(({ item }) => !item || !stock.some((thing) => thing.id === item && !isInUse(thing)));
  const stats = statsWith(ruleset, old, wornOf(stock), effects);
  let vitals = withPart(old.vitals, "conditions", conditionsAfter(old, effects));
  for (const key of POOLS) {
    const max = stats.maxima[key];
    if (max !== vitals[key].max) vitals = withPart(vitals, key, { value: Math.min(vitals[key].value, max), max });
  }
  return renewed(old, vitals, stock, effects, stats);
}

/** The fighter with other vitals, and the numbers that follow from its conditions. */
export function withVitals(ruleset: Ruleset, old: Fighter, vitals: Vitals): Fighter {
  const next = renewed(old, vitals);
  if (vitals.conditions === old.vitals.conditions) return next;
  const [were, are] = [modifying(old.vitals.conditions), modifying(vitals.conditions)];
  const alike = were.length === are.length && are.every((own, index) => own === were[index]);
  return alike ? next : refitted(ruleset, next, {});
}
