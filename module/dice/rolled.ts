import { keptOf, type Rolled } from "../fight/dice.ts";
import type { Twice } from "../rules/modifiers.ts";

export function summarise(roll: Roll): Rolled {
  return {
    formula: roll.formula.replaceAll(" ", ""),
    faces: roll.dice.flatMap(({ results }) => results.map(({ result }) => result)),
    total: roll.total ?? 0,
  };
}

/** Rolls once, or twice and keeps one. Foundry's notation cannot say the worse of two rolls that each keep a die. */
export async function rollKeeping(twice: Twice | undefined, once: () => Promise<Rolled>): Promise<Rolled> {
  return twice ? keptOf(twice, await once(), await once()) : once();
}
