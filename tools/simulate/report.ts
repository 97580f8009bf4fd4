import type { Fight, Seat } from "../../module/fight/fight.ts";
import type { Tally, Trial } from "../../module/fight/simulation/tally.ts";
import { sum } from "../../module/rules/arithmetic.ts";

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

function namesOn({ seats, fighters }: Fight, side: Seat["team"]): string {
  const names = fighters
    .filter(({ id }) => seats.some((seat) => seat.id === id && seat.team === side))
    .map(({ name }) => name);
  const counted = (name: string) =>
    [names.filter((other) => other === name).length, name].join(" × ").replace(/^1 × /, "");
  return [...new Set(names)].toSorted().map(counted).join(", ");
}

export function meanRounds({ lengths, fights }: Tally): number {
  return sum(lengths.map((count, rounds) => count * rounds)) / fights;
}

export function report(fight: Fight, { seed, mostRounds }: Trial, tally: Tally): string {
  const { fights, lengths } = tally;
  const won = tally.won / fights;
  const margin = 1.96 * Math.sqrt((won * (1 - won)) / fights);
  const quartile = (quarter: number) =>
    lengths.findIndex((_, rounds) => sum(lengths.slice(0, rounds + 1)) > (fights * quarter) / 4);
  const rows = [
    ["The party wins", `${percent(won)} ± ${percent(margin)}`],
    ["  with nobody down", percent(tally.unscathed / fights)],
    [`Unfinished by round ${mostRounds}`, percent(tally.unfinished / fights)],
    ["Rounds, on average", meanRounds(tally).toFixed(1)],
    ["  quartiles", [1, 2, 3].map(quartile).join(", ")],
    ["  five to seven", percent(sum(lengths.slice(5, 8)) / fights)],
  ];
  const heading = `${namesOn(fight, "party")} against ${namesOn(fight, "enemy")}: ${fights} fights from seed ${seed}.`;
  return [heading, ...rows.map(([label = "", figure]) => `${label.padEnd(26)}${figure}`)].join("\n");
}
