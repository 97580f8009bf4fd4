import { askProvoke } from "../actions/reactions.ts";
import { askCorrection } from "../actions/turn.ts";
import type { MoveData } from "../data/cards/move.ts";
import { postCard } from "../data/cards/post.ts";
import { vitalsOf } from "../data/vitals.ts";
import { combatantOf } from "../foundry/lookup.ts";
import { ruleset } from "../foundry/settings.ts";
import { difficultyOf } from "../rules/checks.ts";
import { LIMITS } from "../rules/limits.ts";
import { mayProvoke } from "../table/reactions.ts";

export async function askForMoveCheck(
  actor: Actor.Implementation,
  other: Actor.Implementation,
  data: MoveData,
): Promise<void> {
  await postCard({ type: "move", cast: [actor, other], data, visibility: "public" });
}

/** Whispers to the GM and the mover the checks that being out of one's element may call for. */
export async function offerElementCheck(actor: Actor.Implementation, risk: MoveData["risk"]): Promise<void> {
  const data = { risk, difficulty: difficultyOf(ruleset().mode, "normal") };
  await postCard({ type: "move", cast: [actor], data, visibility: "gm" });
}

/** Lets those whose reach a token has entered or left react. `path` begins where it did. */
export async function provoke(input: Parameters<typeof askProvoke>[0]): Promise<void> {
  const { token, path } = input;
  if (token.actor && game.users.activeGM && mayProvoke({ actor: token.actor, token }))
    await askProvoke({
      ...input,
      path: path.slice(0, LIMITS.waypoints).map(({ x, y, elevation }) => ({ x, y, elevation })),
    });
}

/** A click on a count in the tracker: spends one, or gives all back when none is left. */
export async function correctCount(input: Parameters<typeof askCorrection>[0]): Promise<void> {
  await askCorrection(input);
  // The ruler draws, and counts on from, the path that Foundry remembers.
  if (input.part === "moves" && vitalsOf(input.actor).turn.moves === 0)
    await combatantOf(input.actor)?.token?.clearMovementHistory();
}
