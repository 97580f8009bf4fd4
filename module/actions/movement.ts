import type { Draft } from "../commit/draft.ts";
import * as read from "../commit/readers.ts";
import { procedure } from "../commit/requests.ts";
import { creature } from "../data/creature.ts";
import { switches } from "../foundry/settings.ts";
import { clamp, exact } from "../rules/arithmetic.ts";
import { LIMITS } from "../rules/limits.ts";
import { movesBegun } from "../rules/movement.ts";
import { spendTurn } from "../rules/turn.ts";
import { payEffort, refundEffort } from "../rules/vitals.ts";

/** Spends a move, or a whole turn of moving, and its effort. Outside a combat that has begun it costs nothing. */
export function spendMove(draft: Draft, actor: Actor.Implementation, expense: "move" | "full" = "move"): void {
  draft.update(actor, (vitals) => {
    if (!vitals.turn.combat) return vitals;
    const moved = { ...vitals, turn: spendTurn(vitals.turn, expense) };
    return switches().effort ? payEffort(moved, "move", creature(actor).score("strength")) : moved;
  });
}

function refundMove(draft: Draft, actor: Actor.Implementation): void {
  draft.update(actor, (vitals) => {
    if (vitals.turn.moves === 0) return vitals;
    const back = { ...vitals, turn: { ...vitals.turn, moves: vitals.turn.moves - 1 } };
    return switches().effort ? refundEffort(back, "move") : back;
  });
}

/** Adds to what a creature has walked this round, and spends each move that this begins. */
export function spendStride(draft: Draft, actor: Actor.Implementation, metres: number): void {
  const { combat, metres: walked } = draft.vitals(actor).turn;
  if (!combat) return;
  const total = clamp(exact(walked + metres), 0, LIMITS.number);
  const moves = clamp(movesBegun(walked, total - walked, creature(actor).body.stride), -LIMITS.rounds, LIMITS.rounds);
  draft.update(actor, (vitals) => ({ ...vitals, turn: { ...vitals.turn, metres: total } }));
  for (let left = Math.abs(moves); left > 0; left--) (moves > 0 ? spendMove : refundMove)(draft, actor);
}

/** Pays for a token's movement. Its id keeps two equal steps from passing for a double click. */
export const walk = procedure(
  "walk",
  { actor: read.ownActor, metres: read.decimal(), movement: read.text },
  { alone: true, run: ({ actor, metres }, draft) => spendStride(draft, actor, metres) },
);
