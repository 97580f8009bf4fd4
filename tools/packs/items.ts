import { iconPath } from "../build/icons.ts";
import { checkConditionKeys, conditionEffects, conditionSystem } from "./conditions.ts";
import { type Context, type Document, overlay } from "./context.ts";
import { stableId } from "./ids.ts";
import type { Text } from "./languages.ts";
import { EFFECT_MODES, type EffectSource, type OwnedItemSource } from "./schemas.ts";
import type { Source } from "./sources.ts";

interface EffectOwner {
  id: string;
  name: Text;
  icon: string;
  effects: EffectSource[];
}

function changesOf(context: Context, effect: EffectSource): EffectSource["changes"] {
  const { changes, against = {}, immunities = [], noVitals } = effect;
  checkConditionKeys(context, { immunities });
  return [
    ...changes,
    ...Object.entries(against).map(([type, value]) => ({
      key: `system.against.${type}`,
      mode: "override" as const,
      value,
    })),
    ...immunities.map((value) => ({ key: "system.immunities", mode: "add" as const, value })),
    ...(noVitals ? [{ key: "system.noVitals", mode: "override" as const, value: true }] : []),
  ];
}

export function buildEffects(context: Context, owner: EffectOwner): Document[] {
  return owner.effects.map((effect, index) => ({
    _id: stableId(owner.id, "effect", String(index)),
    name: context.text(effect.name ?? owner.name),
    type: "base",
    img: iconPath(effect.icon ?? owner.icon),
    description: context.html(effect.description),
    changes: changesOf(context, effect).map(({ key, mode, value }) => ({
      key,
      mode: EFFECT_MODES[mode],
      value: String(value),
    })),
    statuses: effect.statuses,
    transfer: effect.transfer,
    disabled: effect.disabled,
    duration: context.data(effect.duration),
    flags: context.data(effect.flags),
    _stats: context.stats(),
  }));
}

export function buildItem(context: Context, item: Source<"item">): Document {
  const system = item.type === "condition" ? { ...conditionSystem(context, item) } : item.system;
  checkConditionKeys(context, system);
  return {
    _id: item.id,
    name: context.text(item.name),
    type: context.requireType("Item", item.type),
    img: iconPath(item.icon),
    system: { identifier: item.slug, ...context.data(system), description: context.html(item.description) },
    effects: buildEffects(context, { ...item, effects: [...item.effects, ...conditionEffects(context, item)] }),
    _stats: context.stats(),
  };
}

/** A creature's copy of an item. It keeps the item's id, so that `idOf` also finds it on the creature. */
export function buildOwnedItem(
  context: Context,
  { item: slug, system, ...changes }: OwnedItemSource,
): Document | undefined {
  const item = context.find("item", slug);
  if (!item) return undefined;
  return {
    ...buildItem(context, { ...item, ...changes, system: overlay(item.system, system) }),
    _stats: context.stats(context.compendium("items", `Item.${item.id}`)),
  };
}
