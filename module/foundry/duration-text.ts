import { diceFormula } from "../rules/dice.ts";
import { partsOf, rolledDurationOf, roughly, ROUNDS_IN } from "../rules/durations.ts";
import { SECONDS_PER_ROUND } from "../rules/turn.ts";
import { t } from "./i18n.ts";

/** In full, so that a field that shows it reads it back the same. */
export function formatDuration(rounds: number): string {
  const parts = partsOf(rounds);
  const form = (count: number) => (parts.length > 1 ? "short" : count === 1 ? "one" : "many");
  const words = parts.map(([unit, count]) =>
    t(`Duration.${unit}.${form(count)}`, { count, seconds: count * SECONDS_PER_ROUND }),
  );
  return words.join(" ");
}

export function formatRounds(count: number): string {
  return t(`Duration.rounds.${count === 1 ? "one" : "many"}`, { count });
}

export function formatTimeLeft(rounds: number): string {
  return formatDuration(roughly(rounds));
}

/** A stored duration that may be rolled. What cannot be read is shown as it is. */
export function formatRolledDuration(stored: string): string {
  const { dice, unit } = rolledDurationOf(stored) ?? {};
  if (!dice || !unit) return stored;
  if (dice.terms.length === 0) return formatDuration(Math.max(0, dice.bonus) * ROUNDS_IN[unit]);
  return t(`Duration.${unit}.many`, { count: diceFormula(dice) });
}
