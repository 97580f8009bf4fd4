import { effectFlags, enchantmentOf, ownKeyOf } from "../data/conditions.ts";
import { rowsOf } from "../data/items/likeness.ts";
import { ammunitionOf, GearModel, PowerModel, WeaponModel } from "../data/items/models.ts";
import { findCondition } from "../data/own-conditions.ts";
import { NO_CHEMISTRY, type Chemistry, type Delivery, type Means, type Potency } from "../fight/means.ts";
import { lengthOf } from "../foundry/durations.ts";
import { keysOf } from "../rules/arithmetic.ts";
import type { Attribute } from "../rules/attributes.ts";
import { CONDITION_KEYS, isOwn } from "../rules/conditions.ts";
import { DAMAGE_TYPE_RULES } from "../rules/damage-types.ts";
import { diceOf } from "../rules/dice.ts";
import { LIMITS } from "../rules/limits.ts";
import { deedOf } from "../rules/reactions.ts";
import { isUsualResisting } from "../rules/resisting.ts";
import type { UseLimit } from "../rules/uses.ts";

export type Usable = WeaponModel | PowerModel | GearModel;

const BARE_ICONS = {
  unarmed: "systems/escala/icons/fist.svg",
  push: "systems/escala/icons/push.svg",
  grapple: "systems/escala/icons/grab.svg",
  trip: "systems/escala/icons/tripwire.svg",
};

/** An item, or what anyone can do without one. */
export type MeansSource = Usable | keyof typeof BARE_ICONS;

export function isUsable(model: unknown): model is Usable {
  return model instanceof WeaponModel || model instanceof PowerModel || model instanceof GearModel;
}

export function isAttack(model: Usable): boolean {
  return model instanceof WeaponModel || model.use === "damage" || (model.use === "effect" && model.hostile);
}

function bareMeans(kind: keyof typeof BARE_ICONS): Means {
  const blow = {
    dice: null,
    attribute: "",
    bonus: 0,
    type: "blunt",
    radius: 0,
    ignites: false,
    bleeds: false,
    halfOnMiss: false,
  } as const;
  return {
    id: kind,
    kind,
    name: "",
    title: { key: kind === "unarmed" ? "Attack.unarmed" : `Manoeuvre.${kind}` },
    img: BARE_ICONS[kind],
    hostile: true,
    range: { key: "melee" },
    area: null,
    attack: { attribute: "", bonus: 0 },
    damage: kind === "unarmed" ? { ...blow, ...NO_CHEMISTRY } : null,
    healing: null,
    delivery: null,
    action: "action",
    cost: { pool: "mana", amount: 0 },
    spends: null,
    reaction: null,
  };
}

export const BARE_MEANS = keysOf(BARE_ICONS).map(bareMeans);

/** The same for each use of one item, so that using it again renews its effect and does not stack it. */
function deliveredId(item: string, effect: string): string {
  return item.slice(0, 8) + effect.slice(8);
}

/** An effect that came in with its item, from a pack or a file, may still have a duration of Foundry's. */
function roundsOf(effect: ActiveEffect.Implementation): number | null {
  return effectFlags(effect).rounds ?? (lengthOf(effect._source.duration)?.rounds || null);
}

function agentOf({ damage: { type, agent } }: Usable): string {
  return DAMAGE_TYPE_RULES[type].agent ? agent : "";
}

/** An agent that is a condition of one's own. The item's check resists it, each turn too if the condition's would. */
function doseOf(model: Usable): Pick<Chemistry, "dose"> {
  const agent = agentOf(model);
  const found = isOwn(agent) ? findCondition(agent, model.parent) : undefined;
  if (!found?.own) return {};
  const { attribute, difficulty } = model.damage.save;
  return {
    dose: {
      ...found,
      own: { ...found.own, save: { attribute, difficulty, repeats: found.own.save?.repeats ?? false } },
    },
  };
}

