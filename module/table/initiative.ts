import { isCreature } from "../data/creature.ts";
import { checkOf, initiativeAttempt } from "../fight/checks.ts";
import { ruleset } from "../foundry/settings.ts";
import { checkFormula } from "../rules/checks.ts";
import { attemptBy } from "./checks.ts";

/** A combatant without a creature, such as a trap that the GM added by name, rolls the bare die. */
export function initiativeFormula({ actor }: Combatant.Implementation): string {
  return checkFormula(
    isCreature(actor) ? checkOf(attemptBy(actor, initiativeAttempt)) : { mode: ruleset().mode, score: 0 },
  );
}

/** The same for those who share one roll: copies of one NPC that would roll the same formula. */
export function initiativeGroup(combatant: Combatant.Implementation): string {
  const { id, actorId, actor, isNPC } = combatant;
  return isNPC && actor?.type === "npc" ? `${actorId} ${initiativeFormula(combatant)}` : (id ?? "");
}
