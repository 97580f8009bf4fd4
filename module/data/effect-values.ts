import { effectChanges, rewriteValues } from "../foundry/effects.ts";
import { ruleset } from "../foundry/settings.ts";
import { isOneOf } from "../rules/arithmetic.ts";
import { parseSum } from "../rules/measures.ts";
import type { StatChange } from "../rules/stat-changes.ts";
import { NpcModel } from "./creature.ts";
import { measureOf } from "./fields.ts";
import { nearest } from "./mend.ts";

const { BooleanField, NumberField, SchemaField, StringField } = foundry.data.fields;

export type ChangeProblem = "noKey" | "notNumber" | "notChoice" | "onlyOverride" | "custom" | "unused";

/** Both types of actor have one shape. */
function fieldAt(key: string): foundry.data.fields.DataField.Any | undefined {
  return key.startsWith("system.") ? NpcModel.schema.getField(key.slice("system.".length)) : undefined;
}

/** What a change's key is called on a sheet, or else the key. */
export function labelAt(key: string): string {
  return fieldAt(key)?.label || key;
}

/** A change's value as Foundry can read it, or null if nobody can. */
export function plainValue(key: string, value: string): string | null {
  const field = fieldAt(key);
  if (field instanceof NumberField) return parseSum(value, measureOf(field))?.toString() ?? null;
  if (!(field instanceof BooleanField || (field instanceof StringField && field.choices))) return value;
  const choice = nearest(field, value);
  return typeof choice === "string" || typeof choice === "boolean" ? String(choice) : null;
}

/** Works out what was typed, `2 + 2` or `1,5 m`, before anything applies it. What is stored stays as typed. */
export function prepareValues(effect: ActiveEffect.Implementation): void {
  rewriteValues(effect, plainValue);
}

/** Why a change does nothing. Late changes, and keys outside `system`, are left to whoever wrote them. */
export function problemOf({ key, value, operation, late }: StatChange & { late?: boolean }): ChangeProblem | null {
  const field = fieldAt(key);
  if (!field || field instanceof SchemaField) {
    const meantForUs = !key || key.startsWith("system.") || NpcModel.schema.has(key.split(".")[0] ?? "");
    return meantForUs && !late && operation !== "custom" ? "noKey" : null;
  }
  if (operation === "custom") return "custom";
  if (key.startsWith("system.attributes.") && !isOneOf(ruleset().attributes, key.split(".")[2])) return "unused";
  if (plainValue(key, value) === null) return field instanceof NumberField ? "notNumber" : "notChoice";
  // Against a damage type every source counts, whatever its mode.
  if (key.startsWith("system.against.")) return null;
  return field instanceof StringField && field.choices && operation !== "override" ? "onlyOverride" : null;
}

/** Whether an effect has changes, and none of them does anything. */
export function isInert(effect: ActiveEffect.Implementation): boolean {
  const changes = effectChanges(effect);
  return changes.length > 0 && effect.statuses.size === 0 && changes.every(problemOf);
}
