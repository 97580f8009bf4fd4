import { creature } from "../../data/creature.ts";
import { pushOn } from "../../fight/falls.ts";
import type { Play } from "../../fight/play.ts";
import { t } from "../../foundry/i18n.ts";
import { mapActs } from "../../foundry/settings.ts";
import type { LiveTarget } from "../../table/aiming.ts";
import { isSeen, surroundingsOf, tokenOnMap } from "../../table/placing.ts";
import { fallText } from "./fall-text.ts";

/** Where a push would leave its target, by what this user can see of the map. */
export function pushAhead(play: Play, pusher: Actor.Implementation, { actor, token, id }: LiveTarget) {
  const from = mapActs() ? tokenOnMap(pusher) : null;
  const around = from && token && surroundingsOf(token, isSeen, [from]);
  const pushed = around && pushOn(play.ruleset, around.field, play.fighter(pusher.uuid), play.fighter(id));
  if (!pushed) return null;
  const { metres, drop, stoppedBy } = pushed;
  return drop > 0
    ? { falls: true, text: t("Push.ahead.drop", { metres: drop, fall: fallText(drop, creature(actor).body.height) }) }
    : { falls: false, text: t(`Push.ahead.${stoppedBy ?? "open"}`, { metres }) };
}
