import { sum } from "../../module/rules/index.ts";
import { buildDocuments } from "../packs/documents.ts";
import { ROOT } from "../paths.ts";
import { type Encounter, readEncounter } from "./encounter.ts";
import { playFight } from "./fight.ts";

/** The fight at the mill, from the sources in packs/. */
export function starterEncounter(): Encounter {
  const adventure = buildDocuments(ROOT).find(({ name }) => name === "adventure-en")?.documents[0];
  if (!adventure) throw new Error("packs/adventure holds no adventure");
  return readEncounter(adventure);
}

/** Plays one fight for each seed from `seed` on. Shares are from 0 to 1. */
export function simulate(encounter: Encounter, { fights, seed }: { fights: number; seed: number }) {
  const results = Array.from({ length: fights }, (_, index) => {
    const { won, rounds, down } = playFight(encounter, seed + index);
    return { won, rounds, down };
  });
  const share = (test: (result: (typeof results)[number]) => boolean) => results.filter(test).length / fights;
  const lengths = results.map(({ rounds }) => rounds).toSorted((a, b) => a - b);
  return {
    won: share(({ won }) => won),
    wonUnscathed: share(({ won, down }) => won && down === 0),
    meanRounds: sum(lengths) / fights,
    quartiles: [1, 2, 3].map((quarter) => lengths[Math.floor((fights * quarter) / 4)]),
    fiveToSeven: share(({ rounds }) => rounds >= 5 && rounds <= 7),
  };
}
