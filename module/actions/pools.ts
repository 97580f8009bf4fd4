import * as read from "../commit/readers.ts";
import { procedure } from "../commit/requests.ts";
import { POOLS } from "../rules/attributes.ts";

/** A pool changed by hand. Life added or taken is healing or damage by the rules; a number set is a plain correction. */
export const adjustPool = procedure(
  "adjustPool",
  { actor: read.ownActor, pool: read.oneOf(POOLS), value: read.integer(), relative: read.flag },
  {
    alone: true,
    run({ actor, pool, value, relative }, draft) {
      if (relative && value === 0) return;
      if (!relative) draft.apply(actor, { kind: "set", pool, value });
      else if (pool !== "life") draft.apply(actor, { kind: "add", pool, amount: value });
      else draft.apply(actor, value < 0 ? { kind: "hurt", amount: -value } : { kind: "heal", pool, amount: value });
    },
  },
);

/** Brings conditions in line with pools that were written past the committer, as a macro may. */
export const settleActor = procedure(
  "settle",
  { actor: read.ownActor },
  {
    alone: true,
    run: ({ actor }, draft) => draft.apply(actor, { kind: "settle" }),
  },
);
