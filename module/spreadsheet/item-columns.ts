import { keysOf } from "../rules/arithmetic.ts";
import { ATTRIBUTES } from "../rules/attributes.ts";
import { DAMAGE_TYPES } from "../rules/damage.ts";
import { LIMITS } from "../rules/limits.ts";
import { WEAPON_PROPERTIES } from "../rules/reach.ts";
import { SIZE_KEYS } from "../rules/size.ts";
import { ACTION_KINDS } from "../rules/turn.ts";
import { choiceColumn, imageColumn, nameColumn, notOneOf, numberColumn, several, single } from "./column.ts";
import type { Column } from "./column.ts";
import { applyDetails, detailsOf, detailTexts, hurts, rangeOf, readDetails, type Details } from "./details.ts";
import { about, isProblem } from "./problem.ts";
import { proseColumn } from "./prose.ts";
import { listAt, store, textAt, type Source } from "./source.ts";
import { finder, word, type Language } from "./words.ts";

export const ITEM_TYPES = ["weapon", "gear", "power", "skill", "trait"];

const USABLE = ["weapon", "gear", "power"];
const PHYSICAL = ["weapon", "gear"];

const only = (types: string[], column: Column): Column => ({ ...column, types });

interface Part {
  /** The details that it takes. */
  keys: (keyof Details)[];
  none?: Details;
  /** The use that filling it in gives to a power or gear. */
  use?: string;
  /** Fills in what a cell leaves unsaid, before and after it is read. */
  spell?: (text: string, unit: string) => string;
  complete?: (details: Details, item: Source) => Details;
}

/** A column that holds some of an item's details, in the words of an attack. */
function partColumn(column: string, { keys, none, use, spell, complete }: Part): Column {
  const text = (details: Details, language: Language) => {
    const { dice, rest } = detailTexts(details, language);
    return [dice, ...rest].filter(Boolean).join(", ");
  };
  return single<Details>(`Column.${column}`, {
    none,
    parse(cell) {
      const details = readDetails(spell?.(cell.text, cell.unit) ?? cell.text);
      const fits = isProblem(details) || keysOf(details).every((key) => keys.includes(key));
      return fits ? details : about(`Table.Cell.Not.${column}`, cell.text);
    },
    show: (details, { language }) => text(details, language),
    get(item) {
      const all = detailsOf(item);
      if (use && (hurts(item) ? "damage" : textAt(item, "system.use")) !== use) return null;
      return Object.fromEntries(keys.flatMap((key) => (use && key === "cost" ? [] : [[key, all[key]]])));
    },
    set(item, details) {
      if (use && item.type !== "weapon") store(item, "system.use", use);
      applyDetails(item, complete?.(details, item) ?? details);
    },
  });
}

const isBare = (text: string) => /^[\d.,]+$/.test(text);
const findProperty = finder("Property", WEAPON_PROPERTIES);

const properties = several<string>("Column.properties", {
  parse: (text, { language }) =>
    findProperty(text) ??
    notOneOf(
      text,
      language,
      WEAPON_PROPERTIES.map((key) => `Property.${key}`),
    ),
  show: (key, { language }) => word(language, `Property.${key}`),
  get: (item) => listAt(item, "system.properties"),
  set: (item, keys, whole) =>
    applyDetails(item, { properties: [...(whole ? [] : listAt(item, "system.properties")), ...keys] }),
});

/** One column for what is stored at one of two paths, as the item has it. */
function either(first: Column, isSecond: (item: Source) => boolean, second: Column): Column {
  return {
    ...first,
    read(cells, context) {
      const [one, other] = [first.read(cells, context), second.read(cells, context)];
      return { ...one, apply: (item) => (isSecond(item) ? other : one).apply(item) };
    },
    write: (item, context) => (isSecond(item) ? second : first).write(item, context),
  };
}

const count = (column: string, path: string, none = 0, min = 0) =>
  numberColumn(`Column.${column}`, `system.${path}`, { integer: true, none, min });
const isSkill = ({ type }: Source) => type === "skill";
const wards = (item: Source) => item.type === "power" || textAt(item, "system.use") === "protection";
const attribute = (path: string) => choiceColumn("Column.attribute", `system.${path}`, "Attribute", ATTRIBUTES);

const damageType = choiceColumn("Column.damageType", "system.damage.type", "DamageType", DAMAGE_TYPES);

export const ITEM_COLUMNS: Record<string, Column> = {
  name: nameColumn("ItemName.name"),
  type: choiceColumn("Column.type", "type", "Item", ITEM_TYPES),
  use: only(
    ["gear", "power"],
    choiceColumn("Column.use", "system.use", "Use", ["none", "damage", "healing", "protection", "effect"]),
  ),
  damage: only(USABLE, partColumn("damage", { keys: ["potency", "type"], use: "damage" })),
  damageType: { ...only(USABLE, damageType), readOnly: true },
  healing: only(
    ["gear", "power"],
    partColumn("healing", {
      keys: ["potency", "pool", "cost"],
      use: "healing",
      // In an attack's words `5 mana` is a cost.
      complete: ({ cost, ...details }) =>
        cost ? { potency: { formula: String(cost.amount), attribute: "", bonus: 0 }, pool: cost.pool } : details,
    }),
  ),
  range: only(
    USABLE,
    partColumn("range", {
      keys: ["range", "metres"],
      spell: (text, unit) => (isBare(text) ? `${text} ${unit || "m"}` : text),
      complete: (details, { type }) => ({
        metres: null,
        ...(type === "weapon" && { range: rangeOf(details) }),
        ...details,
      }),
    }),
  ),
  area: only(USABLE, partColumn("area", { keys: ["area"], none: { area: null } })),
  properties: only(["weapon"], properties),
  size: only(["weapon"], choiceColumn("Column.size", "system.size", "Size", SIZE_KEYS)),
  attribute: only([...USABLE, "skill"], either(attribute("attack.attribute"), isSkill, attribute("attribute"))),
  bonus: only(
    [...USABLE, "skill"],
    either(count("bonus", "attack.bonus", 0, -LIMITS.number), isSkill, count("bonus", "bonus", 0, -LIMITS.number)),
  ),
  kind: only(["power"], choiceColumn("Column.kind", "system.kind", "Kind", ["ability", "strike", "spell"])),
  action: only(["power"], choiceColumn("Column.action", "system.action", "ActionKind", ACTION_KINDS)),
  cost: only(
    ["power"],
    partColumn("cost", {
      keys: ["cost"],
      none: { cost: { amount: 0, pool: "mana" } },
      spell: (text) => (isBare(text) ? `${text} mana` : text),
    }),
  ),
  protection: only(["gear", "power"], either(count("protection", "protection"), wards, count("protection", "ward"))),
  block: only(["gear"], count("block", "blockBonus")),
  weight: only(PHYSICAL, numberColumn("Column.weight", "system.weight", { unit: "kilograms", none: 0 })),
  price: only(PHYSICAL, numberColumn("Column.price", "system.price", { none: 0 })),
  quantity: only(PHYSICAL, count("quantity", "quantity", 1)),
  description: proseColumn("Column.description", "system.description"),
  image: imageColumn,
};
