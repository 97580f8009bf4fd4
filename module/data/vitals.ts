import { momentOf } from "../foundry/lookup.ts";
import { tableOf } from "../rules/arithmetic.ts";
import { POOLS } from "../rules/attributes.ts";
import { freshTurn, type Moment } from "../rules/turn.ts";
import { COUNTERS, type Vitals } from "../rules/vitals.ts";
import { conditionsOf } from "./conditions.ts";
import { creature } from "./creature.ts";
import { turnIn } from "./fights.ts";
import { troveOf } from "./trove.ts";

/** An actor as the rules see it now: a plain copy that they are free to work on. */
export function vitalsOf(actor: Actor.Implementation): Vitals {
  return vitalsAt(actor, momentOf(actor));
}

/** A trove has money and nothing else, which is enough for commits and undo to treat it as they do a creature. */
function purseAlone(money: number): Vitals {
  const none = { ...tableOf(POOLS, () => ({ value: 0, max: 0 })), ...tableOf(COUNTERS, () => 0) };
  return { ...none, money, conditions: {}, wounds: [], turn: freshTurn({ combat: "", round: 0 }) };
}

/** The same in one of the fights that it is in. */
export function vitalsAt(actor: Actor.Implementation, moment: Moment): Vitals {
  const trove = troveOf(actor);
  if (trove) return purseAlone(trove._source.money);
  const model = creature(actor);
  return {
    ...tableOf(POOLS, (key) => ({ value: model[key].value, max: model[key].max })),
    // Counters are read as stored, or an effect's bonus would be written back for good.
    ...tableOf(COUNTERS, (key) => model._source[key]),
    conditions: conditionsOf(actor),
    wounds: model.wounds.map((wound) => ({ ...wound })),
    turn: turnIn(actor, moment),
    ...(model.uses.length > 0 && { uses: model.uses.map((spent) => ({ ...spent })) }),
  };
}
