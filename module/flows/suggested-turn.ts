import type { CardModel } from "../data/cards/card.ts";
import { isCreature } from "../data/creature.ts";
import { vitalsAt } from "../data/vitals.ts";
import { unpaidAttacks } from "../table/cards.ts";

/** What the cards of one suggested turn have in common. It begins with its round. */
export function newTurnId(round: number): string {
  return `${round} ${foundry.utils.randomID()}`;
}

/** The turns that the tracker has gone on since a card's own. None if anyone has acted in them, or a round has passed. */
function idleTurnsSince(card: CardModel, combat: Combat.Implementation): number {
  const { id, turns } = combat;
  const [round, own] = [Number.parseInt(card.turn), turns.findIndex(({ uuid }) => uuid === card.cast[0]?.combatant)];
  const since = (combat.round - round) * turns.length + (combat.turn ?? 0) - own;
  if (!id || own < 0 || !(since > 0 && since <= turns.length)) return 0;
  const attackers = unpaidAttacks().map((attack) => attack.actor());
  const acted = (place: number) => {
    const actor = turns[place % turns.length]?.actor;
    if (!isCreature(actor)) return false;
    const { turn } = vitalsAt(actor, { combat: id, round: round + Math.floor(place / turns.length) });
    return turn.actions + turn.moves > 0 || attackers.includes(actor);
  };
  return Array.from({ length: since }, (_, step) => own + 1 + step).some(acted) ? 0 : since;
}

/** Turns the tracker back to a suggested turn that is about to be undone, unless someone has acted since. */
export async function returnToTurnOf(card: CardModel): Promise<void> {
  const combat = game.user.isGM && card.turn && !card.undone ? game.combats.get(card.fight) : undefined;
  if (!combat) return;
  // Counted again each time, since another GM may be turning it back too.
  for (let left = idleTurnsSince(card, combat); left > 0; left = Math.min(left - 1, idleTurnsSince(card, combat)))
    await combat.previousTurn();
}
