import { tryMove } from "../../actions/bands.ts";
import type { MoveCard } from "../../data/cards/move.ts";
import { isCreature } from "../../data/creature.ts";
import { adjusted, checkOf } from "../../fight/checks.ts";
import { askForMoveCheck } from "../../flows/moves.ts";
import { t } from "../../foundry/i18n.ts";
import { ruleset } from "../../foundry/settings.ts";
import { keysOf } from "../../rules/arithmetic.ts";
import { bandAfter, BANDS, RISK_STEPS, RISKS } from "../../rules/bands.ts";
import { checkOdds, DIFFICULTIES, difficultyOf, opposedOdds } from "../../rules/checks.ts";
import { shownAttribute } from "../../rules/rulesets.ts";
import { attemptOf, moveAttempt } from "../../table/checks.ts";
import { maySeeNumbers } from "../secrets.ts";
import type { Answers } from "./answers.ts";
import { attemptView, attributeChoices, oddsStatus } from "./check.ts";
import { moveWarnings } from "./move-warnings.ts";
import { ask } from "./prompt.ts";

export interface Rival {
  actor: Actor.Implementation;
  name: string;
  band: number;
}

/** The GM makes a move depend on a check. The first rival is the likeliest. */
export async function promptRisk(actor: Actor.Implementation, rivals: [Rival, ...Rival[]]): Promise<void> {
  const { mode, attributes } = ruleset();
  const agility = shownAttribute(ruleset(), "agility");
  const evaluate = (answers: Answers) => {
    const rival = rivals[Number(answers.text("rival"))] ?? rivals[0];
    const risks = RISKS.filter((key) => (key === "breakAway" ? rival.band === 0 : key !== "threat" || rival.band > 0));
    const risk = answers.choice("risk", risks, risks[0]!);
    const step = RISK_STEPS[risk] ?? Number(answers.text("step", rival.band === 0 ? "1" : "-1"));
    const attribute = risk === "ground" ? answers.choice("attribute", attributes, agility) : agility;
    const difficulty = answers.number("difficulty", difficultyOf(mode, "normal"), { integer: true });
    const check = checkOf(attemptOf(actor, attribute));
    const chance =
      risk === "chase"
        ? opposedOdds(check, checkOf(attemptOf(rival.actor, attribute)))
        : checkOdds({ ...check, difficulty: difficulty ?? 0 });
    const problem =
      bandAfter(rival.band, step) === null
        ? rival.band === 0
          ? "alreadyAdjacent"
          : "onlyGM"
        : difficulty === null && risk !== "chase" && "noDifficulty";
    const view = {
      rivals: rivals.map(({ name, band }) => `${name} (${t(`Band.${BANDS[band]}`)})`),
      difficulty,
      ladder: keysOf(DIFFICULTIES).map((key) => ({ name: t(`Difficulty.${key}`), value: difficultyOf(mode, key) })),
      risks: risks.map((key) => ({
        key,
        chosen: key === risk,
        name: t(`Risk.${key}.name`),
        hint: t(`Risk.${key}.hint`),
      })),
      direction: !RISK_STEPS[risk] && { away: step > 0 },
      attribute: risk === "ground" && { choices: attributeChoices(), selected: attribute },
    };
    const result = () => askForMoveCheck(actor, rival.actor, { risk, step, attribute, difficulty: difficulty ?? 0 });
    return {
      view,
      result: problem ? null : result,
      confirm: t("Risk.ask"),
      status: problem ? t(`Board.${problem}`) : oddsStatus(chance),
    };
  };
  const post = await ask({ title: `${actor.name}: ${t("Risk.title")}`, name: "risk", evaluate });
  await post?.();
}

/** The mover's answer to the GM's card. */
export async function promptMoveCheck(
  card: MoveCard,
  actor: Actor.Implementation,
  dodge: boolean,
  fast: boolean,
): Promise<void> {
  const other = card.actor(1);
  const warnings = moveWarnings(actor);
  const evaluate = (answers: Answers) => {
    const adjustments = answers.adjustments();
    const attempt = adjusted(moveAttempt(card, actor, dodge), adjustments);
    const check = checkOf(attempt);
    const contest = () =>
      isCreature(other) && maySeeNumbers(other)
        ? opposedOdds(check, checkOf(attemptOf(other, card.attribute, [], card.ruleset)))
        : null;
    const chance = card.risk === "chase" ? contest() : checkOdds({ ...check, difficulty: card.difficulty });
    return {
      view: { attempt: attemptView(attempt), chance, warnings },
      result: adjustments,
      confirm: t(warnings.length > 0 ? "Prompt.anyway" : "Check.roll"),
      status: chance === null ? t("Check.oddsHidden") : oddsStatus(chance),
    };
  };
  const title = `${actor.name}: ${t(`Risk.${card.risk}.name`)}`;
  const adjustments = await ask({ title, name: "move", evaluate }, fast && warnings.length === 0);
  if (adjustments) await tryMove({ card, dodge, adjustments });
}
