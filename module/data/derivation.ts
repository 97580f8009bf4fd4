import { effectChanges, type EffectChange, type Operation } from "../foundry/effects.ts";
import { exact } from "../rules/arithmetic.ts";
import type { Attribute } from "../rules/attributes.ts";
import { parseNumber } from "../rules/typed-numbers.ts";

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

/**
 * Works out an actor's derived numbers and remembers where each came from. Foundry applies effects before derived
 * data, which would overwrite them, so those aimed at a derived number are applied again here, on top of it.
 */
export class Derivation {
  readonly sources: Record<string, Term[]> = {};
  readonly #changes: (EffectChange & { label: string })[];

  constructor(effects: ActiveEffect.Implementation[]) {
    this.#changes = effects
      .flatMap((effect) => effectChanges(effect).map((change) => ({ ...change, label: effect.name })))
      .filter(({ late }) => !late)
      .toSorted((a, b) => a.priority - b.priority);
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
}

/** A value typed on the sheet beats the derived one. */
export function typedOr(typed: number | null, derived: Term[]): Term[] {
  return typed === null ? derived : [{ id: "typed", value: typed }];
}
