import { SYSTEM_ID } from "../foundry/system.ts";
import { seatsOf } from "../foundry/whereabouts.ts";
import { clamp } from "../rules/arithmetic.ts";
import { same } from "../rules/changes.ts";
import { LIMITS } from "../rules/limits.ts";
import type { Elapsed } from "../rules/ticks.ts";
import type { Moment } from "../rules/turn.ts";
import { effectFlags } from "./conditions.ts";
import { isCreature } from "./creature.ts";
import { tickedIn } from "./fights.ts";

export interface CombatantFlags {
  /** The rounds that were over when it joined. */
  missed?: number;
  /** Its tie-breaks, as they were when its initiative was set. */
  score?: number;
  player?: boolean;
  name?: string;
}

/** Where a creature stands in its combat, in rounds. */
export interface Clock {
  combat: string;
  missed: number;
  /** The last round in which its turn has begun, and the last in which it has ended. */
  begun: number;
  ended: number;
}

/** A creature that has two seats in one combat counts the turns of the first. */
export function clockOf(actor: Actor.Implementation, combat: Combat.Implementation | null): Clock | null {
  const combatant = seatsOf(actor).find(({ parent }) => parent === combat);
  if (!combatant || !combat?.started || !combat.id) return null;
  const ahead = combat.turns.indexOf(combatant) - (combat.turn ?? -1);
  return {
    combat: combat.id,
    missed: combatant.flags[SYSTEM_ID]?.missed ?? 0,
    begun: combat.round - Number(ahead > 0),
    ended: combat.round - Number(ahead >= 0),
  };
}

/** Whether the last turn that an actor counted is this one, and the tracker has since gone back to before it. */
export function isTurnedBack(actor: Actor.Implementation | null, counted: Moment): boolean {
  if (!isCreature(actor) || !same(tickedIn(actor, counted.combat), counted)) return false;
  const clock = clockOf(actor, game.combats.get(counted.combat) ?? null);
  return clock !== null && clock.begun < counted.round;
}

/** The update that makes an effect count only the turns that begin from now on. */
export function sinceNow(actor: Actor.Implementation): object {
  const clocks = game.combats.contents.flatMap((combat) => clockOf(actor, combat) ?? []);
  const [since = { combat: "", round: 0 }, ...sinceElsewhere] = clocks.map(({ combat, begun }) => ({
    combat,
    round: begun,
  }));
  return { flags: { [SYSTEM_ID]: { since, sinceElsewhere } } };
}

/** The turns that an effect has yet to count: none from before it began, and none twice. */
export function elapsedFor(
  actor: Actor.Implementation,
  effect: ActiveEffect.Implementation | undefined,
  clock: Clock,
): Elapsed {
  const flags = effectFlags(effect);
  const since = flags.sinceElsewhere?.find(({ combat }) => combat === clock.combat) ?? flags.since;
  const stamps = [tickedIn(actor, clock.combat), since].flatMap((stamp) =>
    stamp?.combat === clock.combat ? stamp.round : [],
  );
  // Nothing says which rounds an item's effect has seen, or one from another combat, so those make up for none.
  const unknown =
    since?.combat !== clock.combat && (effect?.parent !== actor || (since?.combat && stamps.length === 0));
  const counted = Math.max(clock.missed, ...stamps, unknown ? clock.ended : 0);
  return { turns: clamp(clock.begun - counted, 0, LIMITS.rounds), over: clock.ended >= Math.max(counted, clock.begun) };
}
