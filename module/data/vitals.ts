import { momentOf } from "../foundry/lookup.ts";
import { tableOf } from "../rules/arithmetic.ts";
import { POOLS } from "../rules/attributes.ts";
import type { Moment } from "../rules/turn.ts";
import { COUNTERS, type Vitals } from "../rules/vitals.ts";
import { conditionsOf } from "./conditions.ts";
import { creature } from "./creature.ts";
import { turnIn } from "./fights.ts";

/** An actor as the rules see it now: a plain copy that they are free to work on. */
export function vitalsOf(actor: Actor.Implementation): Vitals {
  return vitalsAt(actor, momentOf(actor));
}

/** The same in one of the fights that it is in. */
export function vitalsAt(actor: Actor.Implementation, moment: Moment): Vitals {
  const model = creature(actor);
  return {
    ...tableOf(POOLS, (key) => ({ value: model[key].value, max: model[key].max })),
    // Counters are read as stored, or an effect's bonus would be written back for good.
    ...tableOf(COUNTERS, (key) => model._source[key]),
    conditions: conditionsOf(actor),
    wounds: model.wounds.map((wound) => ({ ...wound })),
    turn: turnIn(actor, moment),
  };
}
