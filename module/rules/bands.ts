export const BANDS = ["adjacent", "near", "far", "distant", "outOfRange"] as const;
export const STARTING_BAND = 2;
/** Where two on the same side start. */
export const ALLY_BAND = 1;
/** Only the GM moves a pair into or out of this band. */
export const OUT_OF_RANGE = 4;

export const ADJACENT_PENALTY = -2;

/** `metres` is the range on a map for an item that gives none; blows have the wielder's reach instead. */
export const RANGES = {
  melee: { band: 0, cramped: false, metres: null },
  extended: { band: 1, cramped: true, metres: null },
  thrown: { band: 2, cramped: true, metres: 10 },
  shot: { band: 3, cramped: true, metres: 30 },
  spell: { band: 2, cramped: false, metres: 10 },
  longSpell: { band: 3, cramped: false, metres: 30 },
} as const;
export type RangeKey = keyof typeof RANGES;

/** The move actions that an attack is short of at a band, and its penalty there. */
export function rangeBand({ range, band }: { range: RangeKey; band: number }): { moves: number; penalty: number } {
  return {
    moves: Math.max(0, band - RANGES[range].band),
    penalty: band === 0 && RANGES[range].cramped ? ADJACENT_PENALTY : 0,
  };
}

/** Names a pair of combatants, whichever comes first. */
export function pairKey(a: string, b: string): string {
  return a < b ? `${a}_${b}` : `${b}_${a}`;
}

/** The band after one move: `step` is −1 to approach and 1 to withdraw. Null where no move leads. */
export function bandAfter(band: number, step: number): number | null {
  const next = band + step;
  return Math.abs(step) === 1 && next >= 0 && Math.max(band, next) < OUT_OF_RANGE ? next : null;
}

/** What the GM can make a move depend on. */
export const RISKS = ["threat", "breakAway", "chase", "ground"] as const;
export type Risk = (typeof RISKS)[number];

/** The one way that a risk's move goes, where it has one. */
export const RISK_STEPS: Partial<Record<Risk, number>> = { threat: -1, breakAway: 1 };
