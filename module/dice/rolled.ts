import type { Rolled } from "../fight/dice.ts";

export function summarise(roll: Roll): Rolled {
  return {
    formula: roll.formula.replaceAll(" ", ""),
    faces: roll.dice.flatMap(({ results }) => results.map(({ result }) => result)),
    total: roll.total ?? 0,
  };
}
