import { promptClimb } from "../apps/dialogs/climb.ts";
import { isCreature } from "../data/creature.ts";
import { vitalsOf } from "../data/vitals.ts";
import { cornerOf, placeAt } from "../foundry/tokens.ts";
import { same } from "../rules/changes.ts";
import { CLIMB_WAYS } from "../rules/ledges.ts";
import type { Crossing, Waypoint } from "../table/edges.ts";
import { settled } from "./heights.ts";
import { isPlayedMove, walked } from "./movement.ts";

type Token = TokenDocument.Implementation;

/** At whatever height the token is by then. */
const level = (waypoints: Waypoint[]) => waypoints.map(({ x, y, action }) => ({ x, y, action }));

/** An arrow key that is held against a ledge asks once. */
const asking = new WeakSet<Token>();

async function pass(token: Token, { approach, onward, to, rise }: Crossing): Promise<boolean> {
  const { actor } = token;
  if (!isCreature(actor)) return false;
  const foot = approach.at(-1);
  if (foot) {
    await walked(token, level(approach));
    await settled(token);
    if (!same(cornerOf(token), { x: foot.x, y: foot.y })) return false;
  }
  const fighting = Boolean(vitalsOf(actor).turn.combat);
  const arranging = game.user.isGM && !(fighting && isPlayedMove(token, actor));
  const way = await promptClimb(actor, { rise, step: { token, from: cornerOf(token), to, arranging } });
  if (way === "place") {
    const { x, y } = onward.at(-1) ?? to;
    await placeAt(token, { x, y });
    return false;
  }
  if (!way || !same(cornerOf(token), to) || actor.statuses.has("prone")) return false;
  return !fighting || typeof CLIMB_WAYS[way].cost === "number";
}

/** Walks a token to a ledge, and asks how it is passed. It goes on from there unless that took its move or its footing. */
export async function cross(token: Token, crossing: Crossing): Promise<void> {
  if (asking.has(token)) return;
  asking.add(token);
  const goesOn = await pass(token, crossing).finally(() => asking.delete(token));
  if (goesOn && crossing.onward.length > 0) await token.move(level(crossing.onward), { method: "dragging" });
}
