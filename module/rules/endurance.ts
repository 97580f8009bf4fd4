import { LIMITS } from "./limits.ts";
import type { Switches } from "./rulesets.ts";
import { countDown, sufferTicks } from "./ticks.ts";
import type { Vitals } from "./vitals.ts";

/** How many rounds a creature can bleed, burn or corrode for. Null is never, and 0 is already. */
export interface Endurance {
  falls: number | null;
  dies: number | null;
  /** The round after which nothing more can come of it. */
  over: number;
  /** Its life then. */
  life: number;
}

/** The first round in which something holds that then goes on holding. */
function firstRound(holds: (round: number) => boolean): number | null {
  let [low, high]: [number, number] = [0, LIMITS.duration];
  if (!holds(high)) return null;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

export function enduranceOf(vitals: Vitals, switches: Pick<Switches, "mortality">): Endurance {
  const ticksIn = (turns: number) => countDown(vitals.conditions, () => ({ turns, over: true })).ticks;
  const after = (turns: number) => sufferTicks(vitals, ticksIn(turns), switches);
  const falls = firstRound((round) => after(round).life.value === 0);
  const dies = firstRound((round) => after(round).conditions.dead !== undefined);
  const runsOut = Math.max(0, ...ticksIn(LIMITS.duration).map(({ times }) => times));
  const over = (switches.mortality ? dies : falls) ?? runsOut;
  return { falls, dies, over, life: after(over).life.value };
}
