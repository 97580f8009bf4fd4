import { endSurprise } from "../actions/ambush.ts";
import { becomeCommitter } from "../commit/inbox.ts";
import { isCreature } from "../data/creature.ts";
import { seatsOf } from "../foundry/whereabouts.ts";

/** One who leaves a fight before its first turn would otherwise begin the next one unaware. */
async function release(seats: Combatant.Implementation[]): Promise<void> {
  const isLeft = (actor: Actor.Implementation) =>
    actor.statuses.has("unaware") && seatsOf(actor).every((seat) => seats.includes(seat));
  const actors = [...new Set(seats.map(({ actor }) => actor))].filter(isCreature).filter(isLeft);
  if (actors.length > 0 && (await becomeCommitter())) await endSurprise({ actors });
}

export function watchAmbushes(): void {
  Hooks.on("deleteCombat", (combat) => void release(combat.combatants.contents));
  Hooks.on("deleteCombatant", (seat) => void release([seat]));
}
