import {
  ammunitionOf,
  GearModel,
  isPhysical,
  itemsOf,
  POWER_KINDS,
  PowerModel,
  SKILL_PURPOSES,
  SkillModel,
  TraitModel,
  WeaponModel,
} from "../../data/items/models.ts";
import { USES } from "../../data/items/parts.ts";
import { t } from "../../foundry/i18n.ts";
import { attributeName, defenceTerm } from "../../foundry/names.ts";
import { ruleset, switches } from "../../foundry/settings.ts";
import { AGENTS } from "../../rules/aftermath.ts";
import { AREA_SHAPES } from "../../rules/areas.ts";
import { isOneOf, keysOf, tableOf } from "../../rules/arithmetic.ts";
import { REACTION_BENEFITS, REACTION_STEPS } from "../../rules/attack.ts";
import { ATTRIBUTES, POOLS } from "../../rules/attributes.ts";
import { RANGES } from "../../rules/bands.ts";
import { DIFFICULTIES } from "../../rules/checks.ts";
import { CONDITION_KEYS } from "../../rules/conditions.ts";
import { DAMAGE_TYPE_RULES } from "../../rules/damage-types.ts";
import { DAMAGE_TYPES } from "../../rules/damage.ts";
import { EASES } from "../../rules/movement.ts";
import type { RulePage } from "../../rules/pages.ts";
import { WEAPON_PROPERTIES } from "../../rules/reach.ts";
import { shownAttribute } from "../../rules/rulesets.ts";
import { SIZE_KEYS } from "../../rules/size.ts";
import { ACTION_KINDS } from "../../rules/turn.ts";
import { isAttack, type Usable } from "../../table/means.ts";
import { attributeChoices } from "../dialogs/check.ts";
import { fieldView, named, stored, type FieldOptions } from "./fields.ts";

/** A block of the item sheet: its text key, its rule page, and the paths of its fields, of which false ones are left out. */
type Section = [key: string, rule: RulePage, paths: (string | false)[]];

/** The options of each list: their keys, and the topic of their names. */
const LISTS: Record<string, [keys: readonly string[], topic: string]> = {
  kind: [POWER_KINDS, "Sheet.Kind"],
  action: [ACTION_KINDS, "ActionKind"],
  use: [USES, "Sheet.Use"],
  size: [SIZE_KEYS, "Size"],
  properties: [WEAPON_PROPERTIES, "Property"],
  serves: [SKILL_PURPOSES, "Sheet.Serves"],
  eases: [EASES, "Sheet.Ease"],
  "cost.pool": [["mana", "energy"], "Pool"],
  "healing.pool": [POOLS, "Pool"],
  "range.key": [keysOf(RANGES), "Range"],
  "area.shape": [["none", ...AREA_SHAPES], "Area.shape"],
  "reaction.benefit": [REACTION_BENEFITS, "Sheet.Benefit"],
  "damage.type": [DAMAGE_TYPES, "DamageType"],
  "damage.save.difficulty": [keysOf(DIFFICULTIES), "Difficulty"],
};

/** The ruleset's attributes, and the stored one under its stand-in's name if the ruleset hides it. */
function attributeOptions(item: Item.Implementation, path: string): Record<string, string> {
  const chosen = stored(item, path);
  const optional = path !== "attribute" && path !== "damage.save.attribute";
  const choices: Record<string, string> = { ...(optional && { "": t("Sheet.usual") }), ...attributeChoices() };
  if (isOneOf(ATTRIBUTES, chosen)) {
    const standIn = attributeName(shownAttribute(ruleset(), chosen));
    choices[chosen] ??= t("Sheet.standIn", { attribute: attributeName(chosen), standIn });
  }
  return choices;
}

/** The wielder's gear. A weapon that nobody holds names its ammunition by identifier, in a text field. */
function ammunitionOptions(weapon: WeaponModel): FieldOptions {
  const { actor } = weapon.parent;
  // Gear with no identifier is named by its id, which says nothing to a reader.
  const byId = /^[A-Za-z\d]{16}$/.test(weapon.ammunition);
  const none = { "": t("Sheet.none") };
  if (!actor && byId) return { choices: { ...none, [weapon.ammunition]: t("Sheet.notCarried") } };
  if (!actor) return { hint: t("Sheet.ammunitionHint") };
  const loaded = ammunitionOf(weapon);
  const choices: Record<string, string> = none;
  for (const gear of itemsOf(actor, GearModel)) {
    choices[gear === loaded ? weapon.ammunition : gear.identifier || (gear.parent.id ?? "")] ??= gear.parent.name;
  }
  choices[weapon.ammunition] ??= byId ? t("Sheet.notCarried") : t("Sheet.missing", { name: weapon.ammunition });
  return { choices };
}

