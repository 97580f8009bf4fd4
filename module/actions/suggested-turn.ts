import * as read from "../commit/readers.ts";
import { refuse } from "../commit/refusal.ts";
import { procedure } from "../commit/requests.ts";
import { AttackCard } from "../data/cards/attack.ts";
import type { CardModel } from "../data/cards/card.ts";
import { isCreature } from "../data/creature.ts";
import { vitalsAt } from "../data/vitals.ts";
import type { Point } from "../fight/field/geometry.ts";
import { payWalk } from "../fight/turn.ts";
import { levelOf } from "../foundry/levels.ts";
import { VISIBILITIES } from "../foundry/visibility.ts";
import { unpaidAttacks } from "../table/cards.ts";

/** What the cards of one suggested turn have in common. It begins with its round. */
export function newTurnId(round: number): string {
  return `${round} ${foundry.utils.randomID()}`;
}

const pixels = read.integer(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
const point = read.shape<Point>({ x: pixels, y: pixels });

/** Pays for a walk that a token has been led on, and puts it on the attack that it led to, or on a card of its own. */
export const recordWalk = procedure(
  "recordWalk",
  {
    card: read.orNull(read.card(AttackCard)),
    token: read.ownToken,
    from: point,
    to: point,
    metres: read.decimal(0),
    /** Its elevation and level before, which a low ledge on the way has changed. */
    height: read.orNull(read.shape({ elevation: read.decimal(), level: read.text })),
    visibility: read.oneOf(VISIBILITIES),
  },
  {
    run({ card, token, from, to, metres, height, visibility }, draft) {
      if (!draft.sender.isGM) refuse("Request.gmOnly");
      const actor = read.requireOwner(draft.sender, token.actor);
      if (card) draft.prelude = true;
      else draft.tell(actor, { title: { key: "Suggestion.moves" }, rule: "movement" }, visibility);
      payWalk(draft.play, actor.uuid, metres);
      draft.change(actor, { kind: "position", token: token.uuid, from, to, metres });
      const [elevation, level] = [token._source.elevation, levelOf(token)];
      if (height && height.elevation !== elevation)
        draft.change(actor, { kind: "elevation", token: token.uuid, from: height.elevation, to: elevation });
      if (height && height.level !== level)
        draft.change(actor, { kind: "level", token: token.uuid, from: height.level, to: level });
    },
  },
);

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
