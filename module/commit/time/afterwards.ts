/** What follows when something other than a commit has moved the world's clock. */
import type { Change } from "../../data/cards/record.ts";
import { conditionEffects, conditionsOf, effectFlags, enchantmentOf } from "../../data/conditions.ts";
import { roundsByClock, roundsLeft, startedAt } from "../../data/stopwatch.ts";
import { momentOf } from "../../foundry/lookup.ts";
import { clockActs } from "../../foundry/settings.ts";
import { keysOf } from "../../rules/arithmetic.ts";
import { ROUNDS_IN } from "../../rules/durations.ts";
import { tickAmount } from "../../rules/ticks.ts";
import { SECONDS_PER_ROUND } from "../../rules/turn.ts";
import { bearers, countingDown, isPatient } from "../../table/bearers.ts";
import { vigils, waitingOn, type Patient } from "../../table/vigils.ts";
import type { Draft } from "../draft.ts";
import { passing, tellAll, vigilOver } from "./passing.ts";

export interface ClockMove {
  /** The world time before it. */
  from: number;
  /** Its seconds that neither a fight's rounds nor a commit has dealt with. */
  unseen: number;
}

/** A clock that runs by itself moves in small steps. The GM is not asked again at each while the question is in sight. */
const LONG_STEP = 10 * ROUNDS_IN.minutes;
const MESSAGES_IN_SIGHT = 10;

const roundsIn = ({ unseen }: ClockMove) => Math.floor(unseen / SECONDS_PER_ROUND);

/** A step of a round or so is the fight's own business. */
function isKeptByFight(actor: Actor.Implementation, move: ClockMove): boolean {
  return Math.abs(roundsIn(move)) < 2 && momentOf(actor).combat !== "";
}

/** An effect with no end has a start too: the bleeding is owed from then. */
function isAstray(effect: ActiveEffect.Implementation): boolean {
  const { stopwatch } = effectFlags(effect);
  if (roundsLeft(effect) !== null) return !stopwatch || roundsByClock(effect) < 0;
  return Number(stopwatch?.time) > game.time.worldTime;
}

/** Starts the count of an effect that has none, or whose start now lies ahead. Neither changes what it has left. */
export async function mendStopwatches(move: ClockMove): Promise<void> {
  const time = Math.min(move.from, game.time.worldTime);
  const writes = bearers().flatMap((actor) => {
    const astray = actor.effects.filter((effect) => effect.active && isAstray(effect));
    const keptByFight = Math.abs(game.time.worldTime - move.from) <= SECONDS_PER_ROUND && momentOf(actor).combat;
    const updates = astray.map(({ id }) => ({ _id: id, ...startedAt(time) }));
    return updates.length > 0 && !keptByFight ? [actor.updateEmbeddedDocuments("ActiveEffect", updates)] : [];
  });
  // One that fails was deleted meanwhile.
  await Promise.allSettled(writes);
}

/** Each is recorded with the time that it had before the move, which is what undo gives back. */
function endings(actor: Actor.Implementation, from: number): Change[] {
  const conditions = conditionsOf(actor);
  return countingDown(actor).flatMap((effect): Change | [] => {
    // A condition at 0 lasts until its bearer's turn is over.
    if (roundsLeft(effect) !== 0 || (effectFlags(effect).rounds === 0 && roundsByClock(effect) <= 0)) return [];
    const rounds = Math.max(1, roundsLeft(effect, from) ?? 0);
    const key = keysOf(conditions).find((held) => conditionEffects(actor, held)[0] === effect);
    if (!key) return { kind: "effect", effect: effect.id ?? "", from: { ...enchantmentOf(effect), rounds }, to: null };
    const waitsForGM = tickAmount(key, conditions[key] ?? {}) > 0 && isPatient(actor);
    return waitsForGM ? [] : { kind: "condition", key, from: { ...conditions[key], rounds }, to: null };
  });
}

/** Those that the GM must be asked about. None while a recent card still asks about them all. */
function toAskAbout(move: ClockMove): Patient[] {
  const now = game.time.worldTime;
  const beganRound = Math.floor(now / SECONDS_PER_ROUND) > Math.floor((now - move.unseen) / SECONDS_PER_ROUND);
  const hurt = beganRound && clockActs() ? bearers().filter((one) => isPatient(one) && !isKeptByFight(one, move)) : [];
  if (hurt.length === 0) return [];
  const [all, recent] = [vigils(), game.messages.contents.slice(-MESSAGES_IN_SIGHT)];
  const asked = all.flatMap((card) =>
    card.vigil?.asks === "owed" ? waitingOn(card, all).map((patient) => ({ ...patient, card })) : [],
  );
  const inSight = asked.filter(({ card }) => recent.some((message) => message === card.parent));
  if (roundsIn(move) < LONG_STEP && hurt.every((actor) => inSight.some((one) => one.actor === actor))) return [];
  return hurt.map((actor) => {
    // The clock may have been set back since it was last asked about.
    const { since = now } = asked.find((one) => one.actor === actor) ?? {};
    return { actor, since: Math.min(since, now - move.unseen) };
  });
}

export function hasConsequences(move: ClockMove): boolean {
  return bearers().some((actor) => endings(actor, move.from).length > 0) || toAskAbout(move).length > 0;
}

/** One card, however far the clock went and however many it concerns. */
export function catchUpWith(draft: Draft, move: ClockMove, actors = bearers()): void {
  const ending = actors.filter((actor) => {
    const changes = endings(actor, move.from);
    for (const change of changes) draft.change(actor, change);
    return changes.length > 0;
  });
  const patients = toAskAbout(move);
  const concerned = [...ending, ...patients.map(({ actor }) => actor)];
  if (concerned.length === 0) return;
  const title = roundsIn(move) > 1 ? passing(roundsIn(move)) : { key: ending[0] ? "Duration.over" : "Time.passes" };
  tellAll(draft, concerned, { title, vigil: patients.length > 0 ? vigilOver("owed", patients) : null });
}
