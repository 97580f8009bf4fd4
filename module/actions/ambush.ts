import * as read from "../commit/readers.ts";
import { refuse } from "../commit/refusal.ts";
import { procedure } from "../commit/requests.ts";
import { CONDITION_ICONS } from "../data/conditions.ts";
import { surprisable } from "../table/ambush.ts";

const isHidden = ({ hidden, token }: Combatant.Implementation) => Boolean(hidden || token?.hidden);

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

export const endSurprise = procedure(
  "endSurprise",
  { actors: read.listOf(read.gmActor) },
  {
    run({ actors }, draft) {
      for (const actor of actors) draft.apply(actor, { kind: "cure", keys: ["unaware"] });
    },
  },
);
