import { growthOf, growthRules, hasEarnedLevel } from "../../../data/growth.ts";
import { t } from "../../../foundry/i18n.ts";
import { onDemand } from "../../../foundry/on-demand.ts";
import { ruleset } from "../../../foundry/settings.ts";
import { clamp } from "../../../rules/arithmetic.ts";
import { levelCost, stepCost, xpMissing } from "../../../rules/growth.ts";
import type { Panel } from "./panel.ts";

/** Cards reach only the creatures of the world. */
const grows = (actor: Actor.Implementation) => actor.type === "character" && !actor.pack;

const spend = (rises: boolean) => async (actor: Actor.Implementation) =>
  (await onDemand(import("../../dialogs/level-up.ts"))).promptLevelUp(actor, rises);

/** The way to the next level. */
export const progress: Panel = {
  name: "progress",
  slot: "standing",
  context(actor) {
    const [rules, growth] = [growthRules(), growthOf(actor)];
    if (!grows(actor) || !rules.levels) return null;
    const [cost, missing] = [levelCost(growth.level, rules), xpMissing(growth, rules)];
    const level = growth.level + 1;
    return {
      goal: growth.since + cost,
      share: clamp(1 - missing / cost, 0, 1),
      hint: missing > 0 ? t("Growth.toGo", { missing, level }) : t("Growth.ready", { level }),
    };
  },
  actions: { levelUp: spend(true) },
};

/** A level that has been earned, or else points that are enough to spend. */
export const levelling: Panel = {
  name: "levelling",
  slot: "status",
  context(actor) {
    if (!grows(actor) || !actor.isOwner) return null;
    const growth = growthOf(actor);
    if (hasEarnedLevel(actor))
      return { text: t("Growth.ready", { level: growth.level + 1 }), action: "levelUp", label: t("Growth.levelUp") };
    if (growth.points < stepCost(ruleset())) return null;
    return { text: `${t("Growth.points")}: ${growth.points}`, action: "spendPoints", label: t("Growth.spend") };
  },
  actions: { spendPoints: spend(false) },
};
