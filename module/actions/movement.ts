import * as read from "../commit/readers.ts";
import { procedure } from "../commit/requests.ts";
import { payWalk } from "../fight/turn.ts";

/** Pays for a token's movement. */
export const walk = procedure(
  "walk",
  { actor: read.ownActor, metres: read.decimal(), movement: read.text },
  { alone: true, run: ({ actor, metres }, { play }) => payWalk(play, actor.uuid, metres) },
);
