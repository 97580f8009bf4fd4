/** Reads a combat into the plain data that tactics and simulations work on. */
import { creature } from "../data/creature.ts";
import { itemModifier } from "../fight/checks.ts";
import { MANNERS, type Fight, type Seat } from "../fight/fight.ts";
import { Play } from "../fight/play.ts";
import { pay } from "../fight/use.ts";
import { isOnMap } from "../foundry/backstage.ts";
import { ruleset } from "../foundry/settings.ts";
import { isMapless } from "../foundry/whereabouts.ts";
import { isOneOf } from "../rules/arithmetic.ts";
import { unpaidAttacks } from "./cards.ts";
import { bandsOf, fieldOfCombat, fieldOfScene } from "./field.ts";
import { snapshotOf } from "./fighter.ts";
import { climbingSkill } from "./ledges.ts";
import { creaturesAmong, creaturesOn, type ActorWithToken } from "./targets.ts";

/** A creature, and its row in the tracker if it has one. */
export interface Present extends ActorWithToken {
  combatant: Combatant.Implementation | null;
}

/** Characters are the party. An NPC goes by its token's disposition. */
export function teamOf({ actor, token }: ActorWithToken): Seat["team"] {
  const { FRIENDLY, NEUTRAL } = CONST.TOKEN_DISPOSITIONS;
  const { disposition } = token ?? actor.prototypeToken;
  if (actor.type === "character" || disposition === FRIENDLY) return "party";
  return disposition === NEUTRAL ? "bystander" : "enemy";
}

export function seatOf(who: Present): Seat {
  const { actor, token, combatant } = who;
  const { manner, autoSize } = creature(actor);
  return {
    id: actor.uuid,
    team: combatant ? teamOf(who) : "bystander",
    hidden: combatant?.hidden === true || token?.hidden === true,
    manner: isOneOf(MANNERS, manner) ? manner : undefined,
    kin: (actor.type === "npc" && combatant?.actorId) || actor.uuid,
    autoSize,
  };
}

function inRows(combatants: Combatant.Implementation[]): Present[] {
  return combatants.flatMap((combatant) => creaturesAmong([combatant]).map((who) => ({ ...who, combatant })));
}

/** A creature that is there twice counts once, as the first of the two. */
function distinct(all: Present[]): Present[] {
  const seen = new Set<Actor.Implementation>();
  return all.filter(({ actor }) => seen.size < seen.add(actor).size);
}

/** The fighters, as they will be once they have paid for the attacks that they have declared. */
export function fightersOf(present: Present[]): Fight["fighters"] {
  const snapshots = present.map(({ actor }) => {
    const skill = climbingSkill(actor);
    const climbing = skill && {
      attribute: skill.attribute,
      modifiers: itemModifier("skill", skill.parent, skill.bonus),
    };
    return { ...snapshotOf(actor), ...(climbing && { climbing }) };
  });
  const play = Play.of(ruleset(), snapshots);
  for (const { cast, declared } of unpaidAttacks())
    if (cast[0] && declared.price && play.find(cast[0].uuid)) pay(play, cast[0].uuid, declared.price);
  return snapshots.map(({ id }) => play.fighter(id));
}

export function presentIn(combat: Combat.Implementation): Present[] {
  return distinct(inRows(combat.turns));
}

/** A creature that is in a combat twice has one seat, and so one turn a round. */
export function fightOf(combat: Combat.Implementation): Fight {
  const present = presentIn(combat);
  const turn = distinct(inRows(combat.turns.slice(0, combat.turn ?? 0))).length;
  return {
    ruleset: ruleset(),
    fighters: fightersOf(present),
    seats: present.map(seatOf),
    field: fieldOfCombat(combat),
    now: combat.started && combat.id ? { combat: combat.id, round: combat.round, turn } : null,
  };
}

/**
 * The fight as it bears on one combatant's turn, with no order of turns. Those on other maps are left out. Those on
 * its map who are not in the combat are bystanders, whom it neither treads on nor catches in a blast.
 */
export function fightAround(own: Combatant.Implementation, combat: Combat.Implementation) {
  const scene = !isMapless(own) && isOnMap(own.token) ? own.token.parent : null;
  const rows = inRows([own, ...combat.turns]).filter(
    ({ token }) => !scene || !isOnMap(token) || token.parent === scene,
  );
  const onMap = creaturesOn(scene);
  const present = distinct([...rows, ...onMap.map((who) => ({ ...who, combatant: null }))]);
  const fight: Fight = {
    ruleset: ruleset(),
    fighters: fightersOf(present),
    seats: present.map(seatOf),
    field: scene ? { ...fieldOfScene(scene, present), bands: bandsOf(combat) } : fieldOfCombat(combat),
    now: null,
  };
  return { fight, present: new Map(present.map((who) => [who.actor.uuid, who])) };
}
