import { clamp, exact } from "../rules/arithmetic.ts";
import { LIMITS } from "../rules/limits.ts";
import { movesBegun } from "../rules/movement.ts";
import type { Ruleset, Switches } from "../rules/rulesets.ts";
import { effortAttribute, freeUsesLeft, spendTurn, withMetres, withPayments, type Effort } from "../rules/turn.ts";
import { addToPool, payEffort, refundEffort, withPart, type Vitals } from "../rules/vitals.ts";
import { strideOf, type Fighter } from "./fighter.ts";
import type { Play } from "./play.ts";
import { scoreOf } from "./stats.ts";

/** The score whose modifier gives a fighter its free uses of an effort. */
export function effortScore(ruleset: Ruleset, { stats }: Pick<Fighter, "stats">, effort: Effort): number {
  return scoreOf(ruleset, stats, effortAttribute(ruleset, effort));
}

export function freeUses(ruleset: Ruleset, fighter: Pick<Fighter, "stats" | "vitals">, effort: Effort): number {
  return freeUsesLeft(fighter.vitals.turn, effort, effortScore(ruleset, fighter, effort));
}

/** Outside a combat that has begun, moving costs nothing. */
export function afterMove(vitals: Vitals, expense: "move" | "full", score: number, { effort }: Switches): Vitals {
  if (!vitals.turn.combat) return vitals;
  const moved = withPart(vitals, "turn", spendTurn(vitals.turn, expense));
  return effort ? payEffort(moved, "move", score) : moved;
}

function afterStride(vitals: Vitals, score: number, switches: Switches): Vitals {
  const moved = afterMove(vitals, "move", score, switches);
  const { turn, energy } = moved;
  const used = turn.effort.move > vitals.turn.effort.move;
  const payment = used ? "freeUse" : energy.value < vitals.energy.value ? "energy" : "nothing";
  return withPart(moved, "turn", withPayments(turn, [...(turn.paidWith ?? []), payment]));
}

function afterRefund(vitals: Vitals): Vitals {
  const { moves, paidWith = [] } = vitals.turn;
  if (moves === 0) return vitals;
  const back = { ...vitals, turn: { ...vitals.turn, moves: moves - 1, paidWith: paidWith.slice(0, -1) } };
  const payment = paidWith.at(-1);
  if (payment === "energy") return addToPool(back, "energy", 1);
  return payment === "freeUse" ? refundEffort(back, "move") : back;
}

export interface Walk {
  /** Negative takes a walk back. */
  metres: number;
  stride: number;
  score: number;
}

/** Adds to what a creature has walked this round, and spends each move that this begins. */
export function afterWalk(vitals: Vitals, { metres, stride, score }: Walk, switches: Switches): Vitals {
  const { combat, metres: walked } = vitals.turn;
  if (!combat) return vitals;
  const total = clamp(exact(walked + metres), 0, LIMITS.number);
  const moves = clamp(movesBegun(walked, total - walked, stride), -LIMITS.rounds, LIMITS.rounds);
  let next = withPart(vitals, "turn", withMetres(vitals.turn, total));
  for (let left = Math.abs(moves); left > 0; left--)
    next = moves > 0 ? afterStride(next, score, switches) : afterRefund(next);
  return next;
}

/** Spends a move, or a whole turn of moving, and its effort. */
export function payMove(play: Play, id: string, expense: "move" | "full" = "move"): void {
  play.apply(id, { kind: "move", expense, score: effortScore(play.ruleset, play.fighter(id), "move") });
}

export function payWalk(play: Play, id: string, metres: number): void {
  const walker = play.fighter(id);
  play.apply(id, { kind: "walk", metres, stride: strideOf(walker), score: effortScore(play.ruleset, walker, "move") });
}
