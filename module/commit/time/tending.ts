/** The card that ends a fight, and the GM's answers to any card that asks about the bleeding. */
import { cardOf } from "../../data/cards/card.ts";
import { ReportCard } from "../../data/cards/report.ts";
import type { FightEnding } from "../../data/cards/vigil.ts";
import { enchantmentOf, timedEffects } from "../../data/conditions.ts";
import { conditionNote, passTime, TURN_ENDS } from "../../fight/time.ts";
import { elapseResisting } from "../../fight/wearing-off.ts";
import { clamp, keysOf } from "../../rules/arithmetic.ts";
import { hurting } from "../../rules/elapse.ts";
import { SLEEP_HOURS } from "../../rules/sleep.ts";
import { isPatient } from "../../table/bearers.ts";
import { roundsOwed, waitingOn, type Patient } from "../../table/vigils.ts";
import type { Draft } from "../draft.ts";
import { refuse } from "../refusal.ts";
import { passNight } from "./night.ts";
import { moveClock, tellAll, vigilOver, type Cares } from "./passing.ts";

/** Notes what a creature has that will end by itself. */
function noteTimeLeft(draft: Draft, actor: Actor.Implementation): void {
  const { conditions } = draft.vitals(actor);
  if (conditions.dead) return;
  for (const key of keysOf(conditions).filter((held) => !hurting(conditions).includes(held))) {
    const { rounds = 0 } = conditions[key] ?? {};
    if (rounds > 0) draft.note(actor, conditionNote(key, "left", { rounds }, conditions[key]));
  }
  for (const { name, rounds } of timedEffects(actor).map(enchantmentOf))
    draft.note(actor, { key: "Tick.left", data: { condition: name, rounds: rounds ?? 0 } });
}

function stillHurting(draft: Draft, actors: Actor.Implementation[]): Actor.Implementation[] {
  return actors.filter((actor) => {
    const { conditions } = draft.vitals(actor);
    return isPatient(actor) && !conditions.dead && hurting(conditions).length > 0;
  });
}

const fromNow = (actor: Actor.Implementation): Patient => ({ actor, since: game.time.worldTime });

/** Ends the last turn, and tells the GM what goes on and whom the party beat. */
export function closeFight(draft: Draft, actors: Actor.Implementation[], ending: FightEnding | null): void {
  for (const actor of actors) {
    passTime(draft.play, actor.uuid, TURN_ENDS);
    noteTimeLeft(draft, actor);
  }
  const patients = stillHurting(draft, actors);
  if (draft.data.notes.length + patients.length === 0 && !ending?.defeated.length) return;
  for (const actor of patients) draft.place(actor);
  const vigil = patients.length > 0 ? vigilOver("round", patients.map(fromNow)) : null;
  const img = "systems/escala/icons/crossed-swords.svg";
  draft.announce({ title: { key: "Tick.lingering" }, img, rule: "time", vigil, ending }, "gm");
}

/** Carries out the GM's choice. The new card takes over the question about whoever is left. */
export async function tend(draft: Draft, message: string, chosen: Cares): Promise<void> {
  const asking = cardOf(game.messages.get(message));
  if (!(asking instanceof ReportCard) || !asking.vigil) return refuse("Request.cardGone");
  const waiting = waitingOn(asking);
  const cares = chosen.filter((care) => waiting.some(({ actor }) => actor === care.actor));
  const tended = [...new Set(cares.map(({ actor }) => actor))];
  if (tended.length === 0) refuse("Request.answered");

  const { asks, night } = asking.vigil;
  if (night) {
    const sleepers = tended.map((actor) => ({ actor, bed: night.bed }));
    const hours = clamp(night.hours || 0, SLEEP_HOURS.min, SLEEP_HOURS.max);
    return passNight(draft, { sleepers, hours, called: false, visibility: "public", cares });
  }
  const runs = cares.some(({ rounds }) => rounds !== 0);
  const others = waiting.filter(({ actor }) => !tended.includes(actor));
  const concerned = waiting.map(({ actor }) => actor);
  if (asks === "round" && runs) {
    concerned.push(...(await moveClock(draft, 1, cares)));
    others.push(...stillHurting(draft, tended).map(fromNow));
  } else {
    for (const patient of waiting) {
      const care = cares.find(({ actor }) => actor === patient.actor);
      if (care) await draft.run(elapseResisting(draft.play, patient.actor.uuid, 0, care.rounds, roundsOwed(patient)));
    }
  }
  const title = { key: runs ? `Care.ran.${asks}` : "Care.treated" };
  tellAll(draft, concerned, { title, vigil: vigilOver(asks, others) });
}
