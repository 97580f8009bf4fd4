import { parseArgs } from "node:util";
import { Failure } from "../failure.ts";
import { simulate, starterEncounter } from "../simulate/index.ts";

function wholeNumber(option: string, text: string): number {
  if (!/^[1-9]\d{0,6}$/.test(text))
    throw new Failure(`--${option} takes a whole number from 1 to 9999999, not "${text}".`);
  return Number(text);
}

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

export default function run(args: string[]): void {
  const { values } = parseArgs({
    args,
    options: { fights: { type: "string", default: "10000" }, seed: { type: "string", default: "1" } },
  });
  const [fights, seed] = [wholeNumber("fights", values.fights), wholeNumber("seed", values.seed)];
  const encounter = starterEncounter();
  const { won, wonUnscathed, meanRounds, quartiles, fiveToSeven } = simulate(encounter, { fights, seed });
  const side = (heroes: boolean) =>
    encounter.fighters.flatMap(({ hero, name }) => (hero === heroes ? name : [])).join(", ");
  const margin = 1.96 * Math.sqrt((won * (1 - won)) / fights);
  console.log(`${side(true)} against ${side(false)}: ${fights} fights from seed ${seed}.
The party wins        ${percent(won)} ± ${percent(margin)}
  with nobody down    ${percent(wonUnscathed)}
Rounds, on average    ${meanRounds.toFixed(1)}
  quartiles           ${quartiles.join(", ")}
  five to seven       ${percent(fiveToSeven)}`);
}
