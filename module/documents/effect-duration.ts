import { sinceNow } from "../data/clock.ts";
import { lengthOf, noDuration, type Length } from "../foundry/durations.ts";
import { notify } from "../foundry/i18n.ts";
import { SYSTEM_ID } from "../foundry/system.ts";

type Effect = ActiveEffect.Implementation;

/** Moves a duration of Foundry's into our own count. An item's effect has not begun, so its time is kept in rounds. */
function adopted({ parent }: Effect, { rounds, clock }: Length): object {
  const bearer = parent instanceof Actor ? parent : null;
  const until = bearer && clock ? game.time.worldTime + clock.seconds : null;
  const flags = { [SYSTEM_ID]: { rounds: (until === null && rounds) || null, until } };
  return foundry.utils.mergeObject({ ...noDuration(), flags }, bearer ? sinceNow(bearer) : {});
}

/** v13 never ends an effect by its duration and v14 only switches it off, so Escala takes the count over. */
export function adoptDuration(effect: Effect): void {
  const length = lengthOf(effect._source.duration);
  if (length) effect.updateSource(length.rounds ? adopted(effect, length) : noDuration());
}

export function adoptChangedDuration(effect: Effect, changed: { duration?: object | null }): void {
  const length = changed.duration && lengthOf({ ...effect._source.duration, ...changed.duration });
  if (!length) return;
  foundry.utils.mergeObject(changed, adopted(effect, length));
  const idle = effect.parent instanceof Item && effect.transfer;
  if (length.rounds) notify("info", idle ? "Duration.whileCarried" : "Duration.adopted", { name: effect.name });
}
