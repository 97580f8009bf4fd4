import type { Adjustments } from "../../fight/checks.ts";
import { t } from "../../foundry/i18n.ts";
import { isOneOf } from "../../rules/arithmetic.ts";
import { LIMITS } from "../../rules/limits.ts";
import { parseMeasure, type Measure } from "../../rules/measures.ts";
import { TWICE } from "../../rules/modifiers.ts";
import { parseDuration } from "../../rules/typed-durations.ts";

export interface NumberBounds extends Measure {
  min?: number;
  max?: number;
}

/** The bounds of a field that takes a duration, and gives it in rounds. */
export const DURATION: NumberBounds = { unit: "rounds" };

/** Rounds, or a sentence that says what is wrong and gives an example. */
export function readDuration(typed: string, options?: { needsUnit: boolean }): number | string {
  const parsed = parseDuration(typed, options);
  if ("rounds" in parsed && parsed.rounds > 0) return parsed.rounds;
  return t(`Duration.Problem.${"problem" in parsed ? parsed.problem : "none"}`, { text: typed.slice(0, 40) });
}

/** A typed number within its bounds, or a sentence that says what is wrong with it. */
export function readNumber(
  typed: string,
  { min = -LIMITS.number, max = LIMITS.number, integer, unit }: NumberBounds,
): number | string {
  if (unit === "rounds") return readDuration(typed);
  const parsed = parseMeasure(typed, { integer, unit });
  const text = typed.slice(0, 40);
  if ("problem" in parsed) {
    return t(`Input.${parsed.problem}`, { text, max: LIMITS.number, units: unit ? t(`Input.Units.${unit}`) : "" });
  }
  if (integer && !Number.isInteger(parsed.value)) return t("Input.notWhole", { text });
  return parsed.value < min || parsed.value > max ? t("Input.outOfBounds", { text, min, max }) : parsed.value;
}

/** What a dialog's form holds. A field that is not there gives its fallback, so empty answers are the defaults. */
export class Answers {
  /** What is wrong, by the name of the field. */
  readonly problems = new Map<string, string>();
  readonly #values = new Map<string, string | boolean>();

  constructor(form?: HTMLElement) {
    for (const field of form?.querySelectorAll<HTMLInputElement>("input[name], select[name]") ?? []) {
      if (field.type === "checkbox") this.#values.set(field.name, field.checked);
      else if (field.type !== "radio" || field.checked) this.#values.set(field.name, field.value);
    }
  }

  text(name: string, fallback = ""): string {
    return String(this.#values.get(name) ?? fallback);
  }

  ticked(name: string, fallback = false): boolean {
    return Boolean(this.#values.get(name) ?? fallback);
  }

  choice<Key extends string, Fallback = Key>(name: string, keys: readonly Key[], fallback: Fallback): Key | Fallback {
    const value = this.#values.get(name);
    return isOneOf(keys, value) ? value : fallback;
  }

  /** Null when the field is blank or wrong; a wrong one is listed in `problems`, which keeps the dialog open. */
  number(name: string, fallback: number | null, bounds: NumberBounds = {}): number | null {
    if (!this.#values.has(name)) return fallback;
    const typed = this.text(name).trim();
    const number = typed ? readNumber(typed, bounds) : null;
    if (typeof number !== "string") return number;
    this.problems.set(name, number);
    return null;
  }

  /** The tick boxes named `<group>:<modifier id>`, as the `modifiers` partial writes them. */
  ticks(group: string): Record<string, boolean> {
    const boxes = [...this.#values].filter(([name]) => name.startsWith(`${group}:`));
    return Object.fromEntries(boxes.map(([name, value]) => [name.slice(group.length + 1), Boolean(value)]));
  }

  /** A group's tick boxes, the number typed in the field of its name, and how often it is rolled. */
  adjustments(group = "bonus"): Adjustments {
    const situational = this.number(group, 0, { integer: true }) ?? 0;
    return { ticks: this.ticks(group), situational, twice: this.choice(`${group}Twice`, TWICE, null) };
  }
}
