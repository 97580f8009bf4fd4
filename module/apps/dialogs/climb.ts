import { climb } from "../../actions/climb.ts";
import { creature } from "../../data/creature.ts";
import { itemsOf, SkillModel } from "../../data/items/models.ts";
import { vitalsOf } from "../../data/vitals.ts";
import { adjusted, checkOf } from "../../fight/checks.ts";
import type { Point } from "../../fight/field/geometry.ts";
import { landingsFrom } from "../../fight/field/landings.ts";
import { formatNumber, t } from "../../foundry/i18n.ts";
import { elevationInMetres } from "../../foundry/measure.ts";
import { attributeName } from "../../foundry/names.ts";
import { ruleset } from "../../foundry/settings.ts";
import { exact } from "../../rules/arithmetic.ts";
import { checkOdds, difficultyOf } from "../../rules/checks.ts";
import { diceFormula } from "../../rules/dice.ts";
import { CLIMB_WAYS, dropDice, fallDice, LEDGE_RATIOS, LEDGES, MOST_RISE, type ClimbWay } from "../../rules/ledges.ts";
import { movesBegun } from "../../rules/movement.ts";
import { climbAttempt, climbingSkill, climbUnderWay, ledgeFor } from "../../table/ledges.ts";
import { clearanceOf, isSeen, surroundingsOf, tokenOnMap } from "../../table/placing.ts";
import { targetsOf } from "../../table/targets.ts";
import type { Answers } from "./answers.ts";
import { attemptView, oddsStatus, visibilityOf } from "./check.ts";
import { fallText } from "./fall-text.ts";
import { moveWarnings } from "./move-warnings.ts";
import { ask, type Warning } from "./prompt.ts";

/** A category stands for its tallest ledge, cut to the centimetre so that it stays in that category. */
function categoriesFor(height: number) {
  return LEDGES.map((kind) => {
    const metres = Math.floor(exact(height * (kind === "extreme" ? 3 : LEDGE_RATIOS[kind]) * 100)) / 100;
    return { name: t(`Climb.category.${kind}`), value: formatNumber(metres) };
  });
}

function warningsFor(actor: Actor.Implementation, way: ClimbWay, metres: number): Warning[] {
  const { cost } = CLIMB_WAYS[way];
  if (way === "abandon") return [];
  const moves =
    typeof cost === "number"
      ? movesBegun(vitalsOf(actor).turn.metres, cost * metres, creature(actor).body.stride)
      : cost === "full"
        ? cost
        : 1;
  const early = way === "scale" && climbUnderWay(actor)?.turnsToGo;
  const doubt = early ? "early" : way === "special" ? "special" : null;
  return [
    ...moveWarnings(actor, moves),
    ...(doubt ? [{ text: t(`Climb.warning.${doubt}`), rule: "ledges" as const }] : []),
  ];
}

export interface ClimbOptions {
  /** Metres, negative for a way down. Without it: to the targeted token, over the nearest edge, or down to the floor. */
  rise?: number;
  /** The edge that a token was dragged over, between two of its corners. A GM who is `arranging` is not playing it. */
  step?: { token: TokenDocument.Implementation; from: Point; to: Point; arranging: boolean };
}

function nearestRise(token: TokenDocument.Implementation): number {
  const around = surroundingsOf(token, isSeen);
  const [landing] = around ? landingsFrom(around.ground, around.own, around.others) : [];
  return -clearanceOf(token) || (landing?.rise ?? 0);
}

const CONFIRMED_BY_NAME = ["abandon", "drop", "place"];

