import type { RulePage } from "./pages.ts";

/** A named bonus or penalty. The same list is shown, ticked, used for the odds and rolled. */
export interface Modifier {
  id: string;
  value: number;
  rule: RulePage;
  enabled: boolean;
  /** A name that a user typed, such as a skill's; without it the id is translated. */
  label?: string;
}

/** A list of the one modifier, or an empty list where it is worth nothing. */
export function modifier(id: string, value: number, rule: RulePage, enabled = true): Modifier[] {
  return value === 0 ? [] : [{ id, value, rule, enabled }];
}

export function modifierTotal(modifiers: readonly Modifier[]): number {
  let total = 0;
  for (const { enabled, value } of modifiers) if (enabled) total += value;
  return total;
}

/** The list as a user left its tick boxes; modifiers without a box stay as they are. */
export function withTicks(modifiers: readonly Modifier[], ticks: Partial<Record<string, boolean>>): Modifier[] {
  return modifiers.map((entry) => ({ ...entry, enabled: ticks[entry.id] ?? entry.enabled }));
}
