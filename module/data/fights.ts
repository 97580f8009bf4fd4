/** A creature can be in several fights. `turn` and `ticked` are of the latest, and those of the others wait in `elsewhere`. */
import { same } from "../rules/changes.ts";
import { turnAt, type Moment, type Turn } from "../rules/turn.ts";
import { creature } from "./creature.ts";

type Kept = "turn" | "ticked";

function recordsOf<Key extends Kept>(actor: Actor.Implementation, key: Key) {
  const source = creature(actor)._source;
  return [source[key], ...source.elsewhere[key]];
}

/** What a creature has spent in one of its fights. */
export function turnIn(actor: Actor.Implementation, moment: Moment): Turn {
  const stored = recordsOf(actor, "turn").find(({ combat }) => combat === moment.combat);
  return turnAt(foundry.utils.deepClone(stored ?? creature(actor)._source.turn), moment);
}

/** The last round whose ticks it was dealt in a fight. Blank if there has been none. */
export function tickedIn(actor: Actor.Implementation, fight: string): Moment {
  return { combat: "", round: 0, ...recordsOf(actor, "ticked").find(({ combat }) => combat === fight) };
}

/** The fields that put one record in the place of another, and keep those of the other fights that still run. */
export function recordUpdate(
  actor: Actor.Implementation,
  key: Kept,
  { from, to }: { from: Moment; to: Moment },
): object {
  const others = recordsOf(actor, key).filter(
    ({ combat }) => combat !== from.combat && combat !== to.combat && game.combats.has(combat),
  );
  const moved = !same(others, creature(actor)._source.elsewhere[key]);
  return { [key]: to, ...(moved && { elsewhere: { [key]: foundry.utils.deepClone(others) } }) };
}
