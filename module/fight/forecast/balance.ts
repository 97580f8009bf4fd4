/** Seeks how many of each monster make a fight as hard as is asked. */
import { sum } from "../../rules/arithmetic.ts";
import type { Counts } from "./lineup.ts";

/** No more monsters than this are proposed. */
export const MOST_PROPOSED = 60;

/** It yields counts to be tried, and is given their peril. */
type Trying<Result> = Generator<Counts, Result, number>;

/** The kinds whose number may change, by index, and the most that there can be of each. */
export type Leeway = Map<number, number>;

/** From one monster up, each rung adds the one that best keeps the present mix. */
function ladderOf(none: Counts, mix: Counts, leeway: Leeway): Counts[] {
  const rungs: Counts[] = [];
  let rung = none;
  const lack = (kind: number) => (mix[kind] || 1) / (2 * (rung[kind] ?? 0) + 1);
  while (rungs.length < MOST_PROPOSED) {
    const open = [...leeway].flatMap(([kind, most]) => ((rung[kind] ?? 0) < most ? [kind] : []));
    const [next] = open.toSorted((a, b) => lack(b) - lack(a));
    if (next === undefined) break;
    rungs.push((rung = rung.with(next, (rung[next] ?? 0) + 1)));
  }
  return rungs;
}

/** The counts whose peril is nearest that sought. A kind of which there are none stays out, unless that is so of all. */
export function* balance(counts: Counts, leeway: Leeway, sought: number): Trying<Counts> {
  const used = [...leeway].filter(([kind]) => counts[kind]);
  const kinds = used.length > 0 ? new Map(used) : leeway;
  const tried = new Map<string, { counts: Counts; peril: number }>();

  function* isWithin(rung: Counts): Trying<boolean> {
    const key = rung.join();
    const peril = tried.get(key)?.peril ?? (yield rung);
    tried.set(key, { counts: rung, peril });
    return peril <= sought;
  }

  /** Climbs by doubling steps, since small fights are quick to try, and then halves the gap. */
  function* highest(rungs: Counts[]): Trying<Counts | undefined> {
    let [low, high] = [-1, rungs.length];
    while (high - low > 1) {
      const at = high === rungs.length ? Math.min(2 * low + 2, high - 1) : (low + high) >> 1;
      if (yield* isWithin(rungs[at] ?? counts)) low = at;
      else high = at;
    }
    return rungs[low];
  }

  const none = counts.map((count, kind) => (kinds.has(kind) ? 0 : count));
  let best = (yield* highest(ladderOf(none, counts, kinds))) ?? none;
  // A large monster is a long step, which smaller ones fill.
  for (const [kind, most] of kinds) {
    const [from, count] = [best, best[kind] ?? 0];
    const length = Math.min(most - count, MOST_PROPOSED - (sum(from) - sum(none)));
    best = (yield* highest(Array.from({ length }, (_, more) => from.with(kind, count + more + 1)))) ?? from;
  }
  const off = ({ peril }: { peril: number }) => Math.abs(peril - sought);
  return [...tried.values()].toSorted((a, b) => off(a) - off(b) || sum(a.counts) - sum(b.counts))[0]?.counts ?? counts;
}
