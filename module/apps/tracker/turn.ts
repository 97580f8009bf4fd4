import { isCreature } from "../../data/creature.ts";
import { vitalsAt } from "../../data/vitals.ts";
import { momentOf } from "../../foundry/lookup.ts";
import { ruleset } from "../../foundry/settings.ts";
import { pointingAt } from "../../foundry/whereabouts.ts";
import { turnLeft } from "../../rules/turn.ts";
import { dropTargets } from "../../table/targets.ts";
import { summon } from "./summons.ts";

type Seat = Combatant.Implementation;

/** Whether the GM has given it an action that it has yet to take. */
function hasGrant(seat: Seat): boolean {
  const { actor } = seat;
  if (!isCreature(actor) || !actor._source.system.turn.grantedActions) return false;
  const { turn } = vitalsAt(actor, momentOf(actor, pointingAt(seat)));
  return turn.grantedActions > 0 && turnLeft(turn, ruleset().turn).actions > 0;
}

/**
 * The rows that this user acts from: whoever has the turn if it is theirs, or else a player's own character; and any
 * of theirs that was given another action.
 */
export function actingSeats(combat: Combat.Implementation): Seat[] {
  if (!combat.started) return [];
  const owned = combat.turns.filter(({ actor }) => isCreature(actor) && actor.isOwner);
  const own = game.user.isGM ? undefined : (owned.find(({ actor }) => actor === game.user.character) ?? owned[0]);
  const first = owned.find((seat) => seat === combat.combatant) ?? own;
  return [...(first ? [first] : []), ...owned.filter((seat) => seat !== first && hasGrant(seat))];
}

/** A player is called to their turn. A GM begins each with no target, and with the creature selected if no player has it. */
export function followTurns(): void {
  const turnOf = ({ started, round, combatant }: Combat.Implementation) => (started ? `${round} ${combatant?.id}` : "");
  const seen = new WeakMap<Combat.Implementation, string>(game.combats.map((combat) => [combat, turnOf(combat)]));
  const follow = (combat: Combat.Implementation | null) => {
    // A new initiative moves the turn's number, and not the turn.
    if (!combat || (seen.get(combat) ?? "") === turnOf(combat)) return;
    seen.set(combat, turnOf(combat));
    if (combat !== ui.combat?.viewed) return;
    if (!game.user.isGM) return summon(combat);
    if (!combat.started) return;
    dropTargets(combat);
    const { actor, token } = combat.combatant ?? {};
    if (canvas?.ready && !actor?.hasPlayerOwner) token?.object?.control({ releaseOthers: true });
  };
  Hooks.on("updateCombat", follow);
  Hooks.on("deleteCombatant", ({ parent }) => follow(parent));
}
