import { modifierOf, type Attribute } from "./attributes.ts";
import type { Ruleset, TurnKind } from "./rulesets.ts";

export const SECONDS_PER_ROUND = 5;

export const ACTION_KINDS = ["action", "extra", "full", "reaction"] as const;
export type ActionKind = (typeof ACTION_KINDS)[number];
export type Expense = ActionKind | "move";

export const EFFORTS = ["move", "dodge", "resist"] as const;
export type Effort = (typeof EFFORTS)[number];

export const PAYMENTS = ["freeUse", "energy", "nothing"] as const;
export type Payment = (typeof PAYMENTS)[number];

/** A round of a combat. Outside one the id is blank. */
export interface Moment {
  combat: string;
  round: number;
}

/** What a creature has spent. It is stamped with its moment, so a new round needs no write to start afresh. */
export interface Turn extends Moment {
  actions: number;
  moves: number;
  /** The cost of what it has walked this round, which tells when a new move begins. */
  metres: number;
  /** Actions and moves granted this round beyond the usual. */
  grantedActions: number;
  grantedMoves: number;
  /** The ids of the extra actions used this round. */
  extras: string[];
  /** Free uses taken in this combat. */
  effort: Record<Effort, number>;
  /** What paid for each move walked this round, so that a walk taken back returns just that. */
  paidWith?: Payment[];
}

export function freshTurn({ combat, round }: Moment): Turn {
  return {
    combat,
    round,
    actions: 0,
    moves: 0,
    metres: 0,
    grantedActions: 0,
    grantedMoves: 0,
    extras: [],
    effort: { move: 0, dodge: 0, resist: 0 },
    paidWith: [],
  };
}

function copyOf(turn: Turn): Turn {
  const { combat, round, actions, moves, metres, grantedActions, grantedMoves, extras, effort, paidWith } = turn;
  return { combat, round, actions, moves, metres, grantedActions, grantedMoves, extras, effort, paidWith };
}

export function withPayments(turn: Turn, paidWith: Payment[]): Turn {
  const next = copyOf(turn);
  next.paidWith = paidWith;
  return next;
}

export function withMetres(turn: Turn, metres: number): Turn {
  const next = copyOf(turn);
  next.metres = metres;
  return next;
}

/** A stored turn as it stands at a moment: a new round returns the actions, a new combat the free uses too. */
export function turnAt(turn: Turn, moment: Moment): Turn {
  if (turn.combat !== moment.combat) return freshTurn(moment);
  if (turn.round === moment.round) return turn;
  const fresh = freshTurn(moment);
  fresh.effort = turn.effort;
  return fresh;
}

/** What is left. In a standard turn an action can be traded for a move, so it counts in both. */
export function turnLeft(turn: Turn, kind: TurnKind): { actions: number; moves: number } {
  const actions = 1 + turn.grantedActions - turn.actions;
  const moves = 1 + turn.grantedMoves - turn.moves;
  if (kind !== "standard") return { actions: Math.max(0, actions), moves: Math.max(0, moves) };
  const untraded = Math.max(0, actions + Math.min(0, moves));
  return { actions: untraded, moves: Math.max(0, moves) + untraded };
}

export type TurnWarning = "noAction" | "noMove" | "noFullRound" | "extraAfterAction" | "extraRepeated";

/** How an expense would break the turn's order. `id` names an extra action. */
export function turnWarning(turn: Turn, kind: TurnKind, expense: Expense, id = ""): TurnWarning | null {
  const left = turnLeft(turn, kind);
  if (expense === "action" && left.actions === 0) return "noAction";
  if (expense === "move" && left.moves === 0) return "noMove";
  if (expense === "full" && (left.actions === 0 || turn.moves > turn.grantedMoves)) return "noFullRound";
  if (expense !== "extra") return null;
  if (turn.extras.includes(id)) return "extraRepeated";
  return turn.actions > turn.grantedActions ? "extraAfterAction" : null;
}

/** Outside a combat nothing is counted. */
export function spendTurn(turn: Turn, expense: Expense, id = ""): Turn {
  if (!turn.combat) return turn;
  const next = copyOf(turn);
  if (expense === "action" || expense === "full") next.actions++;
  if (expense === "move" || expense === "full") next.moves++;
  if (expense === "extra" && !turn.extras.includes(id)) next.extras = [...turn.extras, id];
  return next;
}

/** A correction by hand: spends one more, or gives all back when none is left. */
export function correctTurn(turn: Turn, kind: TurnKind, part: "actions" | "moves"): Turn {
  if (turnLeft(turn, kind)[part] > 0) return { ...turn, [part]: turn[part] + 1 };
  // An action that was traded for a move comes back with that move.
  return part === "moves"
    ? { ...turn, moves: 0, metres: 0 }
    : { ...turn, actions: 0, moves: Math.min(turn.moves, 1 + turn.grantedMoves) };
}

/** The attribute whose modifier gives an effort's free uses. */
export function effortAttribute(ruleset: Ruleset, effort: Effort): Attribute {
  return ({ move: "strength", dodge: ruleset.roles.dodge, resist: "constitution" } as const)[effort];
}

export function freeUsesLeft(turn: Turn, effort: Effort, score: number): number {
  return Math.max(0, modifierOf(score) - turn.effort[effort]);
}

export interface Contender {
  id: string;
  initiative: number | null;
  /** Of the initiative attribute. */
  score: number;
  player: boolean;
  name?: string;
}

/** In one language for every client. "Orc 2" comes before "Orc 10". */
const BY_NAME = new Intl.Collator("en", { numeric: true });

/** Highest first; ties go to the higher attribute, to player characters, by name and by id, the same everywhere. */
export function compareInitiative(a: Contender, b: Contender): number {
  const total = ({ initiative }: Contender) => initiative ?? -Number.MAX_SAFE_INTEGER;
  return (
    total(b) - total(a) ||
    b.score - a.score ||
    Number(b.player) - Number(a.player) ||
    BY_NAME.compare(a.name ?? "", b.name ?? "") ||
    Number(a.id > b.id) - Number(a.id < b.id)
  );
}
