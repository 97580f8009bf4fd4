import { marksOf } from "../../actions/attack/declare.ts";
import { withToken, targetsOf } from "../../table/targets.ts";
import { healingOf, useItem } from "../../actions/use-item.ts";
import type { Result } from "../../commit/requests.ts";
import type { GearModel, PowerModel } from "../../data/items/models.ts";
import { t } from "../../foundry/i18n.ts";
import { diceFormula } from "../../rules/dice.ts";
import type { Answers } from "./answers.ts";
import type { AttackOptions } from "./attack.ts";
import { visibilityOf } from "./check.ts";
import { ask } from "./prompt.ts";
import { markView, usageView, usageWarnings } from "./usage.ts";

/** Uses a power or consumable on its user or on friends. */
export async function promptUse(
  actor: Actor.Implementation,
  item: PowerModel | GearModel,
  options: AttackOptions = {},
): Promise<Result | undefined> {
  const chosen = options.targets?.map(withToken) ?? targetsOf(actor);
  // An enemy still targeted from the last attack is listed, but gets no potion unless the user ticks it.
  const friends = chosen.map((figure) => figure.actor).filter((other) => options.targets ?? other.type === actor.type);
  const usual = friends.length > 0 ? friends : [actor];
  const marks = marksOf(actor, item, [withToken(actor), ...chosen]);

  const evaluate = (answers: Answers) => {
    const [free, adjustments, visibility] = [
      answers.ticked("free"),
      answers.adjustments(),
      visibilityOf(answers, options.visibility),
    ];
    const included = marks.filter(({ figure }, index) =>
      answers.ticked(`target${index}`, usual.includes(figure.actor)),
    );
    const healing = healingOf(actor, item, adjustments);
    const warnings = usageWarnings(actor, item, free);
    const doubtful = warnings.length > 0 || included.some(({ standing }) => standing && !standing.reachable);
    const view = {
      ...usageView(actor, item),
      visibility,
      warnings,
      targets: marks.map((mark, index) => ({
        ...markView(mark),
        group: `target${index}`,
        included: included.includes(mark),
      })),
      healing: healing && {
        group: "bonus",
        formula: diceFormula(healing.dice),
        pool: t(`Pool.${item.healing.pool}`),
        modifiers: healing.modifiers.filter(({ id }) => id !== "situational"),
      },
    };
    const request = { item, targets: included.map(({ figure }) => figure.actor), free, adjustments, visibility };
    const status = included.length > 0 ? "" : t("Use.pickSomeone");
    return {
      view,
      doubtful,
      status,
      result: status ? null : request,
      confirm: t(doubtful ? "Prompt.anyway" : "Use.confirm"),
    };
  };
  const request = await ask({ title: `${actor.name}: ${item.parent.name}`, name: "use", evaluate }, options.fast);
  return request ? useItem(request) : undefined;
}
