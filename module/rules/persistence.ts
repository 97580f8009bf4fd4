import { keysOf } from "./arithmetic.ts";
import { modifierOf, type Attribute } from "./attributes.ts";
import { restore } from "./harm.ts";
import { spendTurn } from "./turn.ts";
import { addToCounter, type Vitals } from "./vitals.ts";

export const SPENT_POOLS = ["mana", "energy"] as const;
export type SpentPool = (typeof SPENT_POOLS)[number];

/** Each of a kind's pools gets `dice` d6, and one of them the modifier of one of its attributes. */
export const PERSISTENCES = {
  spiritual: { pools: ["mana"], dice: 2, attributes: ["intelligence", "wisdom"] },
  physical: { pools: ["energy"], dice: 2, attributes: ["dexterity", "strength"] },
  mixed: { pools: ["mana", "energy"], dice: 1, attributes: ["charisma", "constitution"] },
} satisfies Record<string, { pools: SpentPool[]; dice: number; attributes: [Attribute, Attribute] }>;
export type Persistence = keyof typeof PERSISTENCES;

/** Its id among the extra actions of a round. */
export const PERSISTENCE_ACTION = "persistence";

export function emptyPools(vitals: Vitals): SpentPool[] {
  return SPENT_POOLS.filter((key) => vitals[key].value === 0 && vitals[key].max > 0);
}

/** The kinds that the creature's empty pools allow. */
export function openPersistences(vitals: Vitals): Persistence[] {
  const empty = emptyPools(vitals);
  return keysOf(PERSISTENCES).filter((kind) => PERSISTENCES[kind].pools.some((key) => empty.includes(key)));
}

export function betterAttribute(kind: Persistence, scoreOf: (attribute: Attribute) => number): Attribute {
  const [first, second] = PERSISTENCES[kind].attributes;
  return modifierOf(scoreOf(second)) > modifierOf(scoreOf(first)) ? second : first;
}

/** Takes what was rolled, never less than nothing, for 1 exhaustion and an extra action. */
export function persist(vitals: Vitals, rolled: Partial<Record<SpentPool, number>>): Vitals {
  const restored = SPENT_POOLS.reduce((next, key) => restore(next, key, Math.max(0, rolled[key] ?? 0)), vitals);
  return { ...addToCounter(restored, "exhaustion", 1), turn: spendTurn(vitals.turn, "extra", PERSISTENCE_ACTION) };
}
