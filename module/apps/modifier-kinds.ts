/** What an effect can change, by name, so that nobody sees or types a data path. */
import { labelAt, problemOf } from "../data/effect-values.ts";
import { conditionChoices } from "../data/own-conditions.ts";
import { t } from "../foundry/i18n.ts";
import { attributeName } from "../foundry/names.ts";
import { ruleset } from "../foundry/settings.ts";
import { isOneOf } from "../rules/arithmetic.ts";
import { ATTRIBUTES, POINTS_PER_MODIFIER, POOLS } from "../rules/attributes.ts";
import { DAMAGE_TYPES } from "../rules/damage.ts";
import { twiceBy } from "../rules/modifiers.ts";
import { AGAINST, isAvoidable, keysIn } from "../rules/nature.ts";
import { SIZE_KEYS } from "../rules/size.ts";
import type { StatChange } from "../rules/stat-changes.ts";
import { named } from "./sheets/fields.ts";
import { changeText } from "./sheets/sources.ts";

const TWICE = "system.bonuses.twice";
const IMMUNITIES = "system.immunities";
const NO_VITALS = "system.noVitals";

const below = (paths: string[]) => paths.map((path) => `system.${path}`);

/** The keys that the editor offers, under the text keys of their headings. */
export function offeredKeys(): Record<string, string[]> {
  return {
    rolls: below(["check", "attack", "damage", "dodge", "initiative", "twice"].map((key) => `bonuses.${key}`)),
    attributes: below(ruleset().attributes.map((key) => `attributes.${key}.value`)),
    body: below([...POOLS.map((key) => `${key}.max`), "protection", "stride", "reach", "sizeShift", "size"]),
    nature: [...below(DAMAGE_TYPES.map((type) => `against.${type}`)), IMMUNITIES, NO_VITALS],
  };
}

export function isAttribute(key: string): boolean {
  return key.startsWith("system.attributes.");
}

/** Undefined for a key that only a module or a macro knows. */
export function kindName(key: string): string | undefined {
  const [, field, part] = key.split(".");
  if (isOneOf(ATTRIBUTES, part) && key === `system.attributes.${part}.value`) return attributeName(part);
  if (isOneOf(POOLS, field) && key === `system.${field}.max`) return t("Own.maximum", { pool: t(`Pool.${field}`) });
  if (key === TWICE) return t("Own.twice");
  return labelAt(key) === key ? undefined : labelAt(key);
}

/** The values of a key that takes no number, by name. One that is only on or off has none. */
export function valuesOf(key: string): Record<string, string> | undefined {
  if (key === TWICE) return { "1": t("Modifier.better"), "-1": t("Modifier.worse") };
  if (key === "system.size") return named(SIZE_KEYS, "Size");
  if (key.startsWith("system.against.")) return named(AGAINST.slice(1), "Against");
  if (key !== IMMUNITIES) return key === NO_VITALS ? {} : undefined;
  return Object.fromEntries(Object.entries(conditionChoices()).filter(([each]) => isAvoidable(each)));
}

/** A modifier as it begins, once what it changes has been chosen. */
export function freshChange(key: string): StatChange {
  const values = valuesOf(key);
  const step = isAttribute(key) && ruleset().mode === "modifier" ? POINTS_PER_MODIFIER : 1;
  if (!values) return { key, operation: "add", value: String(step) };
  const value = key === "system.size" ? "normal" : (Object.keys(values)[0] ?? "true");
  return { key, operation: key === TWICE || key === IMMUNITIES ? "add" : "override", value };
}

/** The name of a value of a key that takes no number, also where the list lacks it. */
export function valueName({ key, value }: StatChange): string {
  const values = valuesOf(key) ?? {};
  if (key === IMMUNITIES)
    return keysIn(value)
      .map((each) => values[each] ?? t("Own.deleted"))
      .join(", ");
  if (key === TWICE) return t(`Modifier.${twiceBy(Number(value)) ?? "better"}`);
  return values[value] ?? (isOneOf(AGAINST, value) ? t(`Against.${value}`) : value);
}

function modifierText(change: StatChange): string | undefined {
  const { key, value } = change;
  const name = kindName(key);
  if (key === NO_VITALS) return value === "true" ? name : undefined;
  if (key === TWICE) return twiceBy(Number(value)) && t(`Own.Says.${twiceBy(Number(value))}`);
  return name && (valuesOf(key) ? `${name}: ${valueName(change)}` : changeText(name, change));
}

/** How a change has its bearer take a type of damage or a condition, and which; undefined for any other change. */
function takenAs(change: StatChange): { against: string; name: string } | undefined {
  if (change.key === IMMUNITIES) return { against: "immune", name: valueName(change) };
  const type = DAMAGE_TYPES.find((each) => change.key === `system.against.${each}`);
  return type && { against: change.value, name: t(`DamageType.${type}`) };
}

/**
 * What some changes do, such as "Strength +3" and "Resistant: Piercing, Cutting". Those that do nothing, or that only a
 * module knows, are left out.
 */
export function modifierTexts(changes: StatChange[]): string[] {
  const working = changes.filter((change) => !problemOf(change));
  const taken = working.flatMap((change) => takenAs(change) ?? []);
  return [
    ...working.flatMap((change) => (takenAs(change) ? [] : (modifierText(change) ?? []))),
    ...AGAINST.flatMap((key) => {
      const names = taken.filter(({ against }) => against === key).map(({ name }) => name);
      return names.length > 0 ? `${t(`Against.${key}`)}: ${names.join(", ")}` : [];
    }),
  ];
}
