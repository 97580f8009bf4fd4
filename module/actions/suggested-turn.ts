import * as read from "../commit/readers.ts";
import { refuse } from "../commit/refusal.ts";
import { procedure } from "../commit/requests.ts";
import { AttackCard } from "../data/cards/attack.ts";
import type { Point } from "../fight/field/geometry.ts";
import { payWalk } from "../fight/turn.ts";
import { levelOf } from "../foundry/levels.ts";
import { VISIBILITIES } from "../foundry/visibility.ts";

const pixels = read.integer(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
const point = read.shape<Point>({ x: pixels, y: pixels });

/** Pays for a walk that a token has been led on, and puts it on the attack that it led to, or on a card of its own. */
export const recordWalk = procedure(
  "recordWalk",
  {
    card: read.orNull(read.card(AttackCard)),
    token: read.ownToken,
    from: point,
    to: point,
    metres: read.decimal(0),
    /** Its elevation and level before, which a low ledge on the way has changed. */
    height: read.orNull(read.shape({ elevation: read.decimal(), level: read.text })),
    visibility: read.oneOf(VISIBILITIES),
  },
  {
    run({ card, token, from, to, metres, height, visibility }, draft) {
      if (!draft.sender.isGM) refuse("Request.gmOnly");
      const actor = read.requireOwner(draft.sender, token.actor);
      if (card) draft.prelude = true;
      else draft.tell(actor, { title: { key: "Suggestion.moves" }, rule: "movement" }, visibility);
      payWalk(draft.play, actor.uuid, metres);
      draft.change(actor, { kind: "position", token: token.uuid, from, to, metres });
      const [elevation, level] = [token._source.elevation, levelOf(token)];
      if (height && height.elevation !== elevation)
        draft.change(actor, { kind: "elevation", token: token.uuid, from: height.elevation, to: elevation });
      if (height && height.level !== level)
        draft.change(actor, { kind: "level", token: token.uuid, from: height.level, to: level });
    },
  },
);
