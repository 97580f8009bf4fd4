import { creature, isCreature } from "../../data/creature.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";

/** Whoever has the turn, if this user is offered a suggestion for it. */
export function monsterToPlay(
  combat: Combat.Implementation | null | undefined = ui.combat?.viewed,
): Combatant.Implementation | null {
  const seat = game.user.isGM && game.settings.get(SYSTEM_ID, "suggestions") && combat?.started && combat.combatant;
  if (!seat) return null;
  const { actor } = seat;
  const isMonster = isCreature(actor) && actor.type === "npc" && !actor.hasPlayerOwner;
  return isMonster && creature(actor).manner !== "never" ? seat : null;
}
