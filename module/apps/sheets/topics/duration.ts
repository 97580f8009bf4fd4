import { GearModel, PowerModel } from "../../../data/items/models.ts";
import { formatDuration } from "../../../foundry/duration-text.ts";
import { t } from "../../../foundry/i18n.ts";
import { readMeans } from "../../../table/means.ts";
import { hasTargets } from "./target.ts";
import { topic } from "./topic.ts";

function leavesSomething(model: PowerModel | GearModel): boolean {
  const { delivery } = readMeans(model);
  return (
    delivery !== null && (delivery.inflicts !== "" || delivery.effects.length > 0 || delivery.conditions !== undefined)
  );
}

export const duration = topic([PowerModel, GearModel], {
  block: "use",
  rule: "items",
  applies: (model) =>
    hasTargets(model) && (model.use === "effect" || model.use === "protection" || leavesSomething(model)),
  fields(model) {
    const timed = readMeans(model).delivery?.conditions?.some(({ condition }) => condition.rounds);
    return [{ path: "rounds", placeholder: t(timed ? "Own.ownDuration" : "Sheet.untilRemoved") }];
  },
  says(model) {
    const { rounds } = model;
    if (rounds === null || !leavesSomething(model)) return {};
    return { also: t("Own.Says.lasts", { duration: formatDuration(rounds) }) };
  },
});
