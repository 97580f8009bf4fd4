/** The GM's choice for those who are bleeding, burning or corroding, wherever time is about to pass or has passed. */
import type { Cares } from "../../commit/time/passing.ts";
import { conditionName } from "../../data/conditions.ts";
import { vitalsOf } from "../../data/vitals.ts";
import { elapse, type Care } from "../../fight/elapse.ts";
import { formatRounds } from "../../foundry/duration-text.ts";
import { t } from "../../foundry/i18n.ts";
import { switches } from "../../foundry/settings.ts";
import { hurting } from "../../rules/elapse.ts";
import { enduranceOf } from "../../rules/endurance.ts";
import { LIMITS } from "../../rules/limits.ts";
import { tickAmount } from "../../rules/ticks.ts";
import type { Vitals } from "../../rules/vitals.ts";
import { bearers, isPatient } from "../../table/bearers.ts";
import { livePlay } from "../../table/fighter.ts";
import { DURATION, type Answers } from "../dialogs/answers.ts";
import { knownOf } from "../secrets.ts";

const CHOICES = ["treat", "some", "run"] as const;
type Choice = (typeof CHOICES)[number];

/** As many as one request holds. A card asks about any others afterwards. */
export function allPatients(): Actor.Implementation[] {
  return bearers().filter(isPatient).slice(0, LIMITS.combatants);
}

function enduranceText(vitals: Vitals): string {
  const { falls, dies, over, life } = enduranceOf(vitals, switches());
  const data = { falls: formatRounds(falls ?? 0), dies: formatRounds(dies ?? 0), over: formatRounds(over), life };
  if (falls === null) return t("Care.Lasts.survives", data);
  if (falls === 0) return t(dies === null ? "Care.Lasts.down" : "Care.Lasts.dies", data);
  return t(dies === null ? "Care.Lasts.falls" : "Care.Lasts.fallsAndDies", data);
}

/** What ails a creature, and how long it can bear that. */
export function patientRow(actor: Actor.Implementation) {
  const vitals = vitalsOf(actor);
  const { name, img } = knownOf(actor);
  const ailments = hurting(vitals.conditions).map((key) => {
    const condition = vitals.conditions[key] ?? {};
    return t("Tick.still", { condition: conditionName(key, condition), amount: tickAmount(key, condition) });
  });
  const atWorst = enduranceText(vitals);
  const resists = hurting(vitals.conditions).some((key) => vitals.conditions[key]?.own?.save?.repeats);
  const lasts = resists ? t("Care.Lasts.unlessResisted", { lasts: atWorst }) : atWorst;
  return { uuid: actor.uuid, name, img, ailments: ailments.join(" · "), lasts };
}

/** A creature as it would be once some rounds have passed with that care. */
export function vitalsAfterCare(actor: Actor.Implementation, rounds: number, care: Care): Vitals {
  const play = livePlay();
  elapse(play, actor.uuid, rounds, care);
  return play.fighter(actor.uuid).vitals;
}

function outcomeOf({ conditions, life }: Vitals) {
  const key = conditions.dead ? "dead" : life.value === 0 ? "down" : "up";
  return { outcome: t(`Care.Outcome.${key}`, { life: life.value }), grave: key !== "up" };
}

export interface CareForm {
  cares: Cares;
  /** The context of the `care` partial; null where nobody needs any. */
  view: object | null;
}

/** `roundsFor` gives the time that passes for each. */
export function careForm(
  answers: Answers,
  listed: Actor.Implementation[],
  roundsFor: (actor: Actor.Implementation) => number,
  usual: Choice = "treat",
): CareForm {
  const everyone = answers.choice("care", CHOICES, usual);
  const choiceFor = (place: number) => answers.choice(`care:${place}`, CHOICES, everyone);
  // A place in the list stays a creature's own when another is healed while the dialog is open.
  const patients = listed.flatMap((actor, place) =>
    isPatient(actor) ? { actor, place, choice: choiceFor(place) } : [],
  );
  const asksRounds = patients.some(({ choice }) => choice === "some");
  const some = asksRounds ? answers.number("careRounds", 1, DURATION) : 0;
  if (some === null && !answers.problems.has("careRounds")) answers.problems.set("careRounds", t("Care.noRounds"));
  const rows = patients.map(({ actor, place, choice }) => {
    const time = roundsFor(actor);
    const rounds = { treat: 0, some: Math.min(some ?? 0, time), run: null }[choice];
    const own = answers.text(`care:${place}`, listed.length > 1 ? "" : choice);
    const row = { ...patientRow(actor), ...outcomeOf(vitalsAfterCare(actor, time, rounds)), place, own };
    return { care: { actor, rounds }, row };
  });
  const view = {
    patients: rows.map(({ row }) => row),
    choices: Object.fromEntries(CHOICES.map((key) => [key, t(`Care.Choice.${key}`)])),
    everyone: listed.length > 1 && everyone,
    asksRounds,
    rounds: answers.text("careRounds", "1"),
  };
  return { cares: rows.map(({ care }) => care), view: rows.length > 0 ? view : null };
}
