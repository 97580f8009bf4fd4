import { useItem } from "../../actions/use-item.ts";
import type { Result } from "../../commit/requests.ts";
import { GearModel, type PowerModel } from "../../data/items/models.ts";
import { healingOf } from "../../fight/use.ts";
import { t } from "../../foundry/i18n.ts";
import { diceFormula } from "../../rules/dice.ts";
import { targetsFor, type LiveTarget } from "../../table/aiming.ts";
import { fighterOf, livePlay } from "../../table/fighter.ts";
import { readMeans } from "../../table/means.ts";
import { withToken, targetsOf } from "../../table/targets.ts";
import { askAiming, takeAim } from "./aiming.ts";
import type { Answers } from "./answers.ts";
import type { AttackOptions } from "./attack.ts";
import { visibilityOf } from "./check.ts";
import { targetView, usageView, usageWarnings } from "./usage.ts";

/** Uses a power or consumable on its user or on friends. */
export async function promptUse(
  actor: Actor.Implementation,
  item: PowerModel | GearModel,
  options: AttackOptions = {},
  targeted = targetsOf(actor),
): Promise<Result | undefined> {
  const chosen = options.targets?.map(withToken) ?? targeted;
  const isFriend = (other: Actor.Implementation) => options.targets !== undefined || other.type === actor.type;
  // An enemy still targeted from the last attack is listed, but gets no help unless the user ticks it.
  const forAnyone = item instanceof GearModel && item.use === "effect";
  const likely = chosen
    .map((target) => target.actor)
    .filter((other) => isFriend(other) || (forAnyone && item.inflicts));
  const usual = likely.length > 0 ? likely : [actor];
  // Nothing tells a target that is meant for this from one that was left over, so even a Shift-click asks.
  const inDoubt = chosen.filter(
    ({ actor: other }) => !options.targets && !options.point && other !== actor && (forAnyone || isFriend(other)),
  );
  const names = inDoubt.map(({ actor: other, token }) => (token ?? other).name).join(", ");
  const means = readMeans(item);
  const play = livePlay({ actors: [actor] });
  const taken = await takeAim(actor, means, chosen, options);
  if (taken === null) return undefined;
  const plain = taken ? [] : targetsFor(play, actor, means, [withToken(actor), ...chosen]);
  const listed = new Set<string>();
  const groupOf = (id: string) => `target${[...listed.add(id)].indexOf(id)}`;

  const evaluate = (answers: Answers) => {
    const [free, adjustments, visibility] = [
      answers.ticked("free"),
      answers.adjustments(),
      visibilityOf(answers, options.visibility),
    ];
    const area = taken?.aim.evaluate(answers);
    const all = area?.found ?? plain;
    const found = all.filter((target) => taken?.aim.knows(target) ?? true);
    const isMeant = (target: LiveTarget) =>
      area ? target.standing?.verdict !== "outsideArea" : usual.includes(target.actor);
    const included = all.filter(
      (target) => !found.includes(target) || answers.ticked(groupOf(target.id), isMeant(target)),
    );
    const healing = healingOf(play.ruleset, fighterOf(actor), means, adjustments);
    const warnings = [...usageWarnings(actor, item, free), ...(area?.warnings ?? [])];
    const doubtful = warnings.length > 0 || included.some(({ standing }) => standing && !standing.reachable);
    const view = {
      ...usageView(actor, item),
      visibility,
      warnings,
      aim: area?.view,
      targets: found.map((target) => ({
        ...targetView(target),
        group: groupOf(target.id),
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
    const status = found.some((target) => included.includes(target)) ? "" : t("Use.pickSomeone");
    return {
      view,
      doubtful: doubtful || inDoubt.length > 0,
      status: status || (inDoubt.length > 0 ? t("Recipient.doubt", { names }) : ""),
      warnings,
      result: status ? null : request,
      confirm: t(doubtful ? "Prompt.anyway" : "Use.confirm"),
    };
  };
  const request = await askAiming(
    { title: `${actor.name}: ${item.parent.name}`, name: "use", evaluate },
    taken,
    options,
  );
  return request ? useItem(request) : undefined;
}
