import { isInUse } from "../../fight/fighter.ts";
import { ATTRIBUTES } from "../../rules/attributes.ts";
import { EASES } from "../../rules/movement.ts";
import { WEAPON_PROPERTIES } from "../../rules/reach.ts";
import { REACTION_DEEDS, REACTION_TIMES } from "../../rules/reactions.ts";
import { SIZE_KEYS } from "../../rules/size.ts";
import { ACTION_KINDS } from "../../rules/turn.ts";
import { RECHARGE_FACES, USE_PERIODS } from "../../rules/uses.ts";
import { choice, choices, group, integer, optionalChoice, signed, text } from "../fields.ts";
import { isSameThing, rowsOf } from "./likeness.ts";
import { attackFields, commonFields, physicalFields, useFields } from "./parts.ts";

export const POWER_KINDS = ["ability", "strike", "spell"] as const;
export const SKILL_PURPOSES = ["stealth", "climbing"] as const;

const weaponSchema = () => ({
  ...commonFields(),
  ...physicalFields(),
  ...attackFields("melee", "cutting"),
  properties: choices(WEAPON_PROPERTIES),
  /** The size that it is built for. */
  size: choice(SIZE_KEYS, "normal"),
  /** The id or identifier of the gear that each attack spends one of. */
  ammunition: text(),
});

const gearSchema = () => ({
  ...commonFields(),
  ...physicalFields(),
  ...useFields("none", "thrown"),
  protection: integer(),
  blockBonus: integer(),
});

const powerSchema = () => ({
  ...commonFields(),
  ...useFields("damage", "spell"),
  kind: choice(POWER_KINDS, "spell"),
  action: choice(ACTION_KINDS, "action"),
  cost: group({ pool: choice(["mana", "energy"], "mana"), amount: integer() }),
  /** A blank `per` is no limit. One that recharges has a single use. */
  uses: group({
    per: optionalChoice(USE_PERIODS),
    max: integer(1, { min: 1 }),
    recharge: integer(5, { min: 1, max: RECHARGE_FACES }),
  }),
  /** Where a power whose action is a reaction is offered, and what it gives. */
  reaction: group({
    step: choice(REACTION_TIMES, "dodge"),
    benefit: choice(REACTION_DEEDS, "bonus"),
    amount: integer(),
  }),
});

const skillSchema = () => ({
  ...commonFields(),
  attribute: choice(ATTRIBUTES, "agility"),
  bonus: signed(),
  serves: choices(SKILL_PURPOSES),
});

const traitSchema = () => ({ ...commonFields(), eases: choices(EASES) });

/** Equipped, whole and there. */
export function isReady(model: unknown): boolean {
  return isPhysical(model) && isInUse(model);
}

/** A thing gives its effects once, however many rows it has. */
function inUse(model: WeaponModel | GearModel): boolean {
  if (!isReady(model)) return false;
  const first = rowsOf(model.parent).find(({ system }) => isReady(system));
  return !first || first.id === model.parent.id;
}

const { TypeDataModel } = foundry.abstract;

export class WeaponModel extends TypeDataModel<ReturnType<typeof weaponSchema>, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["ESCALA.Item", "ESCALA.Weapon"];
  static override defineSchema = weaponSchema;

  get inUse(): boolean {
    return inUse(this);
  }
}

export class GearModel extends TypeDataModel<ReturnType<typeof gearSchema>, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["ESCALA.Item"];
  static override defineSchema = gearSchema;

  get inUse(): boolean {
    return inUse(this);
  }
}

export class PowerModel extends TypeDataModel<ReturnType<typeof powerSchema>, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["ESCALA.Item"];
  static override defineSchema = powerSchema;
}

export class SkillModel extends TypeDataModel<ReturnType<typeof skillSchema>, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["ESCALA.Item"];
  static override defineSchema = skillSchema;
}

export class TraitModel extends TypeDataModel<ReturnType<typeof traitSchema>, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["ESCALA.Item"];
  static override defineSchema = traitSchema;
}

export const ITEM_MODELS = {
  weapon: WeaponModel,
  power: PowerModel,
  skill: SkillModel,
  trait: TraitModel,
  gear: GearModel,
};

export function isPhysical(model: unknown): model is WeaponModel | GearModel {
  return model instanceof WeaponModel || model instanceof GearModel;
}

/** What can be robbed or broken: a thing that is there, and is no part of its bearer's body. */
export function isBelonging(model: unknown): model is WeaponModel | GearModel {
  return isPhysical(model) && model.quantity > 0 && !(model instanceof WeaponModel && model.properties.has("natural"));
}

/** The models of an actor's items of one type, in the order of its sheet. Each one's item is its `parent`. */
export function itemsOf<Model>(actor: Actor.Implementation, type: abstract new (...args: never) => Model): Model[] {
  const sorted = actor.items.filter(({ system }) => system instanceof type).toSorted((a, b) => a.sort - b.sort);
  return sorted.flatMap(({ system }): Model[] => (system instanceof type ? [system] : []));
}

/** Every row of the gear that a weapon fires. */
export function ammunitionRows({ ammunition, parent }: WeaponModel): GearModel[] {
  const gear = parent.actor && ammunition ? itemsOf(parent.actor, GearModel) : [];
  const named = gear.filter((stack) => stack.parent.id === ammunition || stack.identifier === ammunition);
  return gear.filter((stack) => named.some((other) => isSameThing(stack.parent, other.parent)));
}

/** The row that a weapon's next shot comes from: undefined if its wielder has none. One with some left comes first. */
export function ammunitionOf(weapon: WeaponModel): GearModel | undefined {
  const rows = ammunitionRows(weapon);
  return rows.find(({ quantity }) => quantity > 0) ?? rows[0];
}
