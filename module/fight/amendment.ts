/** Putting a roll right after it was made. */
import { checkFormula, scoreBonus, type Check, type CheckMode } from "../rules/checks.ts";
import {
  isByHand,
  isTwice,
  modifier,
  modifierTotal,
  twiceModifier,
  twiceOf,
  TWICE,
  withTicks,
  type Modifier,
} from "../rules/modifiers.ts";
import type { Ruling } from "./attack/shape.ts";
import { checkThrow, type Rolled, type Step } from "./dice.ts";
import { keptDice, throwAgain } from "./kept-dice.ts";

/** The rolls of a card. `result` is no roll, but the GM's word on what came of an attack for one target. */
export const SIDES = ["attack", "damage", "defence", "resist", "result", "check"] as const;
export type Side = (typeof SIDES)[number];

export const THROW_COUNTS = ["once", ...TWICE] as const;
export type ThrowCount = (typeof THROW_COUNTS)[number];

export interface Amendment {
  side: Side;
  /** Among an attack's targets, or on another card among its cast. */
  target: number;
  ticks: Record<string, boolean>;
  add: number;
  /** Null leaves it as it is. */
  twice: ThrowCount | null;
  reroll: boolean;
  /** Null leaves these two to the dice. */
  ruled: Ruling | null;
  ruledDamage: number | null;
}

export const NO_AMENDMENT = { ticks: {}, add: 0, twice: null, reroll: false, ruled: null, ruledDamage: null };

/** All that amendments have added is one modifier. One that is unticked stays in the list, to be ticked again. */
export function amendedModifiers(modifiers: readonly Modifier[], { ticks, add, twice }: Amendment): Modifier[] {
  const ticked = withTicks(modifiers, ticks);
  const added = ticked.filter(({ id }) => id === "amended");
  const kept = ticked.flatMap((entry) => {
    if (!twice || !isTwice(entry)) return added.includes(entry) ? [] : entry;
    // The creature's own is unticked, since a defence that is played again would otherwise find it anew.
    return isByHand(entry) ? [] : { ...entry, enabled: false };
  });
  return [
    ...kept,
    ...twiceModifier(twice === "once" ? null : twice),
    ...modifier("amended", modifierTotal(added) + add, "checks"),
  ];
}

/** A check as a card tells it. `base` is what the attribute added. */
export interface ToldCheck extends Rolled {
  base: number;
  modifiers: Modifier[];
}

export function checkBehind(mode: CheckMode, { base, modifiers }: ToldCheck): Check {
  const bare = { mode, score: mode === "modifier" ? 0 : Math.max(0, base) };
  return { ...bare, bonus: base - scoreBonus(bare) + modifierTotal(modifiers), twice: twiceOf(modifiers) };
}

/** False for a card that was rolled under other rules, and does not say which. */
export function isRolledIn(mode: CheckMode, told: ToldCheck): boolean {
  return checkFormula(checkBehind(mode, told)) === told.formula;
}

export function* amendedCheck<Told extends ToldCheck>(
  mode: CheckMode,
  who: string,
  told: Told,
  amendment: Amendment,
): Step<Told> {
  const next = { ...told, modifiers: amendedModifiers(told.modifiers, amendment), throws: [] };
  const kept = amendment.reroll ? undefined : keptDice("check", who, told);
  return { ...next, ...(yield* throwAgain(checkThrow("check", who, checkBehind(mode, next)), kept)) };
}
