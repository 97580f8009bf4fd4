/** The editor's list of modifiers: its rows, and what typing in one does. */
import { plainValue, problemOf } from "../../../data/effect-values.ts";
import { t } from "../../../foundry/i18n.ts";
import { ruleset } from "../../../foundry/settings.ts";
import { isOneOf } from "../../../rules/arithmetic.ts";
import { POINTS_PER_MODIFIER } from "../../../rules/attributes.ts";
import { OPERATIONS, type StatChange } from "../../../rules/stat-changes.ts";
import { freshChange, isAttribute, kindName, offeredKeys, valueName, valuesOf } from "../../modifier-kinds.ts";
import { BadInput, named, shown, type Entry } from "../fields.ts";

const OFFERED_OPERATIONS = ["add", "multiply", "override", "upgrade", "downgrade"];

/** The options of a list, and the stored value among them even where it is not offered. */
export function optionsOf(choices: Record<string, string>, chosen: string, otherwise: () => string) {
  const all = { ...choices, [chosen]: choices[chosen] ?? otherwise() };
  return Object.entries(all).map(([id, label]) => ({ id, label, chosen: id === chosen }));
}

function problemText(change: StatChange, name: string): string {
  const problem = problemOf(change);
  if (problem === "noKey") return t("Own.noKey");
  return problem ? t(`Sheet.Inert.${problem}`, { name, value: change.value.slice(0, 40) }) : "";
}

export function modifierRow(change: StatChange, index: number) {
  const { key, operation, value } = change;
  const offered = Object.entries(offeredKeys());
  const name = kindName(key) ?? t("Own.foreign");
  const values = valuesOf(key);
  const byPoints = isAttribute(key) && ruleset().mode === "modifier";
  return {
    index,
    name,
    other: !offered.some(([, keys]) => keys.includes(key)),
    groups: offered.map(([group, keys]) => ({
      label: t(`Own.Group.${group}`),
      options: keys.map((id) => ({ id, label: kindName(id), chosen: id === key })),
    })),
    operations:
      !values && optionsOf(named(OFFERED_OPERATIONS, "Own.Operation"), operation, () => t("Own.Operation.custom")),
    values: values && Object.keys(values).length > 0 && optionsOf(values, value, () => valueName(change)),
    value: /^-?[\d.]+$/.test(value) ? shown(Number(value)) : value,
    hint: byPoints && t("Own.points", { points: POINTS_PER_MODIFIER }),
    problem: problemText(change, name),
  };
}

/** A modifier after one of its controls has changed. */
export function editedChange(change: StatChange, { value, dataset: { field } }: Entry): StatChange {
  const { key } = change;
  if (field === "key") {
    const keepsNumber = !valuesOf(key) && !valuesOf(value) && isAttribute(key) === isAttribute(value);
    return value ? (keepsNumber && !problemOf(change) ? { ...change, key: value } : freshChange(value)) : change;
  }
  if (field === "operation") return isOneOf(OPERATIONS, value) ? { ...change, operation: value } : change;
  if (valuesOf(key)) return { ...freshChange(key), value };
  const plain = plainValue(key, value);
  if (plain !== null) return { ...change, value: plain };
  throw new BadInput(t(value.trim() ? "Own.notNumber" : "Input.blank", { text: value.slice(0, 40) }));
}
