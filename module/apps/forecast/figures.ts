/** A tally as the forecast's window says it. */
import { frequencyOf, gradeOf, marginOf, type Frequency } from "../../fight/forecast/grades.ts";
import { membersOf, type Counts } from "../../fight/forecast/lineup.ts";
import { fortuneBy } from "../../fight/simulation/ledger.ts";
import { MOST_ROUNDS } from "../../fight/simulation/play-fight.ts";
import type { Tally } from "../../fight/simulation/tally.ts";
import { formatList, formatNumber, t } from "../../foundry/i18n.ts";
import { sum } from "../../rules/arithmetic.ts";
import { POOLS } from "../../rules/attributes.ts";
import type { Muster } from "../../table/muster.ts";

/** Rounds at either end of the chart that hold less than this are left off it. */
const LEAST_BAR = 0.005;
/** More bars than this have no room for a number each. */
const MOST_LABELS = 14;
/** Less would read as 0.0. */
const LEAST_SHOWN = 0.05;

export const grouped = (count: number) => formatNumber(count, { useGrouping: true });
const tenths = (amount: number) => formatNumber(amount, { maximumFractionDigits: 1, minimumFractionDigits: 1 });

/** What happened at all never reads as 0%, nor what once failed to as 100%. */
function percent(share: number): string {
  const whole = (value: number) => formatNumber(value, { style: "percent", maximumFractionDigits: 0 });
  if (share > 0 && share < 0.005) return `<${whole(0.01)}`;
  return share < 1 && share >= 0.995 ? `>${whole(0.99)}` : whole(share);
}

function often(what: "wins" | "falls" | "endless", frequency: Frequency): string {
  const once = frequency.kind === "some" && frequency.n === 1 && what === "wins";
  return t(`Forecast.${what}.${once ? "once" : frequency.kind}`, { ...frequency, rounds: MOST_ROUNDS });
}

const inTenths = (share: number) => frequencyOf(share, [10], 0.05);

export function verdictOf(tally: Tally) {
  const { fights, won, falls, unfinished } = tally;
  const grade = gradeOf(tally);
  const clauses = {
    wins: often("wins", inTenths(won / fights)),
    falls: often("falls", frequencyOf(falls / fights, [2, 3, 4, 5, 10], 0.04)),
  };
  return {
    grade,
    name: t(`Forecast.grade.${grade}`),
    words: grade === "endless" ? often("endless", inTenths(unfinished / fights)) : t("Forecast.verdict", clauses),
    margin: t("Forecast.margin", {
      wins: percent(won / fights),
      points: tenths(100 * marginOf(won, fights)),
      fights: grouped(fights),
    }),
  };
}

function chartOf({ lengths, fights, unfinished }: Tally) {
  const shares = lengths.map((count) => count / fights);
  const [from, to] = [
    shares.findIndex((share) => share >= LEAST_BAR),
    shares.findLastIndex((share) => share >= LEAST_BAR),
  ];
  const [tallest, every] = [Math.max(...shares), to - from < MOST_LABELS ? 1 : 5];
  const quartile = (quarter: number) => shares.findIndex((_, rounds) => sum(shares.slice(0, rounds + 1)) > quarter / 4);
  const mean = tenths(sum(shares.map((share, rounds) => share * rounds)));
  const usual = { mean, from: quartile(1), to: quartile(3) };
  return {
    summary: t(usual.from === usual.to ? "Forecast.rounds.steady" : "Forecast.rounds.summary", usual),
    bars: shares.slice(from, to + 1).map((share, index) => ({
      rounds: from + index,
      label: (from + index) % every === 0 ? String(from + index) : "",
      height: share / tallest,
      cut: from + index === MOST_ROUNDS && unfinished > 0,
      hint: t("Forecast.rounds.bar", { rounds: from + index, share: percent(share) }),
    })),
  };
}

/** Each kind that takes part, with what becomes of its members between them, in the average fight. */
function kindsOf({ lineup, entries }: Muster, counts: Counts, { fortunes, fights }: Tally) {
  return entries.flatMap(({ key, actor: { name, img }, team }, kind) => {
    const members = membersOf(lineup, kind, counts[kind] ?? 0);
    const total = fortuneBy((measure) => sum(members.map((id) => fortunes[id]?.[measure] ?? 0)) / fights);
    const count = members.length;
    return count > 0 ? [{ key, img, team, count, total, name: count > 1 ? `${name} × ${count}` : name }] : [];
  });
}

type Kinds = ReturnType<typeof kindsOf>;

/** A column in which nobody spends anything is left out. */
function costsOf(party: Kinds) {
  const spent = [...POOLS, "potions" as const].filter(
    (measure) => measure === "life" || party.some(({ total, count }) => total[measure] / count >= LEAST_SHOWN),
  );
  return {
    columns: spent.map((key) => ({ key, name: t(key === "potions" ? "Forecast.potions" : `Pool.${key}`) })),
    rows: party.map(({ key, name, img, total, count }) => ({
      key,
      name,
      img,
      risk: total.falls / count,
      falls: percent(total.falls / count),
      dies: percent(total.dies / count),
      spent: spent.map((measure) => tenths(total[measure] / count)),
    })),
  };
}

function dealersOf(kinds: Kinds, { unclaimed, fights }: Tally) {
  const dealers = kinds.map(({ key, name, team, total }) => ({ key, name, team, damage: total.damage }));
  const rest = { key: "rest", name: t("Forecast.unclaimed"), team: "", damage: unclaimed / fights };
  const all = [
    ...dealers.toSorted((a, b) => Number(a.team === "enemy") - Number(b.team === "enemy") || b.damage - a.damage),
    ...(rest.damage >= LEAST_SHOWN ? [rest] : []),
  ];
  const most = Math.max(1, ...all.map(({ damage }) => damage));
  return all.map((dealer) => ({ ...dealer, share: dealer.damage / most, damage: tenths(dealer.damage) }));
}

/** Null unless some fights had no end. */
function stalemateOf(kinds: Kinds, { unfinished, fights }: Tally): string | null {
  const left = kinds.filter(({ team, total }) => team === "enemy" && total.standsOn * fights >= unfinished / 4);
  const data = {
    share: percent(unfinished / fights),
    rounds: MOST_ROUNDS,
    names: formatList(left.map(({ name }) => name)),
  };
  return unfinished === 0 ? null : t(left.length > 0 ? "Forecast.stalemateWith" : "Forecast.stalemate", data);
}

export function figuresOf(muster: Muster, counts: Counts, tally: Tally) {
  const kinds = kindsOf(muster, counts, tally);
  return {
    chart: chartOf(tally),
    costs: costsOf(kinds.filter(({ team }) => team === "party")),
    dealers: dealersOf(kinds, tally),
    stalemate: stalemateOf(kinds, tally),
  };
}
