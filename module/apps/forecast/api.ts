import { gradeOf, marginOf } from "../../fight/forecast/grades.ts";
import { fortuneBy } from "../../fight/simulation/ledger.ts";
import { MOST_ROUNDS } from "../../fight/simulation/play-fight.ts";
import { musterAt, venueOf } from "../../table/muster.ts";
import { playFights } from "./play-fights.ts";
import { MOST, trialOf, USUAL } from "./trial.ts";
import { unplayedIn } from "./unplayed.ts";

export interface ForecastOptions extends Partial<typeof USUAL> {
  /** Without it, the one that the tracker shows. */
  combat?: Combat.Implementation | null;
}

/** `api.forecast`, as docs/api.md describes it. */
export async function forecast({
  combat = ui.combat?.viewed,
  fights = USUAL.fights,
  seed = USUAL.seed,
}: ForecastOptions = {}) {
  if (!game.user.isGM) throw new Error("Only a GM can ask for a forecast");
  if (!(combat instanceof CONFIG.Combat.documentClass))
    throw new TypeError("forecast takes a combat, such as game.combat");
  if (!Number.isInteger(fights) || fights < 1 || fights > MOST.fights)
    throw new RangeError(`fights is a whole number from 1 to ${MOST.fights}`);
  if (!Number.isSafeInteger(seed)) throw new RangeError("seed is a whole number");

  const muster = await musterAt(venueOf(combat));
  const { lineup, present } = muster;
  const { seats } = lineup.fight;
  for (const side of ["party", "enemy"])
    if (seats.every(({ team }) => team !== side)) throw new RangeError(`The combat has nobody on the ${side}'s side`);

  const counts = lineup.kinds.map((kind) => kind.present.length);
  const tally = await playFights(lineup, counts, trialOf({ fights, seed: seed % 2 ** 32 }));
  const { won, unfinished, falls, lengths, fortunes } = tally;
  return {
    fights,
    seed,
    grade: gradeOf(tally),
    wins: won / fights,
    margin: marginOf(won, fights),
    losses: (fights - won - unfinished) / fights,
    unfinished: unfinished / fights,
    mostRounds: MOST_ROUNDS,
    falls: falls / fights,
    rounds: lengths.map((count) => count / fights),
    creatures: seats.map(({ id, team }) => ({
      actor: id,
      name: present.get(id)?.combatant?.name ?? "",
      team,
      ...fortuneBy((measure) => (fortunes[id]?.[measure] ?? 0) / fights),
    })),
    unplayed: unplayedIn(muster, counts),
  };
}
