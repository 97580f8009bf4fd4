/** The part of a card that asks the GM about those who are bleeding, burning or corroding. */
import { tend } from "../../actions/durations.ts";
import type { ReportCard } from "../../data/cards/report.ts";
import { t } from "../../foundry/i18n.ts";
import { roundsInHours } from "../../rules/durations.ts";
import { LIMITS } from "../../rules/limits.ts";
import { roundsOwed, waitingOn } from "../../table/vigils.ts";
import type { Answers } from "../dialogs/answers.ts";
import { ask } from "../dialogs/prompt.ts";
import { careForm, patientRow } from "./care.ts";

const openOn = (card: ReportCard) => waitingOn(card).slice(0, LIMITS.combatants);

/** The context of the `vigil` partial. A player sees only that their sleep waits. */
export function vigilView(card: ReportCard) {
  const [waiting, asks] = [openOn(card), card.vigil?.asks];
  if (waiting.length === 0) return null;
  if (!game.user.isGM) return asks === "sleep" ? { held: true } : null;
  return {
    question: t(`Care.asks.${asks}`),
    patients: waiting.map(({ actor }) => patientRow(actor)),
    several: waiting.length > 1,
    afterFight: asks === "round",
  };
}

async function askForEach(card: ReportCard) {
  const waiting = openOn(card);
  const { night } = card.vigil ?? {};
  const times = new Map(waiting.map((one) => [one.actor, night ? roundsInHours(night.hours) : roundsOwed(one)]));
  const evaluate = (answers: Answers) => {
    const { cares, view } = careForm(answers, [...times.keys()], (actor) => times.get(actor) ?? 0, "some");
    return { view: { care: view }, result: cares, confirm: t("Care.confirm") };
  };
  return ask({ title: t("Care.some"), name: "care", width: 520, evaluate });
}

/** A button's `data-care` is `treat`, `run` or `some`. One with `data-patient` is for that creature alone. */
export async function answerVigil(card: ReportCard, { dataset: { care, patient } }: HTMLElement): Promise<void> {
  const meant = openOn(card).filter(({ actor }) => !patient || actor.uuid === patient);
  const rounds = care === "treat" ? 0 : null;
  const cares = care === "some" ? await askForEach(card) : meant.map(({ actor }) => ({ actor, rounds }));
  if (cares) await tend({ message: card.parent.id ?? "", cares });
}
