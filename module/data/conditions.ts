import type { Enchantment } from "../fight/effects.ts";
import { alwaysShowIcon, changesToCreate, effectChanges } from "../foundry/effects.ts";
import { t } from "../foundry/i18n.ts";
import { rulePageUuid } from "../foundry/rule-pages.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { keysOf } from "../rules/arithmetic.ts";
import { CONDITION_KEYS, CONDITIONS, type Condition, type ConditionKey, type Conditions } from "../rules/conditions.ts";
import { stableId } from "../rules/pages.ts";
import type { Moment } from "../rules/turn.ts";

/** Durations are kept in our own flags, since v13 and v14 expire core's differently. */
export interface EffectFlags {
  amount?: number | null;
  rounds?: number | null;
  /** The world time at which it ends. */
  until?: number | null;
  /** An item left it on its target. */
  delivered?: boolean;
  source?: string | null;
  /** The last round whose start came before the effect did. */
  since?: Moment;
  /** The same in the other fights that its bearer was in. */
  sinceElsewhere?: Moment[];
}

export const CONDITION_ICONS: Record<ConditionKey, string> = {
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
  dead: "systems/escala/icons/death-skull.svg",
};

/** A fixed id makes giving a condition twice harmless. */
export function conditionEffectId(key: ConditionKey): string {
  return stableId(`is${key}`);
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

/** The effects that are a condition and nothing else. */
export function conditionEffects(actor: Actor.Implementation, key: ConditionKey): ActiveEffect.Implementation[] {
  return actor.effects.filter(
    (effect) => effect.statuses.size === 1 && effect.statuses.has(key) && effectChanges(effect).length === 0,
  );
}

export function conditionsOf(actor: Actor.Implementation): Conditions {
  const conditions: Conditions = {};
  for (const key of CONDITION_KEYS.filter((status) => actor.statuses.has(status))) {
    const { amount, rounds, source } = effectFlags(conditionEffects(actor, key)[0]);
    conditions[key] = {
      ...(typeof amount === "number" && { amount }),
      ...(typeof rounds === "number" && { rounds }),
      ...(source && { source }),
    };
  }
  return conditions;
}

export function conditionFlags({ amount, rounds, source }: Condition): { escala: EffectFlags } {
  return { [SYSTEM_ID]: { amount: amount ?? null, rounds: rounds ?? null, source: source ?? null } };
}

export function conditionSource(key: ConditionKey, condition: Condition): ActiveEffect.CreateData {
  return {
    _id: conditionEffectId(key),
    name: t(`Condition.${key}.name`),
    description: `<p>${t(`Condition.${key}.hint`)} @UUID[${rulePageUuid(CONDITIONS[key].rule)}]</p>`,
    img: CONDITION_ICONS[key],
    statuses: [key],
    flags: conditionFlags(condition),
    ...alwaysShowIcon(),
  };
}

export function enchantmentOf(effect: ActiveEffect.Implementation): Enchantment {
  return {
    name: effect.name,
    img: effect.img ?? "",
    changes: effectChanges(effect).map(({ key, operation, value }) => ({ key, operation, value })),
    statuses: [...effect.statuses],
    rounds: effectFlags(effect).rounds ?? null,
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
  return actor.effects.filter(
    (effect) => effect.active && typeof effectFlags(effect).rounds === "number" && !conditions.includes(effect),
  );
}
