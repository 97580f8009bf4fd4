import { harmless, type Enchantment } from "../fight/effects.ts";
import { alwaysShowIcon, changesToCreate, changesToStore, effectChanges } from "../foundry/effects.ts";
import { t } from "../foundry/i18n.ts";
import { rulePageUuid } from "../foundry/rule-pages.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { keysOf } from "../rules/arithmetic.ts";
import {
  CONDITION_KEYS,
  CONDITIONS,
  isConditionKey,
  isOwn,
  type Condition,
  type ConditionKey,
  type Conditions,
  type OwnCondition,
  type OwnKey,
  type StandardKey,
} from "../rules/conditions.ts";
import { statusOf } from "../rules/example-conditions.ts";
import { stableId } from "../rules/pages.ts";
import type { Moment } from "../rules/turn.ts";
import { roundsLeft, type Stopwatch } from "./stopwatch.ts";

/** Durations are kept in our own flags, since v13 and v14 expire core's differently. */
export interface EffectFlags {
  amount?: number | null;
  /** What it had left when its stopwatch started. `roundsLeft` gives what it has now. */
  rounds?: number | null;
  stopwatch?: Stopwatch;
  /** The world time at which it ends, where it has no rounds. */
  until?: number | null;
  /** An item left it on its target. */
  delivered?: boolean;
  source?: string | null;
  /** The last round whose start came before the effect did. */
  since?: Moment;
  /** The same in the other fights that its bearer was in. */
  sinceElsewhere?: Moment[];
  /** It is a condition of one's own. Its name, icon and changes are the effect's. */
  own?: ({ key: OwnKey } & Partial<Omit<OwnCondition, "name" | "img" | "changes">>) | null;
}

export const CONDITION_ICONS: Record<StandardKey, string> = {
  bleeding: "systems/escala/icons/bleeding-wound.svg",
  internalBleeding: "systems/escala/icons/internal-injury.svg",
  onFire: "systems/escala/icons/flame.svg",
  corroding: "systems/escala/icons/acid.svg",
  fuel: "systems/escala/icons/oil-drum.svg",
  wet: "systems/escala/icons/water-drop.svg",
  cold: "systems/escala/icons/snowflake-2.svg",
  paralysed: "systems/escala/icons/electric.svg",
  asleep: "systems/escala/icons/night-sleep.svg",
  knockedOut: "systems/escala/icons/knockout.svg",
  fallen: "systems/escala/icons/falling.svg",
  nearDeath: "systems/escala/icons/half-dead.svg",
  grappled: "systems/escala/icons/grab.svg",
  prone: "systems/escala/icons/tripwire.svg",
  climbing: "systems/escala/icons/mountain-climbing.svg",
  unaware: "systems/escala/icons/surprised.svg",
  dead: "systems/escala/icons/death-skull.svg",
};

export function conditionName(key: ConditionKey, { own }: Condition = {}): string {
  return isOwn(key) ? (own?.name ?? "") : t(`Condition.${key}.name`);
}

export function conditionIcon(key: ConditionKey, { own }: Condition = {}): string {
  return isOwn(key) ? (own?.img ?? "") : CONDITION_ICONS[key];
}

/** A fixed id makes giving a condition twice harmless. A key of one's own is too long for one, so it is hashed. */
export function conditionEffectId(key: ConditionKey): string {
  if (!isOwn(key)) return stableId(`is${key}`);
  const hash = key
    .split("")
    .reduce((sofar, letter) => BigInt.asUintN(64, sofar * 131n + BigInt(letter.charCodeAt(0))), 0n);
  return `own${hash.toString(36).padStart(13, "0")}`;
}

/** Ours, and those of core's that vision and movement depend on. One whole array is what both generations accept. */
export function registerConditions(): void {
  const kept = ["invisible", "blind", "fly", "hover", "burrow"].flatMap(
    (id) => CONFIG.statusEffects.find((status) => status.id === id) ?? [],
  );
  const ours = CONDITION_KEYS.map((id) => ({
    id,
    _id: conditionEffectId(id),
    name: `ESCALA.Condition.${id}.name`,
    img: CONDITION_ICONS[id],
  }));
  CONFIG.statusEffects = [...ours, ...kept];
}

export function effectFlags(effect: ActiveEffect.Implementation | undefined): EffectFlags {
  return effect?.flags[SYSTEM_ID] ?? {};
}

