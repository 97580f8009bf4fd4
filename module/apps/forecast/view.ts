/** What each part of the forecast's window shows. */
import { AIMS } from "../../fight/forecast/grades.ts";
import { MOST_ROUNDS } from "../../fight/simulation/play-fight.ts";
import { formatSigned, t } from "../../foundry/i18n.ts";
import { enlistedOf, foesAt } from "../../table/muster.ts";
import { figuresOf, grouped, verdictOf } from "./figures.ts";
import { venueAt, WHERES, type Planner } from "./planner.ts";
import { hasClosedDoors, unplayedIn } from "./unplayed.ts";

const OFFERED_FIGHTS = [200, 1000, 10_000];

function verdict({ shown, work, lacking, missed, muster, trial }: Planner) {
  const unfinished = !work && !lacking && (!shown || shown.stale || shown.tally.fights < trial.fights);
  return {
    verdict: shown && verdictOf(shown.tally),
    stale: shown?.stale,
    lacking: muster && lacking && t(`Forecast.lacking.${lacking}`),
    work: work && { ...work, label: t(`Forecast.work.${work.kind}`), stops: work.kind !== "deploying" },
    stopped: muster && unfinished,
    missed: missed && t(`Forecast.missed.${missed}`),
  };
}

function rowsOf(planner: Planner, side: string) {
  const { muster, counts } = planner;
  if (!muster) return [];
  return muster.entries.flatMap(({ key, actor, team, most }, kind) => {
    const [count, present] = [counts[kind] ?? 0, muster.lineup.kinds[kind]?.present.length ?? 0];
    if (team !== side || most === 0) return [];
    const change = count - enlistedOf(muster, kind);
    return {
      key,
      count,
      name: actor.name,
      img: actor.img,
      single: most === 1,
      full: count >= planner.mostOf(kind),
      spare: count === 0 && present === 0 && planner.isRecruit(key),
      change: muster.combat && change !== 0 ? formatSigned(change) : "",
    };
  });
}

function roster(planner: Planner) {
  const { where, muster, counts, work, doorsOpen, wholeMap } = planner;
  const [party, foes] = [rowsOf(planner, "party"), rowsOf(planner, "enemy")];
  const leaving = muster && counts.some((count, kind) => count < enlistedOf(muster, kind));
  return {
    wheres: WHERES.filter((key) => key === where || venueAt(key)).map((key) => ({ key, chosen: key === where })),
    sides: [
      { team: "party", rows: party, partyMissing: planner.partyMissing.length > 0 },
      { team: "enemy", rows: foes, map: muster && foesAt(muster).length > 0 && { whole: wholeMap } },
    ],
    doors: muster && hasClosedDoors(muster) && { open: doorsOpen },
    aims: foes.length > 0 && planner.lacking !== "party" ? AIMS : [],
    deploy: planner.isChanged && {
      label: t(muster?.scene ? "Forecast.deploy.map" : "Forecast.deploy.board"),
      hint: leaving && t(muster?.scene ? "Forecast.deploy.leavingMap" : "Forecast.deploy.leaving"),
    },
    locked: work?.kind === "deploying",
  };
}

function figures({ shown }: Planner) {
  return { figures: shown && figuresOf(shown.muster, shown.counts, shown.tally), stale: shown?.stale };
}

function method(planner: Planner) {
  const { muster, counts, trial } = planner;
  return {
    unplayed: muster ? unplayedIn(muster, counts, planner) : [],
    rounds: MOST_ROUNDS,
    seed: trial.seed,
    amounts: OFFERED_FIGHTS.map((fights) => ({ fights, label: grouped(fights), chosen: fights === trial.fights })),
  };
}

export const PART_VIEWS = { verdict, roster, figures, method };
