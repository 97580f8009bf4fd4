import * as read from "../commit/readers.ts";
import { procedure } from "../commit/requests.ts";
import { creature } from "../data/creature.ts";
import { vitalsOf } from "../data/vitals.ts";
import { combatantOf } from "../foundry/lookup.ts";
import { ruleset, switches } from "../foundry/settings.ts";
import { isOneOf } from "../rules/arithmetic.ts";
import { correctTurn, effortAttribute, EFFORTS, freeUsesLeft, type Effort, type Turn } from "../rules/turn.ts";

export const TURN_PARTS = ["actions", "moves", ...EFFORTS] as const;

function freeUses(actor: Actor.Implementation, turn: Turn, effort: Effort): number {
  return freeUsesLeft(turn, effort, creature(actor).score(effortAttribute(ruleset(), effort)));
}

/** The efforts that the world's rules charge for, each with the free uses that an actor has left. */
export function effortsOf(actor: Actor.Implementation, turn = vitalsOf(actor).turn): { key: Effort; left: number }[] {
  const { effort, resist } = switches();
  const charged = EFFORTS.filter((key) => effort && (key !== "resist" || resist));
  return charged.map((key) => ({ key, left: freeUses(actor, turn, key) }));
}

const askCorrection = procedure(
  "correctTurn",
  { actor: read.ownActor, part: read.oneOf(TURN_PARTS) },
  {
    alone: true,
    run({ actor, part }, draft) {
      const { turn } = draft.vitals(actor);
      const corrected = isOneOf(EFFORTS, part)
        ? { ...turn, effort: { ...turn.effort, [part]: freeUses(actor, turn, part) > 0 ? turn.effort[part] + 1 : 0 } }
        : correctTurn(turn, ruleset().turn, part);
      draft.update(actor, (vitals) => ({ ...vitals, turn: corrected }));
    },
  },
);

/** A click on a count in the tracker: spends one, or gives all back when none is left. */
export async function correctCount(input: Parameters<typeof askCorrection>[0]): Promise<void> {
  await askCorrection(input);
  // The ruler draws, and counts on from, the path that Foundry remembers.
  if (input.part === "moves" && vitalsOf(input.actor).turn.moves === 0)
    await combatantOf(input.actor)?.token?.clearMovementHistory();
}

/** The GM gives one more action this round or, with a move as well, one more turn. */
export const grant = procedure(
  "grant",
  { actor: read.gmActor, what: read.oneOf(["action", "turn"]) },
  {
    run({ actor, what }, draft) {
      draft.tell(actor, { title: { key: `Tracker.granted.${what}` }, rule: "turn" });
      draft.update(actor, ({ turn, ...vitals }) => ({
        ...vitals,
        turn: {
          ...turn,
          grantedActions: turn.grantedActions + 1,
          grantedMoves: turn.grantedMoves + Number(what === "turn"),
        },
      }));
    },
  },
);
