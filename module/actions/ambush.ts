import { becomeCommitter } from "../commit/inbox.ts";
import * as read from "../commit/readers.ts";
import { refuse } from "../commit/refusal.ts";
import { procedure } from "../commit/requests.ts";
import { clockOf } from "../data/clock.ts";
import { CONDITION_ICONS } from "../data/conditions.ts";
import { isCreature } from "../data/creature.ts";
import { seatsOf } from "../foundry/whereabouts.ts";

type Seat = Combatant.Implementation;

/** Those of a fight whose first turn has yet to start, and who are not unaware already. */
export function surprisable(combat: Combat.Implementation): Seat[] {
  return combat.turns.filter(({ actor, isDefeated }) => {
    if (!isCreature(actor) || isDefeated || actor.statuses.has("unaware")) return false;
    const clock = clockOf(actor, combat);
    return !clock || clock.begun <= clock.missed;
  });
}

const isHidden = ({ hidden, token }: Seat) => Boolean(hidden || token?.hidden);

/** Catches some combatants unaware, on one card. */
export const ambush = procedure(
  "ambush",
  { combat: read.text, combatants: read.listOf(read.text) },
  {
    run({ combat: id, combatants }, draft) {
      if (!draft.sender.isGM) refuse("Request.gmOnly");
      const combat = game.combats.get(id);
      const caught = (combat ? surprisable(combat) : []).filter((seat) => combatants.includes(seat.id ?? ""));
      if (caught.length === 0) refuse("Ambush.tooLate");
      draft.outlook = { ...draft.outlook, picked: caught.map(({ uuid }) => uuid) };
      // A card whose first creature is hidden is kept from the players whole.
      for (const { actor } of caught.toSorted((a, b) => Number(isHidden(a)) - Number(isHidden(b)))) {
        if (!actor) continue;
        if (!draft.report)
          draft.tell(actor, { title: { key: "Ambush.title" }, img: CONDITION_ICONS.unaware, rule: "turn" });
        draft.apply(actor, { kind: "afflict", key: "unaware", condition: {} });
      }
    },
  },
);

const endSurprise = procedure(
  "endSurprise",
  { actors: read.listOf(read.gmActor) },
  {
    run({ actors }, draft) {
      for (const actor of actors) draft.apply(actor, { kind: "cure", keys: ["unaware"] });
    },
  },
);

/** One who leaves a fight before its first turn would otherwise begin the next one unaware. */
async function release(seats: Seat[]): Promise<void> {
  const isLeft = (actor: Actor.Implementation) =>
    actor.statuses.has("unaware") && seatsOf(actor).every((seat) => seats.includes(seat));
  const actors = [...new Set(seats.map(({ actor }) => actor))].filter(isCreature).filter(isLeft);
  if (actors.length > 0 && (await becomeCommitter())) await endSurprise({ actors });
}

export function watchAmbushes(): void {
  Hooks.on("deleteCombat", (combat) => void release(combat.combatants.contents));
  Hooks.on("deleteCombatant", (seat) => void release([seat]));
}
