import { tableOf } from "../rules/arithmetic.ts";
import { hurting } from "../rules/elapse.ts";
import { enduranceOf } from "../rules/endurance.ts";
import { timeOn } from "./events.ts";
import type { Play } from "./play.ts";
import { tickNote } from "./time.ts";

/** The rounds that a creature goes on bleeding, burning or corroding before it is treated. Null lets it run. */
export type Care = number | null;

export function sufferedOf(care: Care | undefined, owed: number): number {
  return care === undefined ? 0 : Math.min(care ?? owed, owed);
}

/**
 * Lets rounds pass outside a fight. With no `care`, what hurts stands still until the GM has chosen. It is then `owed`
 * rounds that the clock has already counted for all else.
 */
export function elapse(play: Play, id: string, rounds: number, care?: Care, owed = rounds): void {
  const { vitals, effects } = play.fighter(id);
  const keys = hurting(vitals.conditions);
  const suffered = sufferedOf(care, owed);
  const turns =
    suffered > 0 && keys.length > 0 ? Math.min(suffered, enduranceOf(vitals, play.ruleset.switches).over) : 0;
  if (turns > 0) {
    const passed = tableOf(keys, () => ({ turns, over: true }));
    play.apply(id, { kind: "tick", passed });
    for (const tick of timeOn(vitals, passed).ticks) play.note?.(id, tickNote(tick));
  }
  const treated = typeof care === "number" && care <= owed;
  play.apply(id, { kind: "elapse", rounds, suffered, treated });
  for (const effect of effects) {
    const cured = treated && !effect.item && keys.some((key) => effect.statuses.includes(key));
    if (cured || (effect.rounds ?? Infinity) <= rounds)
      play.apply(id, { kind: "enchant", id: effect.id, effect: null });
  }
}
