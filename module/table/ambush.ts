import { clockOf } from "../data/clock.ts";
import { isCreature } from "../data/creature.ts";

/** Those of a fight whose first turn has yet to start, and who are not unaware already. */
export function surprisable(combat: Combat.Implementation): Combatant.Implementation[] {
  return combat.turns.filter(({ actor, isDefeated }) => {
    if (!isCreature(actor) || isDefeated || actor.statuses.has("unaware")) return false;
    const clock = clockOf(actor, combat);
    return !clock || clock.begun <= clock.missed;
  });
}
