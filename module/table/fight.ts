/** Reads a combat into the plain data that tactics and simulations work on. */
import { creature } from "../data/creature.ts";
import { MANNERS, type Fight, type Seat } from "../fight/fight.ts";
import { ruleset } from "../foundry/settings.ts";
import { isOneOf } from "../rules/arithmetic.ts";
import { fieldOfCombat } from "./field.ts";
import { snapshotOf } from "./fighter.ts";
import { creaturesAmong, type ActorWithToken } from "./targets.ts";

/** Characters are the party. An NPC goes by its token's disposition. */
function teamOf({ actor, token }: ActorWithToken): Seat["team"] {
  const { FRIENDLY, NEUTRAL } = CONST.TOKEN_DISPOSITIONS;
  const { disposition } = token ?? actor.prototypeToken;
  if (actor.type === "character" || disposition === FRIENDLY) return "party";
  return disposition === NEUTRAL ? "bystander" : "enemy";
}

/** A creature that is in a combat twice has one seat, and so one turn a round. */
export function fightOf(combat: Combat.Implementation): Fight {
  const seated = new Map<Actor.Implementation, Seat>();
  for (const combatant of combat.turns) {
    for (const who of creaturesAmong([combatant])) {
      const { actor, token } = who;
      if (seated.has(actor)) continue;
      const { manner, autoSize } = creature(actor);
      seated.set(actor, {
        id: actor.uuid,
        team: teamOf(who),
        hidden: combatant.hidden || token?.hidden === true,
        manner: isOneOf(MANNERS, manner) ? manner : undefined,
        kin: (actor.type === "npc" && combatant.actorId) || actor.uuid,
        autoSize,
      });
    }
  }
  const actors = [...seated.keys()];
  const earlier = new Set(combat.turns.slice(0, combat.turn ?? 0).map(({ actor }) => actor));
  const turn = actors.filter((actor) => earlier.has(actor)).length;
  return {
    ruleset: ruleset(),
    fighters: actors.map((actor) => snapshotOf(actor)),
    seats: [...seated.values()],
    field: fieldOfCombat(combat),
    now: combat.started && combat.id ? { combat: combat.id, round: combat.round, turn } : null,
  };
}
