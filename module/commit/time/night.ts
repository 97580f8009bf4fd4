import { elapseResisting } from "../../fight/wearing-off.ts";
import { switches } from "../../foundry/settings.ts";
import type { Visibility } from "../../foundry/visibility.ts";
import { dicePool } from "../../rules/dice.ts";
import { roundsInHours } from "../../rules/durations.ts";
import { hurting } from "../../rules/elapse.ts";
import { secondSleepDie, sleepThrough, type Night } from "../../rules/rest.ts";
import { sleepKind, SLEEPS } from "../../rules/sleep.ts";
import { isPatient } from "../../table/bearers.ts";
import type { Draft } from "../draft.ts";
import { refuse } from "../refusal.ts";
import { moveClock, vigilOver, vigilOverTheRest, type Cares } from "./passing.ts";

export interface SleepOrder {
  sleepers: { actor: Actor.Implementation; bed: boolean }[];
  hours: number;
  /** The GM's call, the only one that moves the world's clock. */
  called: boolean;
  visibility: Visibility;
  cares: Cares | null;
}

const MOON = { img: "systems/escala/icons/night-sleep.svg", rule: "sleep" } as const;

async function rollNight(draft: Draft, actor: Actor.Implementation, night: Night): Promise<number> {
  const first = await draft.roll(dicePool(1, SLEEPS[night.kind].faces));
  draft.note(actor, { key: night.bed ? "Sleep.inBed" : "Sleep.rough", value: first.total, roll: first });
  const die = secondSleepDie(night, first.total);
  if (!die) return first.total;
  const roll = await draft.roll(dicePool(1, die.faces));
  const value = die.sign * roll.total;
  draft.note(actor, { key: night.bed ? "Sleep.comfort" : "Sleep.discomfort", value, roll });
  return first.total + value;
}

/** Each step goes on the card, so that nobody takes the rule for a fault. */
async function sleepOne(draft: Draft, actor: Actor.Implementation, night: Night, rounds: number): Promise<void> {
  const { exhaustion } = draft.vitals(actor);
  const dice = await rollNight(draft, actor, night);
  const morning = sleepThrough(draft.vitals(actor), night.kind, dice, switches());
  const { points, leftOver, surplus } = morning;
  const secret = true;
  if (exhaustion > 0) draft.note(actor, { key: "Counter.exhaustion", value: -exhaustion, tone: "bad", secret });
  const percent = Math.min(points, SLEEPS[night.kind].faces) * 10;
  draft.note(actor, { key: "Sleep.points", data: { percent }, value: points, secret });
  if (morning.cut.length > 0) draft.note(actor, { key: "Sleep.cut", rule: "sleep", secret });
  for (const [key, value] of Object.entries({ leftOver, surplus }))
    if (value > 0) draft.note(actor, { key: `Sleep.${key}`, value, tone: "good", rule: "motivation", secret });
  if (!morning.motivates) draft.note(actor, { key: "Sleep.noMotivation", rule: "motivation" });
  draft.apply(actor, { kind: "sleep", sleep: night.kind, dice, rounds });
}

/** Nobody lies down bleeding until the GM has chosen, so the card holds the sleep for that. */
function waitForGM(draft: Draft, actor: Actor.Implementation, { sleepers, hours, called }: SleepOrder): void {
  const [sleeper] = sleepers;
  if (called || !sleeper || sleepers.length > 1) refuse("Care.unseen", { name: actor.name });
  const vigil = { ...vigilOver("sleep", [{ actor, since: game.time.worldTime }]), night: { hours, bed: sleeper.bed } };
  draft.tell(actor, { ...MOON, title: { key: "Care.wantsRest", data: { hours } }, vigil });
}

export async function passNight(draft: Draft, order: SleepOrder): Promise<void> {
  const { hours, called, visibility } = order;
  const cares = order.cares ?? [];
  const careFor = (actor: Actor.Implementation) => cares.find((care) => care.actor === actor) ?? null;
  const beds = new Map(order.sleepers.map(({ actor, bed }) => [actor, bed]));
  const living = [...beds.keys()].filter((actor) => !draft.vitals(actor).conditions.dead);
  const first = living[0] ?? refuse("Sleep.dead");
  const unseen = living.find((actor) => isPatient(actor) && !careFor(actor));
  if (unseen) return waitForGM(draft, unseen, order);

  const [kind, rounds] = [sleepKind(hours), roundsInHours(hours)];
  const plainTitle = called ? "Time.rested" : "Sleep.title.rest";
  const report = { ...MOON, title: { key: switches().sleep ? `Sleep.title.${kind}` : plainTitle, data: { hours } } };
  for (const actor of living) {
    // One who is well counts as treated, which matters once an earlier cure is undone.
    await draft.run(elapseResisting(draft.play, actor.uuid, rounds, (careFor(actor) ?? { rounds: 0 }).rounds));
    const { conditions } = draft.vitals(actor);
    if (conditions.dead || hurting(conditions).length > 0) draft.note(actor, { key: "Care.noRest", tone: "bad" });
    else if (switches().sleep) await sleepOne(draft, actor, { kind, bed: beds.get(actor) === true }, rounds);
    else draft.apply(actor, { kind: "rest", rounds });
  }
  if (!switches().sleep) draft.note(first, { key: "Sleep.plain" });
  if (!called)
    return draft.tell(first, { ...report, vigil: cares.length > 0 ? vigilOver("sleep", []) : null }, visibility);
  await moveClock(draft, rounds, cares, living);
  draft.announce({ ...report, vigil: vigilOverTheRest(draft, cares) }, visibility);
}
