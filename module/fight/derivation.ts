import { exact } from "../rules/arithmetic.ts";
import type { Attribute } from "../rules/attributes.ts";
import { parseNumber } from "../rules/typed-numbers.ts";
import { priorityOf, type Enchantment, type Operation, type StatChange } from "./effects.ts";

/** One step in how a number came to be. `id` is a text key under `Source`; effects and items give their own `label`. */
export interface Term {
  id: string;
  value: number;
  operation?: Operation;
  attribute?: Attribute;
  label?: string;
}

const OPERATE: Record<Operation, (current: number, value: number) => number> = {
  custom: (current) => current,
  multiply: (current, value) => current * value,
  add: (current, value) => current + value,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_, value) => value,
};

/** Applies a creature's effects to its numbers, and remembers where each number came from. */
export class Derivation {
  readonly sources: Record<string, Term[]> = {};
  readonly #changes: (StatChange & { label: string })[];

  constructor(effects: readonly Pick<Enchantment, "name" | "changes">[]) {
    this.#changes = effects
      .flatMap(({ name, changes }) => changes.map((change) => ({ ...change, label: name })))
      .toSorted((a, b) => priorityOf(a) - priorityOf(b));
  }

  /** The number at a path below `system`: its own terms, then the effects on it. */
  derive(path: string, base: Term[]): number {
    const effects = this.#changes.flatMap(({ key, value, operation, label }) => {
      const number = key === `system.${path}` ? parseNumber(value) : null;
      return number && "value" in number ? [{ id: "effect", value: number.value, operation, label }] : [];
    });
    const terms = [...base.filter(({ value }, index) => index === 0 || value !== 0), ...effects];
    this.sources[path] = terms;
    return exact(terms.reduce((total, { value, operation = "add" }) => OPERATE[operation](total, value), 0));
  }

  /** What each effect gives at a path where sources are joined, and none replaces another. */
  given(path: string): (StatChange & { label: string })[] {
    return this.#changes.filter(({ key, operation }) => key === `system.${path}` && operation !== "custom");
  }

  /** The text that an effect puts at a path in place of what was typed, if one does. */
  override(path: string): string | undefined {
    return this.#changes.findLast(({ key, operation }) => key === `system.${path}` && operation === "override")?.value;
  }
}

/** A value typed on the sheet beats the derived one. */
export function typedOr(typed: number | null, derived: Term[]): Term[] {
  return typed === null ? derived : [{ id: "typed", value: typed }];
}
