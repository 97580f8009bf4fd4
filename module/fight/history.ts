/** Plays a creature's past again with some of it changed: that is how a card is undone, and how a roll is amended. */
import { sum, tableOf } from "../rules/arithmetic.ts";
import { POOLS } from "../rules/attributes.ts";
import { applyChanges, changesBetween, invert, type VitalChange } from "../rules/changes.ts";
import { isHelpless, modifying } from "../rules/conditions.ts";
import { isDown } from "../rules/defeat.ts";
import { settle } from "../rules/harm.ts";
import { purchaseProblem } from "../rules/motivation.ts";
import type { Switches } from "../rules/rulesets.ts";
import { turnAt, type Moment, type Turn } from "../rules/turn.ts";
import { withSpent } from "../rules/uses.ts";
import { BOOST, POOL_BOOSTS, withCondition, withoutConditions, type Vitals } from "../rules/vitals.ts";
import { stateOf, takenOf, type Reckoning } from "./blow.ts";
import { protectionOf } from "./effects.ts";
import { vitalsAfter, type VitalEvent } from "./events.ts";

/** What one commit did to one creature. */
export interface Deed {
  /** Null where it was not kept. */
  moment: Moment | null;
  switches: Switches;
  events: VitalEvent[];
  changes: VitalChange[];
  /** It was made on no card, so a fall by it offers no victor's choice. */
  cardless?: boolean;
  /** What happens in its place. Nothing, for a deed that is undone. */
  instead?: VitalEvent[];
  /** How much more protection a blow would have met, now that the past is different. */
  moreProtection?(cause: Reckoning): number;
}

export interface Span {
  before: Vitals;
  after: Vitals;
}

export interface Replayed extends Span {
  events: VitalEvent[];
  /** As it first happened. */
  was: Span;
  /** It could not have happened at all: a purchase with no motivation, mercy for one who never fell. */
  baseless: boolean;
  /** It was an action, by one who would have been helpless. */
  unable: boolean;
}

/** Makes a creature as a change left it, whatever it was before. */
function forced(vitals: Vitals, change: VitalChange): Vitals {
  switch (change.kind) {
    case "pool":
      return { ...vitals, [change.key]: { ...vitals[change.key], value: change.to } };
    case "counter": {
      const boost = (change.to - vitals[change.key]) * BOOST;
      const pools = tableOf(POOLS, (key) => ({
        ...vitals[key],
        max: vitals[key].max + (POOL_BOOSTS[key] === change.key ? boost : 0),
      }));
      return { ...vitals, ...pools, [change.key]: change.to };
    }
    case "condition":
      return change.to ? withCondition(vitals, change.key, change.to) : withoutConditions(vitals, change.key);
    case "turn":
      return { ...vitals, turn: change.to };
    case "uses":
      return { ...vitals, uses: withSpent(vitals.uses, change.to) };
    case "wound":
      return applyChanges(vitals, [change]);
  }
}

function rewound(vitals: Vitals, changes: readonly VitalChange[]): Vitals {
  return changes.map(invert).reduceRight(forced, vitals);
}

/** Gives a creature differences whose cause is not known, such as a number that a macro wrote. */
function shifted(vitals: Vitals, changes: readonly VitalChange[]): Vitals {
  let next = applyChanges(
    vitals,
    changes.filter(({ kind }) => kind !== "condition"),
  );
  for (const change of changes) {
    // How far below zero it would have gone is not known, so a fall stays a fall.
    if (change.kind === "pool" && change.key === "life" && change.to === 0) next = forced(next, change);
    if (change.kind !== "condition") continue;
    const { key, from, to } = change;
    const countsDown = from && to && from.amount === to.amount && (to.rounds ?? 0) < (from.rounds ?? 0);
    if (!countsDown || next.conditions[key]) next = forced(next, change);
  }
  return changes.some(({ kind }) => kind === "pool" || kind === "condition") ? settle(next) : next;
}

function canHappen(vitals: Vitals, event: VitalEvent): boolean {
  switch (event.kind) {
    case "judged":
    case "rise":
      return isDown(vitals);
    case "wake":
      return vitals.life.value === 0 && !vitals.conditions.dead;
    case "remedy":
      return vitals.conditions[event.key] !== undefined;
    case "buy":
      return purchaseProblem(vitals, event.purchase) === null;
    case "count":
      return event.key !== "money" || vitals.money + event.amount >= 0;
    default:
      return true;
  }
}

const wardOf = ({ conditions }: Vitals) => sum(modifying(conditions).map(protectionOf));

/** A blow keeps its dice, and meets the creature as it now would have been. */
function retold(event: VitalEvent, now: Vitals, then: Vitals, deed: Deed): VitalEvent {
  if (event.kind !== "strike" || !event.cause) return event;
  const [is, was] = [stateOf(now), stateOf(then)];
  const more = (deed.moreProtection?.(event.cause) ?? 0) + wardOf(now) - wardOf(then);
  const cause = {
    ...event.cause,
    ...(is.fuel !== was.fuel && { fuel: is.fuel }),
    ...(is.wet !== was.wet && { wet: is.wet }),
    blocked: Math.max(0, (event.cause.blocked ?? 0) + more),
  };
  return { ...event, cause, taken: takenOf(cause) };
}

