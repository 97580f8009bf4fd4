/** Works out again what became of the things around creatures: stock, effects, bands, tokens and the clock. */
import type { DocumentChange } from "../../data/cards/record.ts";
import { enchantmentOf } from "../../data/conditions.ts";
import { tickedIn } from "../../data/fights.ts";
import { grownBounds, grownValue } from "../../data/growth.ts";
import { protectionOf, type Enchantment } from "../../fight/effects.ts";
import { clamp, exact, sum } from "../../rules/arithmetic.ts";
import { OUT_OF_RANGE } from "../../rules/bands.ts";
import { invert, same } from "../../rules/changes.ts";
import { groupBy } from "../../rules/groups.ts";
import { bandOf, elevationOf, levelNow, physical, positionOf } from "../apply-documents.ts";
import { stockAgain } from "./stock.ts";

/** A change in the past, and what is to become of it. */
export interface Link<Change = DocumentChange> {
  actor: Actor.Implementation;
  change: Change;
  fate: "kept" | "dropped" | "added";
  /** Time made it, or someone set it without a card. */
  cause?: "time" | "hand";
}

export interface ThingsAgain {
  /** What brings the present in line. */
  due: Link[];
  /** What could not be taken back, since someone has changed or deleted it by hand. */
  stuck: Link[];
  /** The kept changes that now read differently; null for one that no longer happens. */
  retold: Map<DocumentChange, DocumentChange | null>;
}

type Of<Kind> = Extract<DocumentChange, { kind: Kind }>;
type Amount = Of<"band" | "elevation" | "growth" | "time">;

/** The same for the changes to one thing. */
function subjectOf({ actor, change }: Link): string {
  if (change.kind === "time") return change.kind;
  if (change.kind === "band") return `${change.combat} ${change.pair}`;
  if (change.kind === "growth") return `${actor.uuid} growth ${change.key}`;
  if ("item" in change) return `${actor.uuid} ${change.item}`;
  const id = "effect" in change ? change.effect : "token" in change && change.token;
  return `${actor.uuid} ${change.kind} ${id}`;
}

function amountNow(actor: Actor.Implementation, change: Amount): number | undefined {
  if (change.kind === "growth") return grownValue(actor, change.key);
  if (change.kind === "elevation") return elevationOf(actor, change.token);
  return change.kind === "band" ? bandOf(change) : game.time.worldTime;
}

function boundsOf(change: Amount): [least: number, most: number] {
  if (change.kind === "growth") return grownBounds(change.key);
  return change.kind === "band" ? [0, OUT_OF_RANGE - 1] : [-Infinity, Infinity];
}

/** Time and growth add up whatever else happens. A band or a height that was set by hand stays where it was put. */
function amountAgain(thread: Link<Amount>[], last: Link<Amount>, result: ThingsAgain): void {
  const { kind } = last.change;
  const placed = kind === "band" || kind === "elevation";
  const [least, most] = boundsOf(last.change);
  let [shift, expected]: [number, number | undefined] = [0, undefined];
  const moved = (value: number) => (shift === 0 ? value : clamp(exact(value + shift), least, most));
  const meets = (value?: number) => {
    if (shift === 0 || (value !== undefined && (!placed || value === expected))) return;
    result.stuck.push(last);
    shift = 0;
  };
  for (const { change, fate, cause } of thread) {
    if (fate !== "added") meets(placed && cause === "hand" ? undefined : change.from);
    if (fate === "kept") result.retold.set(change, { ...change, from: moved(change.from), to: moved(change.to) });
    else shift = exact(shift + (change.to - change.from) * (fate === "added" ? 1 : -1));
    if (fate !== "added") expected = change.to;
  }
  const now = amountNow(last.actor, last.change);
  meets(now);
  if (now !== undefined && moved(now) !== now)
    result.due.push({ ...last, change: { ...last.change, from: now, to: moved(now) } });
}

/** What a change that was made to one effect would have made of another in its place. */
function following(effect: Enchantment | null, from: Enchantment | null, to: Enchantment | null): Enchantment | null {
  if (same(from, to)) return effect;
  const aged = (from?.rounds ?? 0) - (to?.rounds ?? Infinity);
  if (aged <= 0) return to;
  if (!effect || effect.rounds === null) return effect;
  return effect.rounds > aged ? { ...effect, rounds: effect.rounds - aged } : null;
}

/** What an effect comes to after some changes in the new past, and what it came to in the old. */
function effectAfter(thread: Link<Of<"effect">>[], retold?: ThingsAgain["retold"]) {
  let effect = thread[0]?.change.from ?? null;
  let expected = effect;
  for (const { change, fate, cause } of thread) {
    if (fate === "added") {
      effect = change.to;
      continue;
    }
    const from = following(effect, expected, change.from);
    effect = fate !== "kept" ? from : cause === "time" ? following(from, change.from, change.to) : change.to;
    if (fate === "kept") retold?.set(change, from || effect ? { ...change, from, to: effect } : null);
    expected = change.to;
  }
  return { effect, expected };
}

