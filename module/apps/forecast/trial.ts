import { MOST_ROUNDS } from "../../fight/simulation/play-fight.ts";
import type { Trial } from "../../fight/simulation/tally.ts";

export const USUAL = { fights: 1000, seed: 1 };
export const MOST = { fights: 100_000, seed: 1_000_000 };

/** Each fight takes the next seed, so those of two forecasts are set far enough apart to share no fight. */
export function trialOf({ fights, seed }: typeof USUAL): Trial {
  return { fights, seed: 1 + (seed - 1) * (MOST.fights + 3), mostRounds: MOST_ROUNDS };
}