const falls = ({ before, after }: Span) => !isDown(before) && isDown(after);
const isAlike = (a: Vitals, b: Vitals) => changesBetween(a, b).length === 0;

function replayDeed(before: Vitals, was: Span, deed: Deed): Replayed {
  const { instead, switches } = deed;
  const fold = (start: Vitals, events: VitalEvent[]) =>
    events.reduce((vitals, event) => vitalsAfter(vitals, event, switches), start);
  const result = { before, was, baseless: false, unable: false };
  if (instead) return { ...result, events: instead, after: fold(before, instead) };
  // Events that do not give what was stored are not its cause: a module altered the write, or the creature has changed.
  if (!isAlike(fold(was.before, deed.events), was.after)) {
    const after = isAlike(before, was.before) ? was.after : shifted(before, deed.changes);
    return { ...result, events: deed.events, after };
  }
  let [now, then] = [before, was.before];
  const events = deed.events.map((event) => {
    const again = retold(event, now, then, deed);
    result.baseless ||= canHappen(then, event) && !canHappen(now, event);
    result.unable ||=
      ["act", "move"].includes(event.kind) && isHelpless(now.conditions) && !isHelpless(then.conditions);
    [now, then] = [vitalsAfter(now, again, switches), vitalsAfter(then, event, switches)];
    return again;
  });
  return { ...result, events, after: now };
}

/** A maximum may have been higher once, and must not cut what was there then. */
function roomy(vitals: Vitals, changes: readonly VitalChange[]): Vitals {
  const boosts = (key: (typeof POOLS)[number]) =>
    Math.max(0, ...changes.map((one) => (one.kind === "counter" && one.key === POOL_BOOSTS[key] ? one.from : 0)));
  const pools = tableOf(POOLS, (key) => {
    const seen = changes.flatMap((one) => (one.kind === "pool" && one.key === key ? [one.from, one.to] : []));
    const bought = Math.max(0, boosts(key) - vitals[POOL_BOOSTS[key]]) * BOOST;
    return { value: vitals[key].value, max: Math.max(vitals[key].max, ...seen.map((value) => value - bought)) };
  });
  return { ...vitals, ...pools };
}

/**
 * What a creature would be now, and after each deed, had those with an `instead` gone that way. The deeds are the
 * latest that it had, oldest first. Whatever else changed it between them is kept as differences.
 */
export function replay(present: Vitals, deeds: readonly Deed[]): { vitals: Vitals; replayed: Replayed[] } {
  const all = deeds.flatMap(({ changes }) => changes);
  let then = rewound(roomy(present, all), all);
  let now = then;

  /** What it had spent in each fight, in either past, when it last acted there. */
  const spent = new Map<string, [now: Turn, then: Turn]>();
  /** The same for each round, which the tracker may be turned back to. */
  const spentInRound: typeof spent = new Map();
  const roundOf = ({ combat, round }: Moment) => `${combat} ${round}`;

  function reach(moment: Moment | null, next: (recorded: Vitals) => Vitals): void {
    if (moment) {
      spent.set(then.turn.combat, [now.turn, then.turn]);
      spentInRound.set(roundOf(then.turn), [now.turn, then.turn]);
      const latest = spent.get(moment.combat) ?? [now.turn, then.turn];
      const counted = spentInRound.get(roundOf(moment)) ?? latest;
      const turnIn = (past: 0 | 1) => turnAt({ ...counted[past], effort: latest[past].effort }, moment);
      now = { ...now, turn: turnIn(0) };
      then = { ...then, turn: turnIn(1) };
    }
    const recorded = next(then);
    now = isAlike(now, then) ? recorded : shifted(now, changesBetween(then, recorded));
    then = recorded;
  }

  /** Whether its latest fall, in either past, offered no one a choice. */
  const unclaimed = { is: false, was: false };

  const replayed = deeds.map((deed) => {
    const turn = deed.changes.find((change) => change.kind === "turn");
    reach(deed.moment ?? turn?.from ?? null, (recorded) => rewound(recorded, deed.changes));
    const result = replayDeed(now, { before: then, after: deed.changes.reduce(forced, then) }, deed);
    const offers = deed.switches.victorsChoice && !deed.cardless;
    if (falls(result)) unclaimed.is = !offers;
    if (falls(result.was)) unclaimed.was = !offers;
    if (unclaimed.is && !unclaimed.was && !deed.instead)
      result.baseless ||= deed.events.some(({ kind }) => kind === "judged");
    [now, then] = [result.after, result.was.after];
    return result;
  });
  reach(present.turn, (recorded) => changesBetween(recorded, present).reduce(forced, recorded));
  return { vitals: now, replayed };
}
