import { creature, isCreature } from "../../data/creature.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";

const isOffered = () => game.user.isGM && game.settings.get(SYSTEM_ID, "suggestions");

function isMonster({ actor }: Combatant.Implementation): boolean {
  return isCreature(actor) && actor.type === "npc" && !actor.hasPlayerOwner && creature(actor).manner !== "never";
}

/** Whoever has the turn, if this user is offered a suggestion for it. */
export function monsterToPlay(
  combat: Combat.Implementation | null | undefined = ui.combat?.viewed,
): Combatant.Implementation | null {
  const seat = isOffered() && combat?.started && combat.combatant;
  return seat && isMonster(seat) ? seat : null;
}

/** The next for which this user will be offered one. */
export function monsterToCome(): Combatant.Implementation | undefined {
  const combat = ui.combat?.viewed;
  if (!combat || !isOffered()) return undefined;
  const next = combat.started ? (combat.turn ?? 0) + 1 : 0;
  return [...combat.turns.slice(next), ...combat.turns.slice(0, next)].find(
    (seat) => isMonster(seat) && !seat.isDefeated,
  );
}
