import { sleep } from "../../actions/sleep.ts";
import { characters } from "../../data/party.ts";
import { vitalsOf } from "../../data/vitals.ts";
import { formatNumber, notify, t } from "../../foundry/i18n.ts";
import { restLabel } from "../../foundry/names.ts";
import { switches } from "../../foundry/settings.ts";
import { chosenVisibility } from "../../foundry/visibility.ts";
import { POOLS } from "../../rules/attributes.ts";
import { roundsInHours } from "../../rules/durations.ts";
import { hurting } from "../../rules/elapse.ts";
import { LIMITS } from "../../rules/limits.ts";
import { plainRest, sleepDiceRange, sleepThrough, type Night } from "../../rules/rest.ts";
import { SLEEP_HOURS, sleepKind, SLEEPS } from "../../rules/sleep.ts";
import type { Vitals } from "../../rules/vitals.ts";
import { isPatient } from "../../table/bearers.ts";
import { allPatients, careForm, vitalsAfterCare } from "../time/care.ts";
import type { Answers } from "./answers.ts";
import { ask, type Warning } from "./prompt.ts";

export interface SleepOptions {
  /** Sleep at once, without the dialog. */
  fast?: boolean;
  hours?: number;
  bed?: boolean;
}

const USUAL_HOURS = { nap: 2, short: 6, long: 8 };
const COUNTERS_SHOWN = ["exhaustion", "motivation"] as const;

/** What a sleeper may wake with, from the worst dice to the best. */
function forecast(actor: Actor.Implementation, night: Night, tended: Vitals | undefined) {
  const now = vitalsOf(actor);
  const evening = tended ?? now;
  const sleepless = tended && (tended.conditions.dead || hurting(tended.conditions).length > 0);
  const mornings =
    switches().sleep && !sleepless
      ? sleepDiceRange(night).map((dice) => sleepThrough(evening, night.kind, dice, switches()))
      : [{ vitals: sleepless ? evening : plainRest(evening, switches()), cut: [] }];
  const cell = (key: string, label: string, valueOf: (vitals: Vitals) => number) => ({
    key,
    label,
    now: valueOf(now),
    morning: [...new Set(mornings.map(({ vitals }) => formatNumber(valueOf(vitals))))].join("–"),
    cut: mornings.some(({ cut }) => cut.some((pool) => pool === key)),
  });
  return {
    name: actor.name,
    cells: [
      ...POOLS.map((key) => cell(key, t(`Pool.${key}`), (vitals) => vitals[key].value)),
      ...COUNTERS_SHOWN.map((key) => cell(key, t(`Counter.${key}`), (vitals) => vitals[key])),
    ].filter(({ key }) => key !== "motivation" || switches().sleep),
  };
}

function warningsOf(actor: Actor.Implementation): Warning[] {
  const data = { name: actor.name };
  const warnings: Warning[] = [];
  if (vitalsOf(actor).turn.combat) warnings.push({ text: t("Sleep.inCombat", data), rule: "sleep" });
  if (!game.user.isGM && isPatient(actor)) warnings.push({ text: t("Care.willWait", data), rule: "time" });
  return warnings;
}

async function promptFor(actors: Actor.Implementation[], called: boolean, options: SleepOptions): Promise<void> {
  const living = actors.filter((actor) => !vitalsOf(actor).conditions.dead);
  if (living.length === 0) return notify("warn", actors.length > 0 ? "Sleep.dead" : "Sleep.noParty");
  const played = living.filter((actor) => actor.hasPlayerOwner);
  const patients = called ? allPatients() : living.filter((actor) => game.user.isGM && isPatient(actor));

  const evaluate = (answers: Answers) => {
    const hours = answers.number("hours", options.hours ?? USUAL_HOURS.long, { ...SLEEP_HOURS, unit: "hours" });
    const kind = sleepKind(hours ?? USUAL_HOURS.long);
    const party = living.map((actor, place) => ({
      actor,
      sleeps: answers.ticked(`sleeps:${place}`, played.length === 0 || played.includes(actor)),
    }));
    const bedding = answers.choice("bedding", ["bed", "rough"], options.bed === false ? "rough" : "bed");
    const sleepers = party.flatMap(({ actor, sleeps }, place) =>
      sleeps ? { actor, bed: (answers.text(`bedding:${place}`) || bedding) === "bed" } : [],
    );
    const rounds = roundsInHours(hours ?? USUAL_HOURS.long);
    const { cares, view: care } = careForm(answers, patients, () => rounds);
    const tended = new Map(cares.map(({ actor, rounds: chosen }) => [actor, vitalsAfterCare(actor, rounds, chosen)]));
    const rows = sleepers.map(({ actor, bed }) => forecast(actor, { kind, bed }, tended.get(actor)));
    const view = {
      rolls: switches().sleep,
      hours,
      kind,
      bedding,
      ladder: Object.entries(USUAL_HOURS).map(([key, value]) => ({ name: t(`Sleep.kind.${key}`), value })),
      party: called && party.map(({ actor: { name }, sleeps }) => ({ name, sleeps })),
      rule: t("Sleep.rule", { ...SLEEPS[kind], percent: SLEEPS[kind].faces * 10 }),
      endsDay: kind === "long",
      rows,
      care,
      cuts: rows.some(({ cells }) => cells.some(({ cut }) => cut)),
      warnings: sleepers.flatMap(({ actor }) => warningsOf(actor)),
    };
    const problem =
      (hours === null && t("Sleep.noHours")) ||
      (sleepers.length === 0 && t("Sleep.nobody")) ||
      (sleepers.length > LIMITS.targets && t("Sleep.tooMany", { max: LIMITS.targets }));
    return {
      view,
      result: problem || hours === null ? null : { sleepers, hours, called, cares },
      confirm: restLabel(),
      doubtful: view.warnings.length + cares.length > 0,
      status: problem || (called ? t("Sleep.clock", { hours: hours ?? 0 }) : ""),
    };
  };
  const title = called ? t("Sleep.party") : `${living[0]?.name}: ${restLabel()}`;
  const order = await ask({ title, name: "sleep", width: called ? 580 : 500, evaluate }, options.fast);
  if (order) await sleep({ ...order, visibility: chosenVisibility() });
}

export function promptSleep(actor: Actor.Implementation, options: SleepOptions = {}): Promise<void> {
  return promptFor([actor], false, options);
}

/** The GM's call for every character; those that players own start ticked. */
export function promptPartySleep(options: SleepOptions = {}): Promise<void> {
  return promptFor(characters(), true, options);
}
