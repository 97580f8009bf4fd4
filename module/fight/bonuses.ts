import { modifying } from "../rules/conditions.ts";
import { LIMITS } from "../rules/limits.ts";
import type { Modifier } from "../rules/modifiers.ts";
import type { Fighter } from "./fighter.ts";

/** The modifier that each of a creature's bonuses is rolled as. */
const ROLLED_AS = {
  check: { id: "effects", rule: "checks" },
  attack: { id: "attackEffects", rule: "attack" },
  damage: { id: "effects", rule: "damage" },
  dodge: { id: "dodgeEffects", rule: "attack" },
  initiative: { id: "initiative", rule: "turn" },
} as const;

/** A bonus under the names of the effects and conditions that give it. One that is partly typed keeps its general name. */
export function bonusModifier({ sheet, stats, effects, vitals }: Fighter, bonus: keyof typeof ROLLED_AS): Modifier[] {
  const value = stats.bonuses[bonus];
  if (value === 0) return [];
  const { id, rule } = ROLLED_AS[bonus];
  const path = `system.bonuses.${bonus}`;
  const names = [...effects, ...modifying(vitals.conditions)]
    .filter(({ changes }) => changes.some(({ key }) => key === path))
    .map(({ name }) => name);
  const label = sheet.bonuses[bonus] === 0 && [...new Set(names)].join(", ").slice(0, LIMITS.text);
  return [label ? { id, value, rule, enabled: true, label } : { id, value, rule, enabled: true }];
}