function optionsOf(item: Item.Implementation, path: string): FieldOptions {
  const list = LISTS[path];
  const none = { "": t("Sheet.none") };
  const conditions = named(CONDITION_KEYS, "Condition", ".name");
  if (list) return { choices: named(...list) };
  if (path.endsWith("attribute")) return { choices: attributeOptions(item, path) };
  if (path.endsWith("formula")) return { placeholder: t("Sheet.byAttribute") };
  if (path === "ammunition" && item.system instanceof WeaponModel) return ammunitionOptions(item.system);
  const range = stored(item, "range.key");
  const special: Record<string, FieldOptions> = {
    inflicts: { choices: { ...none, ...conditions } },
    cures: { choices: conditions },
    rounds: { placeholder: t("Sheet.untilRemoved") },
    "damage.agent": { choices: { ...none, ...named(keysOf(AGENTS), "Agent") } },
    "damage.save.duration": { placeholder: "1d4" },
    "reaction.step": { choices: tableOf(REACTION_STEPS, (step) => t(defenceTerm(step))) },
    "range.metres": { placeholder: (isOneOf(keysOf(RANGES), range) && RANGES[range].metres) || t("Sheet.byReach") },
  };
  return special[path] ?? {};
}

/** A cone or line goes as far as it is long. Its kind of range still counts on the range board. */
function rangePaths({ area }: Usable): string[] {
  return area.shape === "cone" || area.shape === "line" ? ["range.key"] : ["range.key", "range.metres"];
}

function attackSections(model: Usable): Section[] {
  const { type, agent, formula } = model.damage;
  const rule = DAMAGE_TYPE_RULES[type];
  const { lingers, agent: chemical } = switches().damageEffects ? rule : {};
  const shaped = model.area.shape !== "none";
  const own = [rule.blast && !shaped && "radius", lingers, chemical && "agent"].flatMap((key) =>
    key ? `damage.${key}` : [],
  );
  const save = chemical && agent ? ["attribute", "difficulty", "duration"] : [];
  const damage = ["damage.type", "damage.formula", !formula && "damage.attribute", "damage.bonus"];
  const hurts = model instanceof WeaponModel || model.use === "damage";
  const used = model instanceof WeaponModel || model.use !== "none";
  const area = shaped ? ["area.metres", hurts && !rule.blast && "damage.halfOnMiss"] : [];
  return [
    ["area", "areas", used ? ["area.shape", ...area] : []],
    ["attack", "attack", isAttack(model) ? ["attack.attribute", "attack.bonus"] : []],
    ["damage", "damageTypes", hurts ? [...damage, ...own] : []],
    ["save", "damageTypes", hurts ? save.map((key) => `damage.save.${key}`) : []],
  ];
}

function useSections(model: PowerModel | GearModel): Section[] {
  const { use, healing } = model;
  const range = use === "none" ? [] : rangePaths(model);
  const heals = ["healing.pool", "healing.formula", !healing.formula && "healing.attribute", "healing.bonus"];
  return [
    ["use", "items", ["use", ...range, use === "protection" && "ward", use === "effect" && "hostile"]],
    ...attackSections(model),
    ["healing", "items", use === "healing" ? heals : []],
    ["targets", "conditions", use === "none" ? [] : ["inflicts", "rounds", "cures"]],
  ];
}

function powerSections(model: PowerModel): Section[] {
  const measured = ["bonus", "protection"].includes(model.reaction.benefit);
  const reaction = ["reaction.step", "reaction.benefit", measured && "reaction.amount"];
  return [
    ["power", "turn", ["kind", "action", "cost.amount", "cost.pool"]],
    ["reaction", "attack", model.action === "reaction" ? reaction : []],
    ...useSections(model),
  ];
}

function typeSections(model: unknown): Section[] {
  if (model instanceof PowerModel) return powerSections(model);
  if (model instanceof SkillModel) return [["skill", "checks", ["attribute", "bonus", "serves"]]];
  if (model instanceof TraitModel) return [["trait", "movement", ["eases"]]];
  if (model instanceof GearModel) {
    return [["armour", "damage", ["protection", switches().block && "blockBonus"]], ...useSections(model)];
  }
  if (!(model instanceof WeaponModel)) return [];
  const weapon = [...rangePaths(model), "size", "ammunition", "properties"];
  return [["weapon", "reach", weapon], ...attackSections(model)];
}

/** The fields that matter to an item as it now is: what its use and damage type ignore is hidden, and kept. */
export function itemSections(item: Item.Implementation) {
  const carrying: Section = ["carrying", "load", ["weight", "quantity", "price", "equipped", "broken"]];
  return [...typeSections(item.system), ...(isPhysical(item.system) ? [carrying] : [])]
    .map(([key, rule, paths]) => ({
      key,
      rule,
      title: t(`Sheet.Section.${key}`),
      fields: paths.flatMap((path) => (path ? [fieldView(item, path, optionsOf(item, path))] : [])),
    }))
    .filter(({ fields }) => fields.length > 0);
}
