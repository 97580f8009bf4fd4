/** Works out again how many of a thing a row holds, and whether the row is there at all. */
import { countIn, type DocumentChange } from "../../data/cards/record.ts";
import { same } from "../../rules/changes.ts";
import { groupBy } from "../../rules/groups.ts";
import { physical } from "../apply-documents.ts";
import type { Link, ThingsAgain } from "./things.ts";

type Stock = Extract<DocumentChange, { kind: "quantity" | "possession" }>;
/** How many a row holds; null where there is no row. */
type Count = number | null;

const isStock = (link: Link): link is Link<Stock> => ["quantity", "possession"].includes(link.change.kind);

function edited(source: Item.Source, fields: object): Item.Source {
  const copy = structuredClone(source);
  Object.assign(copy.system, fields);
  return copy;
}

/** The change that takes a row from one count to another. `source` is the thing, for a row that comes or goes. */
function stepOf(like: Stock, source: Item.Source | null, from: Count, to: Count): Stock | null {
  const { item } = like;
  if (from === to) return null;
  const name = source?.name ?? (like.kind === "quantity" ? like.name : "");
  if (from !== null && to !== null) return { kind: "quantity", item, name, from, to };
  const row = (quantity: Count) => (quantity === null || !source ? null : edited(source, { quantity }));
  return { kind: "possession", item, from: row(from), to: row(to) };
}

/** Follows one row through the new past. */
function follow(thread: Link<Stock>[]) {
  const retold = new Map<Stock, Stock | null>();
  /** Those that take out more than there now was. */
  const short: Link[] = [];
  let [shift, source]: [number, Item.Source | null] = [0, null];
  /** Whether the row is there, in the new past and in the old. */
  let there = thread.find(({ fate }) => fate !== "added")?.change.from !== null;
  let expected = there;
  const moved = (count: Count, kept: boolean): Count => {
    const shifted = (count ?? 0) + shift;
    return shifted > 0 ? shifted : kept ? 0 : null;
  };
  for (const link of thread) {
    const { change, fate } = link;
    const [from, to] = [countIn(change.from), countIn(change.to)];
    const gain = (to ?? 0) - (from ?? 0);
    if (change.kind === "possession") source = change.to ?? change.from;
    if (fate !== "added") expected = to !== null;
    if (fate !== "kept") {
      shift += fate === "added" ? gain : -gain;
      continue;
    }
    if (gain < 0 && (to ?? 0) + shift < 0) short.push(link);
    const before = moved(from, there);
    const after: Count = moved(to, before !== null && to !== null);
    if (!same([before, after], [from, to])) retold.set(change, stepOf(change, source, before, after));
    there = after !== null;
  }
  return {
    retold,
    short,
    source,
    expected,
    changed: shift !== 0 || there !== expected,
    end: (now: Count) => moved(now, there),
  };
}

/** The break that no longer happens to a row, if there is one. */
function droppedBreak(thread: Link[]): Link | undefined {
  const breaks = thread.filter(({ change }) => change.kind === "broken");
  return breaks.some(({ fate }) => fate === "added") ? undefined : breaks.find(({ fate }) => fate === "dropped");
}

/**
 * The kept changes that could not have been made: those that spend or pass on what was never there, and those that
 * pass a thing on as broken when it never broke. `trades` says which changes pass things on.
 */
export function withoutTheirThings(links: Link[], trades: (link: Link) => boolean): Link[] {
  const rows = groupBy(links, ({ actor, change }) => ("item" in change ? `${actor.uuid} ${change.item}` : ""));
  return [...rows.values()].flatMap((thread) => {
    const broke = droppedBreak(thread);
    const since = broke ? thread.slice(thread.indexOf(broke)).filter(isStock) : [];
    return [...follow(thread.filter(isStock)).short, ...since.filter((link) => link.fate === "kept" && trades(link))];
  });
}

/** `thread` is all that happened to one row. True if the row comes back, and so is as whole as it should be. */
export function stockAgain(thread: Link[], result: ThingsAgain): boolean {
  const stock = thread.filter(isStock);
  const last = stock.findLast(({ fate }) => fate !== "kept");
  if (!last) return false;
  const { retold, source, expected, changed, end } = follow(stock);
  for (const [change, again] of retold) result.retold.set(change, again);
  if (!changed) return false;
  const held = physical(last.actor, last.change.item);
  if (expected && !held) {
    result.stuck.push(last);
    return false;
  }
  const whole = source && droppedBreak(thread) ? edited(source, { broken: false }) : source;
  const now = held?.quantity ?? null;
  const change = stepOf(last.change, held?.parent.toObject() ?? whole, now, end(now));
  if (change) result.due.push({ ...last, change });
  return !held;
}
