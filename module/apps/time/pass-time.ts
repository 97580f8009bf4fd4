import { passTime } from "../../actions/durations.ts";
import { endingWithin } from "../../commit/time/passing.ts";
import { isCreature } from "../../data/creature.ts";
import { roundsLeft } from "../../data/stopwatch.ts";
import { formatClock } from "../../foundry/calendar.ts";
import { formatDuration } from "../../foundry/duration-text.ts";
import { notify, t } from "../../foundry/i18n.ts";
import { ROUNDS_IN } from "../../rules/durations.ts";
import { SECONDS_PER_ROUND } from "../../rules/turn.ts";
import { bearers, countingDown } from "../../table/bearers.ts";
import { readDuration, type Answers } from "../dialogs/answers.ts";
import { ask } from "../dialogs/prompt.ts";
import { knownOf } from "../secrets.ts";
import { allPatients, careForm } from "./care.ts";

export interface TimeOptions {
  /** As it would be typed, such as `1h30`. */
  time?: string;
  /** Pass it without the dialog, unless someone is bleeding or the time cannot be read. */
  fast?: boolean;
}

const { rounds: ROUND, minutes: MINUTE, hours: HOUR, days: DAY } = ROUNDS_IN;
const USUAL = [ROUND, MINUTE, 10 * MINUTE, HOUR, 8 * HOUR, DAY];

function endings(rounds: number) {
  return endingWithin(rounds).map((actor) => {
    const over = countingDown(actor).filter((effect) => Number(roundsLeft(effect)) <= rounds);
    return { name: knownOf(actor).name, value: over.map(({ name }) => name).join(", ") };
  });
}

/** Moves the world's clock, after showing the GM what will end and who is bleeding. */
export async function promptPassTime({ time = formatDuration(10 * MINUTE), fast }: TimeOptions = {}): Promise<void> {
  if (!game.user.isGM) return notify("warn", "Request.gmOnly");
  const patients = allPatients();
  const evaluate = (answers: Answers) => {
    const typed = answers.text("time", time).trim();
    const read = typed ? readDuration(typed, { needsUnit: true }) : t("Time.blank");
    if (typeof read === "string") answers.problems.set("time", read);
    const rounds = typeof read === "string" ? 0 : read;
    const { cares, view: care } = careForm(answers, patients, () => rounds);
    const then = game.time.worldTime + rounds * SECONDS_PER_ROUND;
    return {
      view: { typed, usual: USUAL.map(formatDuration), endings: rounds > 0 && endings(rounds), care },
      result: rounds > 0 ? { rounds, cares } : null,
      confirm: t("Time.pass"),
      doubtful: cares.length > 0,
      status: typeof read === "string" ? read : `${formatClock()} → ${formatClock(then)}`,
    };
  };
  const order = await ask({ title: t("Time.pass"), name: "time", width: 520, evaluate }, fast);
  if (!order) return;
  // A commit needs a creature to keep it, and with none there is nothing for a card to tell.
  if (game.actors.some(isCreature) || bearers().length > 0) await passTime(order);
  else await game.time.advance(order.rounds * SECONDS_PER_ROUND);
}
