import { keysOf, tableOf } from "../rules/arithmetic.ts";
import { isOwn, ruleOf, type Condition, type ConditionKey } from "../rules/conditions.ts";
import type { Elapsed, Tick } from "../rules/ticks.ts";
import type { Vitals } from "../rules/vitals.ts";
import { timeOn } from "./events.ts";
import type { Phrase, Remark } from "./notes.ts";
import type { Play } from "./play.ts";

/** How much of a fighter's time each of its conditions and effects has yet to count. */
export interface TimeDue {
  condition(key: ConditionKey): Elapsed;
  effect(id: string): number;
}

export const TURN_BEGINS: TimeDue = { condition: () => ({ turns: 1, over: false }), effect: () => 1 };
export const TURN_ENDS: TimeDue = { condition: () => ({ turns: 0, over: true }), effect: () => 0 };

/** A phrase whose `{condition}` is a condition's name: one of ours in each reader's language, another as it was typed. */
export function naming(key: ConditionKey, { own }: Condition, phrase: Phrase): Phrase {
  return isOwn(key)
    ? { ...phrase, data: { ...phrase.data, condition: own?.name ?? "" } }
    : { ...phrase, terms: { ...phrase.terms, condition: `Condition.${key}.name` } };
}

export function conditionNote(key: ConditionKey, text: string, data: Remark["data"], held: Condition = {}): Remark {
  return { ...naming(key, held, { key: `Tick.${text}`, data }), rule: ruleOf(key).rule };
}

export function tickNote({ key, amount, times, own }: Tick): Remark {
  const note = conditionNote(key, times > 1 ? "several" : "one", { times }, { own });
  return { ...note, value: -amount * times, tone: "bad" };
}

export function isWorseOff(now: Vitals, before: Vitals): boolean {
  return now.life.value < before.life.value || now.mortality > before.mortality;
}

/** Deals what ticks, and counts conditions and effects down. Gives the ticks that fell due, on the dead too. */
export function passTime(play: Play, id: string, due: TimeDue): Tick[] {
  const { vitals, effects } = play.fighter(id);
  const counting = keysOf(vitals.conditions).filter((key) => {
    const { ticks, untilTurn } = ruleOf(key, vitals.conditions[key]);
    return ticks ?? untilTurn ?? vitals.conditions[key]?.rounds !== undefined;
  });
  if (counting.length + effects.length === 0) return [];
  const passed = tableOf(counting, (key) => due.condition(key));
  const ticks = counting.length === 0 ? [] : timeOn(vitals, passed).ticks;
  if (ticks.length > 0 && !vitals.conditions.dead) {
    play.apply(id, { kind: "tick", passed });
    if (play.note && isWorseOff(play.fighter(id).vitals, vitals))
      for (const tick of ticks) play.note(id, tickNote(tick));
  }
  if (counting.length > 0) play.apply(id, { kind: "countdown", passed });
  for (const { id: effectId, name, img, changes, statuses, rounds: before } of effects) {
    const turns = before === null ? 0 : due.effect(effectId);
    if (before === null || turns <= 0) continue;
    const effect = before > turns ? { name, img, changes, statuses, rounds: before - turns } : null;
    play.apply(id, { kind: "enchant", id: effectId, effect, aged: true });
  }
  return ticks;
}
