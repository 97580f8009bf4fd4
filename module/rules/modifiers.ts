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

export const TWICE = ["better", "worse"] as const;
export type Twice = (typeof TWICE)[number];

/** Rolling twice is a modifier that adds nothing, so it is listed, stored and amended like any other. */
export function twiceModifier(twice?: Twice | null): Modifier[] {
  return twice ? [{ id: twice, value: 0, rule: "checks", enabled: true }] : [];
}

/** What a creature's `bonuses.twice` comes to. */
export function twiceBy(amount: number): Twice | undefined {
  return amount > 0 ? "better" : amount < 0 ? "worse" : undefined;
}

const STANDING = { better: "alwaysBetter", worse: "alwaysWorse" } as const;

/** The rolling twice that a creature's sheet and effects give to all its checks. */
export function standingTwice(amount: number): Modifier[] {
  const twice = twiceBy(amount);
  return twice ? [{ id: STANDING[twice], value: 0, rule: "checks", enabled: true }] : [];
}

/** Which of two rolls counts. The better and the worse cancel each other. */
export function twiceOf(modifiers: readonly Modifier[]): Twice | undefined {
  let better = false;
  let worse = false;
  for (const { id, enabled } of modifiers) {
    if (enabled && (id === "better" || id === STANDING.better)) better = true;
    else if (enabled && (id === "worse" || id === STANDING.worse)) worse = true;
  }
  return better === worse ? undefined : better ? "better" : "worse";
}

export function isTwice({ id }: Pick<Modifier, "id">): boolean {
  return id === "better" || id === "worse" || id === STANDING.better || id === STANDING.worse;
}

/** A user gave it for one roll; no rule or item did. */
export function isByHand({ id }: Pick<Modifier, "id">): boolean {
  return id === "situational" || id === "amended" || id === "better" || id === "worse";
}

/** The list as a user left its tick boxes; modifiers without a box stay as they are. */
export function withTicks(modifiers: readonly Modifier[], ticks: Partial<Record<string, boolean>>): Modifier[] {
  return modifiers.map((entry) => ({ ...entry, enabled: ticks[entry.id] ?? entry.enabled }));
}
