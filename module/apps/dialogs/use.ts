import { useItem } from "../../actions/use-item.ts";
import type { Result } from "../../commit/requests.ts";
import { GearModel, type PowerModel } from "../../data/items/models.ts";
import { healingOf } from "../../fight/use.ts";
import { t } from "../../foundry/i18n.ts";
import { diceFormula } from "../../rules/dice.ts";
import { targetsFor } from "../../table/attacks.ts";
import { fighterOf, livePlay } from "../../table/fighter.ts";
import { readMeans } from "../../table/means.ts";
import { withToken, targetsOf } from "../../table/targets.ts";
import type { Answers } from "./answers.ts";
import type { AttackOptions } from "./attack.ts";
import { visibilityOf } from "./check.ts";
import { ask } from "./prompt.ts";
import { targetView, usageView, usageWarnings } from "./usage.ts";

/** Uses a power or consumable on its user or on friends. */
export async function promptUse(
  actor: Actor.Implementation,
  item: PowerModel | GearModel,
  options: AttackOptions = {},
): Promise<Result | undefined> {
  const chosen = options.targets?.map(withToken) ?? targetsOf(actor);
  const isFriend = (other: Actor.Implementation) => options.targets !== undefined || other.type === actor.type;
  // An enemy still targeted from the last attack is listed, but gets no help unless the user ticks it.
  const forAnyone = item instanceof GearModel && item.use === "effect";
  const likely = chosen
    .map((target) => target.actor)
    .filter((other) => isFriend(other) || (forAnyone && item.inflicts));
  const usual = likely.length > 0 ? likely : [actor];
  // Nothing tells a target that is meant for this from one that was left over, so even a Shift-click asks.
  const inDoubt = chosen.filter(
    ({ actor: other }) => !options.targets && other !== actor && (forAnyone || isFriend(other)),
  );
  const names = inDoubt.map(({ actor: other, token }) => (token ?? other).name).join(", ");
  const means = readMeans(item);
  const play = livePlay({ actors: [actor] });
  const found = targetsFor(play, actor, means, [withToken(actor), ...chosen]);

  const evaluate = (answers: Answers) => {
    const [free, adjustments, visibility] = [
      answers.ticked("free"),
      answers.adjustments(),
      visibilityOf(answers, options.visibility),
    ];
    const included = found.filter((target, index) => answers.ticked(`target${index}`, usual.includes(target.actor)));
    const healing = healingOf(play.ruleset, fighterOf(actor), means, adjustments);
    const warnings = usageWarnings(actor, item, free);
    const doubtful = warnings.length > 0 || included.some(({ standing }) => standing && !standing.reachable);
    const view = {
      ...usageView(actor, item),
      visibility,
      warnings,
      targets: found.map((target, index) => ({
        ...targetView(target),
        group: `target${index}`,
        included: included.includes(target),
      })),
      healing: healing && {
        group: "bonus",
        formula: diceFormula(healing.dice),
        pool: t(`Pool.${item.healing.pool}`),
        modifiers: healing.modifiers.filter(({ id }) => id !== "situational"),
      },
    };
    const request = { item, targets: included.map((target) => target.actor), free, adjustments, visibility };
    const status = included.length > 0 ? "" : t("Use.pickSomeone");
    return {
      view,
      doubtful: doubtful || inDoubt.length > 0,
      status: status || (inDoubt.length > 0 ? t("Recipient.doubt", { names }) : ""),
      result: status ? null : request,
      confirm: t(doubtful ? "Prompt.anyway" : "Use.confirm"),
    };
  };
  const request = await ask({ title: `${actor.name}: ${item.parent.name}`, name: "use", evaluate }, options.fast);
  return request ? useItem(request) : undefined;
}
