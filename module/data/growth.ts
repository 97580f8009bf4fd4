import { SYSTEM_ID } from "../foundry/system.ts";
import { isOneOf } from "../rules/arithmetic.ts";
import { ATTRIBUTES, MAX_SCORE, MIN_SCORE, POOLS } from "../rules/attributes.ts";
import {
  DEFAULT_GROWTH,
  xpMissing,
  xpToReach,
  type Growth,
  type GrowthChange,
  type GrowthRules,
} from "../rules/growth.ts";
import { LIMITS } from "../rules/limits.ts";
import { afterUpdate, creature } from "./creature.ts";
import { remainderUpdate } from "./remainders.ts";

export function growthRules(): GrowthRules {
  return { ...DEFAULT_GROWTH, ...game.settings.get(SYSTEM_ID, "growth") };
}

/** As stored, before effects. A character from before XP counted starts from the XP that it has, and is owed nothing. */
export function growthOf(actor: Actor.Implementation): Growth {
  const { level, xp, growth } = creature(actor)._source;
  return { level, xp, since: growth.since ?? xp, points: growth.points };
}

export function hasEarnedLevel(actor: Actor.Implementation): boolean {
  const rules = growthRules();
  return rules.levels && xpMissing(growthOf(actor), rules) === 0;
}

/** The fields by which the XP that a new character is made with counts, as far as its level has not used it. */
export function countingFrom(actor: Actor.Implementation): object {
  const { level, xp } = growthOf(actor);
  return { growth: { since: Math.min(xp, xpToReach(level, growthRules())) } };
}

/** Adds to the first change of an older character's XP the total that it counts from. */
export function keepCount(actor: Actor.Implementation, changed: object): void {
  const { xp, growth } = creature(actor)._source;
  const writes = (key: keyof Growth) => foundry.utils.hasProperty(changed, growthPath(key));
  if (growth.since === null && writes("xp") && !writes("since"))
    foundry.utils.mergeObject(changed, { system: { growth: { since: xp } } });
}

export function grownBounds(key: GrowthChange["key"]): [least: number, most: number] {
  return isOneOf(ATTRIBUTES, key) ? [MIN_SCORE, MAX_SCORE] : [0, LIMITS.number];
}

export function grownValue(actor: Actor.Implementation, key: GrowthChange["key"]): number {
  return isOneOf(ATTRIBUTES, key) ? creature(actor)._source.attributes[key].value : growthOf(actor)[key];
}

export function growthPath(key: GrowthChange["key"]): string {
  if (isOneOf(ATTRIBUTES, key)) return `system.attributes.${key}.value`;
  return key === "level" || key === "xp" ? `system.${key}` : `system.growth.${key}`;
}

/** A pool moves as far as its maximum does, so growing and its undo neither heal, wake nor fell anyone. */
export function growthUpdate(actor: Actor.Implementation, { key, to }: GrowthChange): object {
  const changes = foundry.utils.expandObject({ [growthPath(key)]: to });
  const [before, after] = [creature(actor), creature(afterUpdate(actor, changes))];
  for (const pool of POOLS) {
    const { max } = after[pool];
    if (max === before[pool].max || before[pool].value === 0) continue;
    const value = Math.max(1, before[pool].value + max - before[pool].max);
    const system = { [pool]: { value }, ...remainderUpdate(before, pool, { value, max }) };
    foundry.utils.mergeObject(changes, { system });
  }
  return changes;
}
