import { sinceNow } from "../data/clock.ts";
import { conditionIn } from "../data/conditions.ts";
import { startedAt } from "../data/stopwatch.ts";
import { lengthOf, noDuration, type Length } from "../foundry/durations.ts";
import { notify } from "../foundry/i18n.ts";
import { SYSTEM_ID } from "../foundry/system.ts";

type Effect = ActiveEffect.Implementation;

/** Moves a duration of Foundry's into our own count. */
function adopted({ parent }: Effect, { rounds }: Length): object {
  const flags = { [SYSTEM_ID]: { rounds: rounds || null, until: null } };
  return foundry.utils.mergeObject({ ...noDuration(), flags }, parent instanceof Actor ? sinceNow(parent) : {});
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

/** Rounds count from when they are written. An effect that is switched off keeps the time that it has left. */
export function keepTime(effect: Effect, changed: { disabled?: boolean | null; flags?: unknown }): void {
  const given = (key: string) => foundry.utils.hasProperty(changed, `flags.${SYSTEM_ID}.${key}`);
  if (given("stopwatch") || !(given("rounds") || (changed.disabled ?? effect.disabled) !== effect.disabled)) return;
  const kept = given("rounds") ? {} : { rounds: conditionIn(effect).rounds ?? null };
  foundry.utils.mergeObject(changed, { flags: { [SYSTEM_ID]: { ...kept, until: null } } });
  foundry.utils.mergeObject(changed, startedAt());
}
