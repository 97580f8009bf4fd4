/** What the procedures that let time pass do to a draft. */
import type { ReportData } from "../../data/cards/report.ts";
import type { Vigil } from "../../data/cards/vigil.ts";
import { conditionsOf } from "../../data/conditions.ts";
import { isCreature } from "../../data/creature.ts";
import { roundsLeft } from "../../data/stopwatch.ts";
import type { Care } from "../../fight/elapse.ts";
import type { Phrase } from "../../fight/notes.ts";
import { elapseResisting } from "../../fight/wearing-off.ts";
import { SECONDS_PER_ROUND } from "../../rules/turn.ts";
import { bearers, countingDown, isPatient } from "../../table/bearers.ts";
import type { Patient } from "../../table/vigils.ts";
import type { Draft } from "../draft.ts";
import { refuse } from "../refusal.ts";

/** The GM's choice for each of those who are bleeding, burning or corroding. */
export type Cares = { actor: Actor.Implementation; rounds: Care }[];

export const HOURGLASS = "systems/escala/icons/sands-of-time.svg";

export function vigilOver(asks: Vigil["asks"], patients: Patient[]): Vigil {
  return { asks, waiting: patients.map(({ actor, since }) => ({ actor: actor.uuid, since })) };
}

/** A card about no one in particular. Players are shown it only if it has something for them, or moves the clock. */
export function tellAll(draft: Draft, actors: Actor.Implementation[], report: ReportData, open = false): void {
  const theirs = actors.some((actor) => actor.type === "character" || actor.hasPlayerOwner);
  for (const actor of actors) draft.place(actor);
  draft.announce({ img: HOURGLASS, rule: "time", ...report }, open || theirs ? "public" : "gm");
}

/** Those who have something that ends within some rounds. */
export function endingWithin(rounds: number): Actor.Implementation[] {
  return bearers().filter((actor) => countingDown(actor).some((effect) => Number(roundsLeft(effect)) <= rounds));
}

/** Those who roll against a condition each round. */
function resisting(): Actor.Implementation[] {
  return bearers().filter((actor) => Object.values(conditionsOf(actor)).some((held) => held?.own?.save?.repeats));
}

/** Moves the clock, and lets the time pass for all but those `apart`. Gives all whom it changes. */
export async function moveClock(draft: Draft, rounds: number, cares: Cares, apart: Actor.Implementation[] = []) {
  const chosen = new Map(cares.map(({ actor, rounds: care }) => [actor, care]));
  const changed = [...new Set([...chosen.keys(), ...endingWithin(rounds), ...resisting()])].filter(
    (actor) => !apart.includes(actor),
  );
  for (const actor of changed)
    await draft.run(elapseResisting(draft.play, actor.uuid, rounds, isPatient(actor) ? chosen.get(actor) : null));
  // Every change of a commit is some creature's, and a character is the least likely to be deleted.
  const creatures = [...apart, ...game.actors.filter(isCreature), ...changed];
  const keeper = creatures.find(({ type }) => type === "character") ?? creatures[0] ?? refuse("Request.actorGone");
  const from = game.time.worldTime;
  draft.change(keeper, { kind: "time", from, to: from + rounds * SECONDS_PER_ROUND });
  return changed;
}

/** Asks about those whom the GM was not shown, such as one who was wounded while the dialog was open. */
export function vigilOverTheRest(draft: Draft, cares: Cares): Vigil {
  const unseen = bearers().filter((actor) => isPatient(actor) && cares.every((care) => care.actor !== actor));
  for (const actor of unseen) draft.place(actor);
  return vigilOver(
    "owed",
    unseen.map((actor) => ({ actor, since: game.time.worldTime })),
  );
}

export function passing(rounds: number): Phrase {
  return { key: "Time.passed", data: { rounds } };
}

export async function passTime(draft: Draft, rounds: number, cares: Cares): Promise<void> {
  const changed = await moveClock(draft, rounds, cares);
  tellAll(draft, changed, { title: passing(rounds), vigil: vigilOverTheRest(draft, cares) }, true);
}
