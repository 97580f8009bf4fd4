import type { Draft } from "../commit/draft.ts";
import * as read from "../commit/readers.ts";
import { refuse } from "../commit/refusal.ts";
import { procedure } from "../commit/requests.ts";
import { castMemberOf } from "../data/cards/card.ts";
import { MoveCard } from "../data/cards/move.ts";
import { boardOf } from "../data/combat.ts";
import { isCreature } from "../data/creature.ts";
import { itemsOf, PowerModel } from "../data/items/models.ts";
import { adjusted, contest, rollAgainst } from "../fight/checks.ts";
import { payMove } from "../fight/turn.ts";
import { combatantOf, isHidden, owns } from "../foundry/lookup.ts";
import { onDemand } from "../foundry/on-demand.ts";
import { bandAfter, OUT_OF_RANGE, pairKey } from "../rules/bands.ts";
import { isSuccess } from "../rules/checks.ts";
import { isHelpless } from "../rules/conditions.ts";
import { LIMITS } from "../rules/limits.ts";
import { isTriggered } from "../rules/reactions.ts";
import { attemptOf, moveAttempt } from "../table/checks.ts";
import { mayReact } from "../table/reactions.ts";

type Creature = Actor.Implementation;

/** The change that one move makes to a pair's band. */
function bandChange(draft: Draft, actor: Creature, other: Creature | null, step: number) {
  const mover = combatantOf(actor, draft.outlook);
  const rival = mover?.parent?.combatants.find((candidate) => candidate !== mover && candidate.actor === other);
  if (!mover || !rival?.id) refuse("Board.notInFight");
  if (rival.hidden && !draft.card?.parent.author?.isGM && !owns(draft.sender, other)) refuse("Board.notInFight");
  return stepFrom(mover, rival.id, step);
}

/** `other` is the id of a combatant or a place. */
function stepFrom({ id, parent }: Combatant.Implementation, other: string, step: number) {
  const board = boardOf(parent);
  if (!board?.parent.id || !id) refuse("Board.notInFight");
  const from = board.band(id, other);
  const to = bandAfter(from, step) ?? refuse(from === 0 ? "Board.alreadyAdjacent" : "Board.onlyGM");
  return { kind: "band", combat: board.parent.id, pair: pairKey(id, other), from, to } as const;
}

function remindOfReactions(draft: Draft, actor: Creature): void {
  if (isHelpless(draft.vitals(actor).conditions)) return;
  draft.note(actor, { key: "Board.mayReact", rule: "bands" });
  const powers = itemsOf(actor, PowerModel);
  for (const { parent } of powers.filter(({ action, reaction }) => action === "reaction" && !isTriggered(reaction)))
    draft.note(actor, {
      key: "Board.reaction",
      data: { name: parent.name.slice(0, LIMITS.text) },
      secret: true,
    });
}

async function offerReactions(draft: Draft, mover: Creature, other: Creature, bands: { from: number; to: number }) {
  if (mayReact({ actor: other }))
    (await onDemand(import("../commit/reactions.ts"))).provokeByBand(draft, mover, other, bands);
}

/** One move toward someone, with a `step` of −1, or away from them. */
export const changeBand = procedure(
  "changeBand",
  { actor: read.ownActor, other: read.anyActor, step: read.integer(-1, 1) },
  {
    async run({ actor, other, step }, draft) {
      const change = bandChange(draft, actor, other, step);
      const title = {
        key: step < 0 ? "Board.approaches" : "Board.withdraws",
        data: { name: castMemberOf(other, draft.outlook).name },
      };
      draft.tell(actor, { title, rule: "bands" }, isHidden(other, draft.outlook) ? "gm" : "public");
      payMove(draft.play, actor.uuid);
      draft.change(actor, change);
      if (change.to === 0) remindOfReactions(draft, other);
      await offerReactions(draft, actor, other, change);
    },
  },
);

/** One move toward a place of the range board, or away from it. */
export const moveByPlace = procedure(
  "moveByPlace",
  { actor: read.ownActor, place: read.text, step: read.integer(-1, 1) },
  {
    run({ actor, place, step }, draft) {
      const mover = combatantOf(actor, draft.outlook) ?? refuse("Board.notInFight");
      const places = boardOf(mover.parent)?.places ?? {};
      const { name } = (Object.hasOwn(places, place) && places[place]) || refuse("Place.gone");
      const change = stepFrom(mover, place, step);
      draft.tell(actor, {
        title: { key: step < 0 ? "Board.approaches" : "Board.withdraws", data: { name } },
        rule: "bands",
      });
      payMove(draft.play, actor.uuid);
      draft.change(actor, change);
    },
  },
);

/** The GM puts each of some combatants at a band from each of some others, or places. It costs nothing. */
export const setBands = procedure(
  "setBands",
  {
    combat: read.text,
    these: read.listOf(read.text),
    those: read.listOf(read.text),
    band: read.integer(0, OUT_OF_RANGE),
  },
  {
    run({ combat, these, those, band: to }, draft) {
      if (!draft.sender.isGM) refuse("Request.gmOnly");
      const board = boardOf(game.combats.get(combat)) ?? refuse("Board.notInFight");
      for (const id of these) {
        const actor = board.parent.combatants.get(id)?.actor;
        if (!isCreature(actor)) continue;
        for (const other of those.filter((each) => each !== id)) {
          const from = board.band(id, other);
          if (from !== to) draft.change(actor, { kind: "band", combat, pair: pairKey(id, other), from, to });
        }
      }
    },
  },
);

/** Rolls the check that the GM asked for. The move is spent either way, and one who breaks away always gets away. */
export const tryMove = procedure(
  "tryMove",
  { card: read.card(MoveCard), dodge: read.flag, adjustments: read.adjustments },
  {
    async run({ card, dodge, adjustments }, draft) {
      const actor = read.requireOwner(draft.sender, card.actor());
      const other = card.actor(1);
      if (!isCreature(other)) refuse("Request.actorGone");
      if (card.rolled) refuse("Request.answered");
      const change = bandChange(draft, actor, other, card.step);
      const attempt = adjusted(moveAttempt(card, actor, dodge), adjustments);
      const passed =
        card.risk === "chase"
          ? await draft.run(contest(draft.play, attempt, attemptOf(other, card.attribute, [], card.ruleset)))
          : isSuccess(await draft.run(rollAgainst(draft.play, attempt, card.difficulty)));
      const moves = passed || card.risk === "breakAway";
      payMove(draft.play, actor.uuid);
      if (moves) draft.change(actor, change);
      else draft.note(actor, { key: "Board.stays", tone: "bad" });
      if (moves && (!passed || change.to === 0)) remindOfReactions(draft, other);
      if (moves && !(passed && card.risk === "breakAway")) await offerReactions(draft, actor, other, change);
      draft.write(card, { rolled: true });
    },
  },
);
