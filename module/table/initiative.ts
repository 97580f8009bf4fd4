import { isCreature } from "../data/creature.ts";
import { checkOf, initiativeAttempt } from "../fight/checks.ts";
import { ruleset } from "../foundry/settings.ts";
import { checkFormula, type Check } from "../rules/checks.ts";
import { attemptBy } from "./checks.ts";

/** A combatant without a creature, such as a trap that the GM added by name, rolls the bare die. */
function initiativeCheck({ actor }: Combatant.Implementation): Check {
  return isCreature(actor) ? checkOf(attemptBy(actor, initiativeAttempt)) : { mode: ruleset().mode, score: 0 };
}

export function initiativeFormula(combatant: Combatant.Implementation): string {
  return checkFormula(initiativeCheck(combatant));
}

/** The same for those who share one roll: copies of one NPC that would roll the same dice. */
export function initiativeGroup(combatant: Combatant.Implementation): string {
  const { id, actorId, actor, isNPC } = combatant;
  if (!isNPC || actor?.type !== "npc") return id ?? "";
  const check = initiativeCheck(combatant);
  return [actorId, checkFormula(check), check.twice].join(" ");
}
