import * as read from "../commit/readers.ts";
import { procedure } from "../commit/requests.ts";
import { switches } from "../foundry/settings.ts";
import { POOLS } from "../rules/attributes.ts";
import { heal, settle, takeDamage } from "../rules/harm.ts";
import { addToPool } from "../rules/vitals.ts";

/** A pool changed by hand. Life added or taken is healing or damage by the rules; a number set is a plain correction. */
export const adjustPool = procedure(
  "adjustPool",
  { actor: read.ownActor, pool: read.oneOf(POOLS), value: read.integer(), relative: read.flag },
  {
    alone: true,
    run({ actor, pool, value, relative }, draft) {
      draft.update(actor, (vitals) => {
        if (!relative || pool !== "life")
          return settle(addToPool(vitals, pool, relative ? value : value - vitals[pool].value));
        return value < 0 ? takeDamage(vitals, -value, switches()) : heal(vitals, value, switches());
      });
    },
  },
);

/** Brings conditions in line with pools that were written past the committer, as a macro may. */
export const settleActor = procedure(
  "settle",
  { actor: read.ownActor },
  {
    alone: true,
    run: ({ actor }, draft) => draft.update(actor, settle),
  },
);
