/**
 * What a fighter could do with its action, and what each thing is worth. Worth is counted in creatures: to fell a foe
 * or to save a friend is 1, and to take half of the life that a foe has left is ½.
 */
import { clamp } from "../../rules/arithmetic.ts";
import { tickAmount, type Remediable } from "../../rules/ticks.ts";
import type { ActionKind } from "../../rules/turn.ts";
import { swayOf } from "./appraisal.ts";
import type { Goal } from "./footwork.ts";
import type { Known, Outlook } from "./outlook.ts";
import type { Wielded } from "./stance.ts";

export interface Option extends Goal {
  /** A means, or the condition that a remedy ends. */
  what: Wielded | Remediable;
  action: ActionKind;
  /** From where it takes no penalty, which is the most that it can be. */
  worth: number;
}

/** The rounds ahead for which a lasting thing is counted. */
export const HORIZON = 3;
/** What the GM has ordered is done, however little it is worth. */
export const ORDERED = 1e-6;
/** The least that a point of mana or energy must buy, when it is spent on an effect alone. */
const WORTH_A_POINT = 0.1;

export function optionOf(wielded: Wielded, target: Known, worth: number): Option {
  const { means, range, blast } = wielded;
  return { what: wielded, action: means.action, range, blast, target, worth, worthAt: undefined };
}

/** What the effects of a means are worth to its target's side, judged against one rival of the target's. */
export function lastingWorth(
  { stances }: Outlook,
  wielded: Wielded,
  target: Known,
  rival: Known,
  exposure = 1,
): number {
  const { delivery, damage, cost } = wielded.means;
  const { dealt, taken, grips } = swayOf(stances, wielded, target, rival);
  const { conditions, life } = target.fighter.vitals;
  let ticking = 0;
  for (const [index, { key, condition }] of wielded.afflictions.entries())
    if (!conditions[key]) ticking += (grips[index] ?? 0) * tickAmount(key, condition);
  // Against whole lives, since the rival of the next rounds may be another.
  const share = dealt / rival.fighter.vitals.life.max - (exposure * taken + ticking) / life.max;
  const rounds = delivery?.rounds ?? wielded.afflictions[0]?.condition.rounds ?? HORIZON;
  const worth = clamp(Math.min(rounds, HORIZON) * share, -1, 1);
  return damage || Math.abs(worth) > WORTH_A_POINT * cost.amount ? worth : 0;
}
