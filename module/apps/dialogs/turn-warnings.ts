import { vitalsOf } from "../../data/vitals.ts";
import { t } from "../../foundry/i18n.ts";
import { combatantOf } from "../../foundry/lookup.ts";
import { ruleset } from "../../foundry/settings.ts";
import { isHelpless } from "../../rules/conditions.ts";
import { turnWarning, type Expense } from "../../rules/turn.ts";
import type { Warning } from "./prompt.ts";

/** How spending something now would break the turn's order. `id` names an extra action. */
export function turnWarnings(actor: Actor.Implementation, expense: Expense, id?: string): Warning[] {
  const { conditions, turn } = vitalsOf(actor);
  if (isHelpless(conditions)) return [{ text: t("TurnWarning.helpless", { name: actor.name }), rule: "conditions" }];
  if (!turn.combat || expense === "reaction") return [];
  const waiting =
    combatantOf(actor)?.parent?.combatant?.actor !== actor && turn.grantedActions + turn.grantedMoves === 0;
  const key = turnWarning(turn, ruleset().turn, expense, id) ?? (waiting ? "notYourTurn" : null);
  return key ? [{ text: t(`TurnWarning.${key}`, { name: actor.name }), rule: "turn" }] : [];
}
