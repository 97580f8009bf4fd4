import * as read from "../commit/readers.ts";
import { procedure } from "../commit/requests.ts";
import { freeUses } from "../fight/turn.ts";
import { ruleset } from "../foundry/settings.ts";
import { isOneOf } from "../rules/arithmetic.ts";
import { correctTurn, EFFORTS, type Effort } from "../rules/turn.ts";

export const TURN_PARTS = ["actions", "moves", ...EFFORTS] as const;

export const askCorrection = procedure(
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
