import { climb } from "../../actions/climb.ts";
import { adjusted, checkOf } from "../../fight/checks.ts";
import { climbAttempt, climbUnderWay, ledgeFor } from "../../table/ledges.ts";
import { targetsOf } from "../../table/targets.ts";
import { creature } from "../../data/creature.ts";
import { itemsOf, SkillModel } from "../../data/items/models.ts";
import { vitalsOf } from "../../data/vitals.ts";
import { isOnMap } from "../../foundry/backstage.ts";
import { formatNumber, t } from "../../foundry/i18n.ts";
import { elevationInMetres } from "../../foundry/measure.ts";
import { attributeName } from "../../foundry/names.ts";
import { ruleset } from "../../foundry/settings.ts";
import { isMapless, whereabouts } from "../../foundry/whereabouts.ts";
import { exact } from "../../rules/arithmetic.ts";
import { checkOdds, difficultyOf, scoreBonus } from "../../rules/checks.ts";
import { diceFormula } from "../../rules/dice.ts";
import { CLIMB_WAYS, fallDice, LEDGE_RATIOS, LEDGES, MOST_RISE, type ClimbWay } from "../../rules/ledges.ts";
import { movesBegun } from "../../rules/movement.ts";
import type { Answers } from "./answers.ts";
import { attemptView, oddsStatus, visibilityOf } from "./check.ts";
import { moveWarnings } from "./move-warnings.ts";
import { ask, type Warning } from "./prompt.ts";

/** A category stands for its tallest ledge, cut to the centimetre so that it stays in that category. */
function categoriesFor(height: number) {
  return LEDGES.map((kind) => {
    const metres = Math.floor(exact(height * (kind === "extreme" ? 3 : LEDGE_RATIOS[kind]) * 100)) / 100;
    return { name: t(`Climb.category.${kind}`), value: formatNumber(metres) };
  });
}

/** The skill that serves for climbing and adds the most, if it beats the bare attribute. */
function bestSkill(actor: Actor.Implementation, skills: SkillModel[]): SkillModel | null {
  const worth = (skill: SkillModel | null) => {
    const check = checkOf(climbAttempt(actor, "scale", skill));
    return scoreBonus(check) + (check.bonus ?? 0);
  };
  return (
    [null, ...skills.filter(({ serves }) => serves.has("climbing"))].sort((a, b) => worth(b) - worth(a))[0] ?? null
  );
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
  /** Metres, negative for a way down. Without it: to the targeted token, or back to the ground. */
  rise?: number;
}

export async function promptClimb(actor: Actor.Implementation, options: ClimbOptions = {}): Promise<void> {
  const { height } = creature(actor).body;
  const place = whereabouts(actor);
  const token = isOnMap(place.token) && !isMapless(place.combatant) ? place.token : null;
  const target = targetsOf(actor)
    .map((figure) => figure.token)
    .find((other) => other?.parent === token?.parent);
  const toTarget = token && target ? exact(elevationInMetres(target) - elevationInMetres(token)) : 0;
  const underWay = climbUnderWay(actor);
  const usual = options.rise ?? (toTarget || (token ? -elevationInMetres(token) : 0));
  const skills = itemsOf(actor, SkillModel);
  const usualSkill = bestSkill(actor, skills)?.parent.id ?? "";

  const evaluate = (answers: Answers) => {
    const typed = answers.number("height", Math.abs(usual), { min: -MOST_RISE, max: MOST_RISE, unit: "metres" }) ?? 0;
    const down = answers.text("direction", usual < 0 ? "down" : "up") === "down";
    const rise = underWay?.rise ?? (down ? -Math.abs(typed) : typed);
    const metres = Math.abs(rise);
    const { kind, ways } = ledgeFor(actor, rise);
    const way = answers.choice("way", ways, ways[0]!);
    const skill = skills.find(({ parent }) => parent.id === answers.text("skill", usualSkill)) ?? null;
    const adjustments = answers.adjustments();
    const mayBeLong = way === "scale" && !underWay && Boolean(vitalsOf(actor).turn.combat);
    const turns = mayBeLong ? Number(answers.choice("turns", ["1", "2", "3", "4", "5"], "1")) : 1;
    const visibility = visibilityOf(answers);

    const rows = ways.map((key) => {
      const { cost, check } = CLIMB_WAYS[key];
      const attempt = check && adjusted(climbAttempt(actor, key, skill), adjustments);
      const difficulty = check ? difficultyOf(ruleset().mode, check) : 0;
      const data = { difficulty, metres: exact(Number(cost) * metres), dice: diceFormula(fallDice(rise)) };
      const chance = attempt ? checkOdds({ ...checkOf(attempt), difficulty }) : null;
      return {
        key,
        chosen: key === way,
        name: t(`Climb.way.${key}.name`),
        hint: t(`Climb.way.${key}.hint`, data),
        attempt,
        chance,
      };
    });
    const { attempt, chance = null } = (turns === 1 && rows.find(({ chosen }) => chosen)) || {};
    const warnings = metres > 0 ? warningsFor(actor, way, metres) : [];
    const tallest = Math.max(height, metres);
    const view = {
      underWay,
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
        detail: t("Climb.measure", { metres, height }),
        body: height / tallest,
        wall: metres / tallest,
      },
      ways: rows,
      turns: mayBeLong && { choices: { 1: 1, 2: 2, 3: 3, 4: 4, 5: 5 }, selected: turns },
      attempt: attempt && attemptView(attempt),
      warnings,
    };
    return {
      view,
      result: metres > 0 ? { actor, token, rise, way, turns, skill, adjustments, visibility } : null,
      confirm: t(
        warnings.length > 0
          ? "Prompt.anyway"
          : way === "abandon"
            ? "Climb.way.abandon.name"
            : rise < 0
              ? "Climb.goDown"
              : "Climb.goUp",
      ),
      status: metres > 0 ? oddsStatus(chance) : t("Climb.noHeight"),
    };
  };
  const order = await ask({ title: `${actor.name}: ${t("Climb.title")}`, name: "climb", width: 460, evaluate });
  if (order) await climb(order);
}