/** How much more protection a creature's effects give after some changes. `met` are those that a blow then met. */
export function wardShift(links: Link[], met: string[]): number {
  const shifts = [...groupBy(links.filter(isEffect), ({ change }) => change.effect)].map(([id, thread]) => {
    const { effect, expected } = effectAfter(thread);
    // One that was there and was not met had been switched off by hand.
    if (expected && !met.includes(id)) return 0;
    return (effect ? protectionOf(effect) : 0) - (expected ? protectionOf(expected) : 0);
  });
  return sum(shifts);
}

function effectAgain(thread: Link<Of<"effect">>[], last: Link<Of<"effect">>, result: ThingsAgain): void {
  const { effect, expected } = effectAfter(thread, result.retold);
  const held = last.actor.effects.get(last.change.effect);
  const now = held ? enchantmentOf(held) : null;
  const to = following(effect, expected, now);
  if (!same(now, to)) result.due.push({ ...last, change: { ...last.change, from: now, to } });
}

/** Whether a thing is still as a change left it. */
function standsAs(actor: Actor.Implementation, change: DocumentChange): boolean {
  switch (change.kind) {
    case "broken":
      return physical(actor, change.item)?.broken === change.to;
    case "level":
      return levelNow(actor, change.token) === change.to;
    case "position":
      return same(positionOf(actor, change.token), change.to);
    case "ticked":
      return same(tickedIn(actor, change.to.combat), change.to);
    default:
      return false;
  }
}

const isAmount = (link: Link): link is Link<Amount> => typeof link.change.to === "number";
const isEffect = (link: Link): link is Link<Of<"effect">> => link.change.kind === "effect";
const isPosition = (link: Link): link is Link<Of<"position">> => link.change.kind === "position";

/** The rest have no differences to add up: the latest changes are taken back, as far as one that is kept. */
function stateAgain(thread: Link[], result: ThingsAgain): void {
  const latest = thread.slice(thread.findLastIndex(({ fate }) => fate === "kept") + 1);
  const dropped = latest.filter(({ fate }) => fate === "dropped");
  const added = latest.findLast(({ fate }) => fate === "added");
  const [first, last] = [dropped[0], dropped.at(-1)];
  if (added && !first) result.due.push(added);
  if (!first || !last) return;
  const back = Object.assign(invert(last.change), { to: added ? added.change.to : first.change.from });
  if (same(back.from, back.to)) return;
  if (standsAs(last.actor, last.change)) result.due.push({ ...last, change: back });
  else result.stuck.push(last);
}

function itemAgain(thread: Link[], result: ThingsAgain): void {
  const breaks = thread.filter(({ change }) => change.kind === "broken");
  if (!stockAgain(thread, result)) stateAgain(breaks, result);
}

/** A move that is kept still ends where it did, but sets out from where the dropped ones before it began. */
function positionAgain(thread: Link<Of<"position">>[], result: ThingsAgain): void {
  let skipped: Pick<Of<"position">, "from" | "to"> | undefined;
  for (const { change, fate } of thread) {
    if (fate === "added") continue;
    const from: Of<"position">["from"] = skipped && same(skipped.to, change.from) ? skipped.from : change.from;
    if (fate === "kept") result.retold.set(change, { ...change, from });
    skipped = fate === "dropped" ? { from, to: change.to } : undefined;
  }
  stateAgain(thread, result);
}

/** A token that has gone on from where it was pushed or climbed to keeps its height too, or it would hang in the air. */
function keepHeights(links: Link[], result: ThingsAgain): void {
  const staysPut = (token: string) => {
    const own = (list: Link[]) => list.filter(isPosition).filter(({ change }) => change.token === token);
    const [moves, stuck] = [own(links), own(result.stuck)];
    return stuck.length > 0 || (moves.at(-1)?.fate === "kept" && moves.some(({ fate }) => fate === "dropped"));
  };
  const held = result.due.filter(
    ({ change }) => (change.kind === "elevation" || change.kind === "level") && staysPut(change.token),
  );
  result.due = result.due.filter((link) => !held.includes(link));
  result.stuck.push(...held.filter(({ change }) => change.kind === "elevation"));
}

/** `links` are all the changes from some time on, oldest first. */
export function thingsAgain(links: Link[]): ThingsAgain {
  const result: ThingsAgain = { due: [], stuck: [], retold: new Map() };
  for (const thread of groupBy(links, subjectOf).values()) {
    const last = thread.findLast(({ fate }) => fate !== "kept");
    if (!last) continue;
    if ("item" in last.change) itemAgain(thread, result);
    else if (isAmount(last)) amountAgain(thread.filter(isAmount), last, result);
    else if (isEffect(last)) effectAgain(thread.filter(isEffect), last, result);
    else if (isPosition(last)) positionAgain(thread.filter(isPosition), result);
    else stateAgain(thread, result);
  }
  keepHeights(links, result);
  return result;
}