/** Gives the way that was chosen, unless it was refused. It is left to the caller to just place a token. */
export async function promptClimb(
  actor: Actor.Implementation,
  options: ClimbOptions = {},
  targeted = targetsOf(actor),
): Promise<ClimbWay | "place" | null> {
  const { height } = creature(actor).body;
  const { step } = options;
  const token = step?.token ?? tokenOnMap(actor);
  const target = targeted.map((figure) => figure.token).find((other) => other?.parent === token?.parent);
  const toTarget = token && target ? exact(elevationInMetres(target) - elevationInMetres(token)) : 0;
  const underWay = climbUnderWay(actor);
  const usual = options.rise ?? (toTarget || (token ? nearestRise(token) : 0));
  const skills = itemsOf(actor, SkillModel);
  const usualSkill = climbingSkill(actor)?.parent.id ?? "";

  const evaluate = (answers: Answers) => {
    const typed = answers.number("height", Math.abs(usual), { min: -MOST_RISE, max: MOST_RISE, unit: "metres" }) ?? 0;
    const down = answers.text("direction", usual < 0 ? "down" : "up") === "down";
    const rise = underWay?.rise ?? (down ? -Math.abs(typed) : typed);
    const metres = Math.abs(rise);
    const { kind, ways } = ledgeFor(actor, rise);
    const jumps = step && ways.includes("drop") && (kind === "extreme" || !dropDice({ metres, height }));
    const way = answers.choice("way", ways, jumps ? "drop" : ways[0]!);
    const placed =
      step !== undefined && game.user.isGM && answers.text("way", step.arranging ? "place" : "") === "place";
    const skill = skills.find(({ parent }) => parent.id === answers.text("skill", usualSkill)) ?? null;
    const adjustments = answers.adjustments();
    const mayBeLong = !placed && way === "scale" && !underWay && Boolean(vitalsOf(actor).turn.combat);
    const turns = mayBeLong ? Number(answers.choice("turns", ["1", "2", "3", "4", "5"], "1")) : 1;
    const visibility = visibilityOf(answers);

    const rows = ways.map((key) => {
      const { cost, check } = CLIMB_WAYS[key];
      const attempt = check && adjusted(climbAttempt(actor, key, skill), adjustments);
      const difficulty = check ? difficultyOf(ruleset().mode, check) : 0;
      const data = {
        difficulty,
        metres: exact(Number(cost) * metres),
        dice: diceFormula(fallDice(rise)),
        fall: fallText(metres, height),
      };
      const chance = attempt ? checkOdds({ ...checkOf(attempt), difficulty }) : null;
      return {
        key,
        chosen: key === way && !placed,
        name: t(`Climb.way.${key}.name`),
        hint: t(`Climb.way.${key}.hint`, data),
        attempt,
        chance,
      };
    });
    const { attempt, chance = null } = (turns === 1 && rows.find(({ chosen }) => chosen)) || {};
    const warnings = metres > 0 && !placed ? warningsFor(actor, way, metres) : [];
    const tallest = Math.max(height, metres);
    const view = {
      underWay: underWay ?? step,
      down,
      height: metres ? formatNumber(metres) : "",
      categories: [
        ...categoriesFor(height),
        ...(toTarget ? [{ name: t("Climb.target"), value: formatNumber(Math.abs(toTarget)) }] : []),
      ],
      skills: {
        "": attributeName(climbAttempt(actor, way, null).attribute),
        ...Object.fromEntries(skills.map(({ parent }) => [parent.id, parent.name])),
      },
      skill: usualSkill,
      visibility,
      ledge: metres > 0 && {
        kind,
        verdict: t(`Climb.ledge.${kind}`),
        detail: t(step ? "Climb.measured" : "Climb.measure", { metres, height }),
        body: height / tallest,
        wall: metres / tallest,
      },
      ways:
        step && game.user.isGM
          ? [
              ...rows,
              { key: "place", chosen: placed, name: t("Climb.way.place.name"), hint: t("Climb.way.place.hint") },
            ]
          : rows,
      turns: mayBeLong && { choices: { 1: 1, 2: 2, 3: 3, 4: 4, 5: 5 }, selected: turns },
      attempt: attempt && attemptView(attempt),
      warnings,
    };
    const chosen: ClimbWay | "place" = placed ? "place" : way;
    const order = {
      actor,
      token,
      rise,
      step: step && rise === options.rise ? { from: step.from, to: step.to } : null,
      way,
      turns,
      skill,
      adjustments,
      visibility,
    };
    const usually = CONFIRMED_BY_NAME.includes(chosen)
      ? `Climb.way.${chosen}.name`
      : rise < 0
        ? "Climb.goDown"
        : "Climb.goUp";
    return {
      view,
      result: metres > 0 ? { chosen, order } : null,
      confirm: t(warnings.length > 0 ? "Prompt.anyway" : usually),
      status: metres > 0 ? oddsStatus(chance) : t("Climb.noHeight"),
    };
  };
  const answer = await ask({ title: `${actor.name}: ${t("Climb.title")}`, name: "climb", width: 460, evaluate });
  return answer && (answer.chosen === "place" || (await climb(answer.order)) === "done") ? answer.chosen : null;
}
