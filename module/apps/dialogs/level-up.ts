import { levelUp } from "../../actions/growth.ts";
import { afterUpdate } from "../../data/creature.ts";
import { grownValue, growthOf, growthPath, growthRules } from "../../data/growth.ts";
import { notify, t } from "../../foundry/i18n.ts";
import { ruleset } from "../../foundry/settings.ts";
import { sum, tableOf } from "../../rules/arithmetic.ts";
import { ATTRIBUTES, type Attribute } from "../../rules/attributes.ts";
import { budgetOf } from "../../rules/budget.ts";
import { nextLevel, stepCost, xpMissing } from "../../rules/growth.ts";
import { attributeRows, figuresOf, overLimit } from "../builder/numbers.ts";
import { ask, type Warning } from "./prompt.ts";

/** Spends a character's points, with those of its next level if it `rises`. What is not spent is kept. */
export async function promptLevelUp(actor: Actor.Implementation, rises: boolean): Promise<void> {
  const [rules, before] = [growthRules(), growthOf(actor)];
  const missing = rises ? xpMissing(before, rules) : 0;
  if (missing > 0 && !game.user.isGM) return notify("info", "Growth.missing", { name: actor.name, missing });
  const after = rises ? nextLevel(before, rules) : before;
  const early: Warning[] =
    missing > 0 ? [{ text: t("Growth.early", { name: actor.name, missing }), rule: "characters" }] : [];
  const steps = tableOf(ATTRIBUTES, () => 0);
  const raises = () => ruleset().attributes.flatMap((key) => (steps[key] > 0 ? [{ key, steps: steps[key] }] : []));
  const left = () => after.points - sum(raises().map((raise) => raise.steps)) * stepCost(ruleset());

  function rows() {
    const cost = stepCost(ruleset());
    const scores = raises().map(({ key }) => [growthPath(key), grownValue(actor, key) + steps[key] * cost]);
    const old = new Map(figuresOf(actor).map(({ key, value }) => [key, value]));
    return attributeRows(afterUpdate(actor, Object.fromEntries(scores))).map((row) => ({
      ...row,
      line: "",
      raised: steps[row.key] > 0,
      mayLower: steps[row.key] > 0,
      mayRaise: row.mayRaise && left() >= cost,
      gives: row.gives.map((figure) => ({
        ...figure,
        was: old.get(figure.key) !== figure.value && old.get(figure.key),
      })),
    }));
  }

  const step = (key: Attribute, by: number) => async () => {
    if (rows().find((row) => row.key === key)?.[by > 0 ? "mayRaise" : "mayLower"]) steps[key] += by;
  };
  const actions = ATTRIBUTES.flatMap((key) => [
    [`raise-${key}`, step(key, 1)],
    [`lower-${key}`, step(key, -1)],
  ]);

  const evaluate = () => {
    const [attributes, cost] = [rows(), stepCost(ruleset())];
    const raised = rules.budget ? attributes.filter((row) => row.raised) : [];
    const warnings = [...early, ...overLimit(raised, budgetOf(ruleset(), rules, after).limit)];
    const idle = !rises && raises().length === 0;
    return {
      view: { attributes, warnings, left: left(), cost: cost > 1 && cost },
      result: idle ? null : raises(),
      confirm: rises ? t("Growth.reach", { level: after.level }) : t("Growth.spend"),
      status: idle ? t("Growth.choose") : left() > 0 ? t("Growth.kept") : "",
    };
  };
  const title = `${t(rises ? "Growth.levelUp" : "Growth.spend")}: ${actor.name}`;
  const chosen = await ask({ title, name: "level-up", width: 520, evaluate, actions: Object.fromEntries(actions) });
  if (chosen) await levelUp({ actor, level: before.level, points: before.points, rises, raises: chosen });
}