/** The key of the condition of one's own that an effect is, if it is one. */
export function ownKeyOf(effect: ActiveEffect.Implementation): OwnKey | undefined {
  const key = effectFlags(effect).own?.key;
  return isConditionKey(key) && isOwn(key) ? key : undefined;
}

/** The effects that are a condition and nothing else. */
export function conditionEffects(actor: Actor.Implementation, key: ConditionKey): ActiveEffect.Implementation[] {
  if (isOwn(key)) return actor.effects.filter((effect) => ownKeyOf(effect) === key);
  return actor.effects.filter(
    (effect) => effect.statuses.size === 1 && effect.statuses.has(key) && effectChanges(effect).length === 0,
  );
}

/** The condition that an effect holds. */
export function conditionIn(effect: ActiveEffect.Implementation | undefined): Condition {
  const { amount, rounds: stored, source, own } = effectFlags(effect);
  // One that hurts counts only the rounds that it has been dealt for.
  const hurts = own ? amount : CONDITION_KEYS.some((key) => CONDITIONS[key].ticks && effect?.statuses.has(key));
  const left = effect && roundsLeft(effect);
  const rounds = hurts ? (stored ?? left) : left;
  const condition: Condition = {
    ...(typeof amount === "number" && { amount }),
    ...(typeof rounds === "number" && { rounds }),
    ...(source && { source }),
  };
  if (!effect || !own) return condition;
  const { name, img, changes } = enchantmentOf(effect);
  const { note = "", helpless = false, save = null, countsAs = "" } = own;
  return { ...condition, own: { name, img, changes, note, helpless, save: save && { ...save }, countsAs } };
}

export function conditionsOf(actor: Actor.Implementation): Conditions {
  const conditions: Conditions = {};
  for (const key of CONDITION_KEYS.filter((status) => actor.statuses.has(status)))
    conditions[key] = conditionIn(conditionEffects(actor, key)[0]);
  for (const effect of actor.effects) {
    const key = ownKeyOf(effect);
    if (key && effect.active) conditions[key] ??= conditionIn(effect);
  }
  return conditions;
}

/** The fields of the effect that holds a condition, as far as play changes them. */
export function conditionFields(key: ConditionKey, { amount, rounds, source, own }: Condition): object {
  const flags: EffectFlags = { amount: amount ?? null, rounds: rounds ?? null, source: source ?? null };
  if (!own || !isOwn(key)) return { flags: { [SYSTEM_ID]: flags } };
  const { name, img, changes, ...rest } = own;
  const whole = { ...flags, own: { ...rest, key } };
  return { name, img: img || null, ...changesToStore(harmless(changes)), flags: { [SYSTEM_ID]: whole } };
}

export function conditionSource(key: ConditionKey, condition: Condition): ActiveEffect.CreateData {
  return {
    _id: conditionEffectId(key),
    name: conditionName(key, condition),
    img: conditionIcon(key, condition),
    ...(!isOwn(key) && {
      description: `<p>${t(`Condition.${key}.hint`)} @UUID[${rulePageUuid(CONDITIONS[key].rule)}]</p>`,
    }),
    statuses: [isOwn(key) ? statusOf(key) : key],
    ...conditionFields(key, condition),
    ...alwaysShowIcon(),
  };
}

export function enchantmentOf(effect: ActiveEffect.Implementation): Enchantment {
  return {
    name: effect.name,
    img: effect.img ?? "",
    changes: effectChanges(effect).map(({ key, operation, value }) => ({ key, operation, value })),
    statuses: [...effect.statuses],
    rounds: roundsLeft(effect),
  };
}

export function enchantmentSource(
  id: string,
  { name, img, changes, statuses, rounds }: Enchantment,
): ActiveEffect.CreateData {
  return {
    _id: id,
    name,
    img: img || null,
    statuses,
    flags: { [SYSTEM_ID]: { rounds, delivered: true } },
    ...changesToCreate(changes),
    ...alwaysShowIcon(),
  };
}

/** The effects that run out by rounds, other than those that hold a condition's own count. */
export function timedEffects(actor: Actor.Implementation): ActiveEffect.Implementation[] {
  const conditions = keysOf(conditionsOf(actor)).map((key) => conditionEffects(actor, key)[0]);
  return actor.effects.filter((effect) => effect.active && roundsLeft(effect) !== null && !conditions.includes(effect));
}