/** What an item leaves on its targets besides damage and healing; null if nothing. */
function deliveryOf(model: Usable): Delivery | null {
  // Every row of a thing delivers as the first does, so two rows of one potion do not stack.
  const [item = model.parent] = rowsOf(model.parent);
  const { id, name, img } = item;
  const use = model instanceof WeaponModel ? null : model;
  const rounds = use?.rounds ?? null;
  const given = item.effects.filter(({ transfer, disabled }) => !transfer && !disabled);
  const effects = given
    .filter((effect) => !ownKeyOf(effect))
    .map((effect) => ({
      ...enchantmentOf(effect),
      rounds: rounds ?? roundsOf(effect),
      id: deliveredId(id ?? "", effect.id ?? ""),
    }));
  if (use?.use === "protection" && use.ward > 0) {
    const changes = [{ key: "system.protection", operation: "add" as const, value: String(use.ward) }];
    effects.push({ id: id ?? "", name, img: img ?? "", changes, statuses: [], rounds });
  }
  const inflicts = use?.inflicts ?? "";
  const delivery: Delivery = {
    inflicts: isOwn(inflicts) ? "" : inflicts,
    cures: [...(use?.cures ?? [])],
    rounds,
    effects,
  };
  // The one that is its agent comes with the damage.
  const keys = new Set([inflicts, ...given.map(ownKeyOf).filter((key) => key !== agentOf(model))]);
  const conditions = [...keys].flatMap((key) => {
    const found = key && isOwn(key) && findCondition(key, item);
    if (!found) return [];
    const condition = { ...found, ...(rounds && { rounds }) };
    // An effect keeps the built-in conditions that it gave before it became one.
    const { statuses } = given.find((effect) => ownKeyOf(effect) === key) ?? {};
    const others = CONDITION_KEYS.filter((other) => statuses?.has(other));
    const time = condition.rounds ? { rounds: condition.rounds } : {};
    return [{ key, condition }, ...others.map((other) => ({ key: other, condition: time }))];
  });
  if (conditions.length > 0) delivery.conditions = conditions;
  return delivery.inflicts || delivery.cures.length + effects.length + conditions.length > 0 ? delivery : null;
}

function potencyOf({
  formula,
  attribute,
  bonus,
}: {
  formula: string;
  attribute: Attribute | "";
  bonus: number;
}): Potency {
  return { dice: formula ? diceOf(formula) : null, attribute, bonus };
}

export function useLimitOf({ uses: { per, max, recharge } }: PowerModel): UseLimit | undefined {
  return per ? { per, max: per === "recharge" ? 1 : max, recharge } : undefined;
}

/** What only one type of item has. */
function particulars(model: Usable): Pick<Means, "kind"> & Partial<Means> {
  if (model instanceof GearModel) return { kind: "gear", spends: model.parent.id };
  if (model instanceof PowerModel) {
    const { kind, action, cost, reaction } = model;
    const reacts = action === "reaction" ? { ...reaction, benefit: deedOf(reaction) } : null;
    const uses = useLimitOf(model);
    return {
      kind: kind === "spell" ? kind : "power",
      action,
      cost: { ...cost },
      reaction: reacts,
      ...(uses && { uses }),
    };
  }
  return {
    kind: "weapon",
    range: { ...model.range, properties: [...model.properties], size: model.size },
    spends: model.ammunition ? (ammunitionOf(model)?.parent.id ?? "") : null,
  };
}

export function readMeans(source: MeansSource): Means {
  if (typeof source === "string") return bareMeans(source);
  const { id, name, img } = source.parent;
  const use = source instanceof WeaponModel ? null : source;
  const { type, radius, ignites, bleeds, agent, save } = source.damage;
  const { shape, metres } = source.area;
  const area = shape !== "none" && metres > 0 ? { shape, metres } : null;
  const halfOnMiss = area !== null && source.damage.halfOnMiss;
  const harm = { ...potencyOf(source.damage), type, radius, ignites, bleeds, halfOnMiss, agent, save: { ...save } };
  return {
    ...bareMeans("unarmed"),
    id: id ?? "",
    name,
    title: { key: "Check.named", data: { name: name.slice(0, LIMITS.text) } },
    img: img ?? "",
    hostile: isAttack(source),
    range: { ...source.range },
    area,
    attack: { ...source.attack },
    damage: !use || use.use === "damage" ? { ...harm, ...doseOf(source) } : null,
    healing: use?.use === "healing" ? { ...potencyOf(use.healing), pool: use.healing.pool } : null,
    delivery: deliveryOf(source),
    ...(isAttack(source) && !isUsualResisting(source.resisting) && { resisting: { ...source.resisting } }),
    ...particulars(source),
  };
}
