import * as read from "../commit/readers.ts";
import { procedure } from "../commit/requests.ts";
import { vitalsOf } from "../data/vitals.ts";
import { freeUses } from "../fight/turn.ts";
import { combatantOf } from "../foundry/lookup.ts";
import { ruleset } from "../foundry/settings.ts";
import { isOneOf } from "../rules/arithmetic.ts";
import { correctTurn, EFFORTS, type Effort } from "../rules/turn.ts";

export const TURN_PARTS = ["actions", "moves", ...EFFORTS] as const;

const askCorrection = procedure(
  "correctTurn",
  { actor: read.ownActor, part: read.oneOf(TURN_PARTS) },
  {
    alone: true,
    run({ actor, part }, draft) {
      const fighter = draft.play.fighter(actor.uuid);
      const { turn } = fighter.vitals;
      const nextUse = (effort: Effort) => (freeUses(ruleset(), fighter, effort) > 0 ? turn.effort[effort] + 1 : 0);
      const corrected = isOneOf(EFFORTS, part)
        ? { ...turn, effort: { ...turn.effort, [part]: nextUse(part) } }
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
