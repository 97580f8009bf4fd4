/** Keeps from a creature the conditions that it cannot be given, whatever step gives them. */
import { isConditionKey, type Affliction } from "../rules/conditions.ts";
import { isImmune } from "../rules/nature.ts";
import type { FightEvent } from "./events.ts";
import type { Fighter } from "./fighter.ts";
import type { StepNote } from "./notes.ts";
import { naming } from "./time.ts";

export function immunityNote({ key, condition }: Affliction): StepNote {
  return { ...naming(key, condition, { key: "Nature.immuneTo" }), rule: "nature" };
}

/** Why an event does not happen to a fighter; null if it does. An effect that brings such a condition is kept off whole. */
export function wardedOff({ stats: { nature } }: Fighter, event: FightEvent): StepNote | null {
  if (nature.immunities.length === 0) return null;
  if (event.kind === "afflict") return isImmune(nature, event.key, event.condition) ? immunityNote(event) : null;
  if (event.kind !== "enchant" || event.aged || !event.effect) return null;
  if (!event.effect.statuses.some((key) => isConditionKey(key) && isImmune(nature, key))) return null;
  return { key: "Nature.immuneTo", data: { condition: event.effect.name }, rule: "nature" };
}
