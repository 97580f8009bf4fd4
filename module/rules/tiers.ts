export interface CheckDie {
  faces: number;
  /** Two are rolled and the higher is kept. */
  advantage: boolean;
}

export interface Tier extends CheckDie {
  /** The lowest score or level of the row. */
  from: number;
  scale: number;
  loadMultiplier: number;
}

export const TIERS: readonly [Tier, ...Tier[]] = [
  { from: 0, faces: 4, advantage: false, scale: 0, loadMultiplier: 4 },
  { from: 1, faces: 6, advantage: false, scale: 5, loadMultiplier: 6 },
  { from: 5, faces: 8, advantage: false, scale: 10, loadMultiplier: 8 },
  { from: 10, faces: 10, advantage: false, scale: 15, loadMultiplier: 10 },
  { from: 15, faces: 12, advantage: false, scale: 20, loadMultiplier: 12 },
  { from: 20, faces: 20, advantage: false, scale: 25, loadMultiplier: 20 },
  { from: 25, faces: 20, advantage: true, scale: 30, loadMultiplier: 30 },
];

export function tierOf(scoreOrLevel: number): Tier {
  return TIERS.findLast((tier) => scoreOrLevel >= tier.from) ?? TIERS[0];
}

export function dieFormula({ faces, advantage }: CheckDie): string {
  return advantage ? `2d${faces}kh` : `1d${faces}`;
}
