import { stepAttack } from "../commit/attack-step.ts";
import * as read from "../commit/readers.ts";
import { procedure } from "../commit/requests.ts";
import { AttackCard } from "../data/cards/attack.ts";
import { CardModel } from "../data/cards/card.ts";
import { actorOf } from "../foundry/lookup.ts";
import { onDemand } from "../foundry/on-demand.ts";
import { LIMITS } from "../rules/limits.ts";

/** Takes one of a card's offers in one of its ways, or with no way lets it pass. */
export const react = procedure(
  "react",
  { card: read.card(CardModel), index: read.integer(0), way: read.orNull(read.integer(0)) },
  {
    async run({ card, index, way }, draft) {
      const offer = card.offers[index];
      read.requireOwner(draft.sender, offer ? actorOf(offer.who) : card.actor());
      const { reply } = await onDemand(import("../commit/reactions.ts"));
      if (card instanceof AttackCard)
        await stepAttack(card, draft, (attack) => void Object.assign(attack, reply(draft, index, way, attack)));
      else reply(draft, index, way, null);
    },
  },
);

const pixels = read.decimal(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
const waypoint = read.shape({ x: pixels, y: pixels, elevation: read.decimal() });

export const askProvoke = procedure(
  "provoke",
  { token: read.ownToken, path: read.listOf(waypoint, LIMITS.waypoints) },
  {
    async run({ token, path }, draft) {
      const mover = read.requireOwner(draft.sender, token.actor);
      const { provokeByWalk } = await onDemand(import("../commit/reactions.ts"));
      provokeByWalk(draft, token, mover, path);
    },
  },
);
