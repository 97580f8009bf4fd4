import { vitalsOf } from "../../data/vitals.ts";
import { t } from "../../foundry/i18n.ts";
import { combatantOf } from "../../foundry/lookup.ts";
import { ruleset } from "../../foundry/settings.ts";
import { isHelpless } from "../../rules/conditions.ts";
import { turnWarning, type Expense } from "../../rules/turn.ts";
import type { Warning } from "./prompt.ts";

/** What speaks against an actor spending part of its turn now. `id` names an extra action. */
export function turnWarnings(actor: Actor.Implementation, expense: Expense, id?: string): Warning[] {
  const { turn, conditions } = vitalsOf(actor);
  const warning = (key: string): Warning => ({
    text: t(`TurnWarning.${key}`, { name: actor.name }),
    rule: key === "helpless" ? "conditions" : "turn",
  });
  // What the GM grants may be used at once, whoever's turn it is.
  const anyTime = expense === "reaction" || turn.grantedActions > 0;
  const early = turn.combat && !anyTime && combatantOf(actor)?.parent?.combatant?.actor !== actor;
  const keys = [
    isHelpless(conditions) && "helpless",
    early && "notItsTurn",
    turn.combat && turnWarning(turn, ruleset().turn, expense, id),
  ];
  return keys.flatMap((key) => (key ? warning(key) : []));
}
