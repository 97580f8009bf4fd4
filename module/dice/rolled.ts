/** What a card keeps of a roll: far smaller than the roll's own JSON. */
export interface Rolled {
  formula: string;
  /** Every face that came up, dropped ones too. */
  faces: number[];
  total: number;
}

export function summarise(roll: Roll): Rolled {
  return {
    formula: roll.formula.replaceAll(" ", ""),
    faces: roll.dice.flatMap(({ results }) => results.map(({ result }) => result)),
    total: roll.total ?? 0,
  };
}

/** The face that counts in a check, which keeps the highest of its dice. */
export function naturalOf({ faces }: Pick<Rolled, "faces">): number {
  return Math.max(0, ...faces);
}
