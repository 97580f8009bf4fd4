import { castMemberOf } from "../../data/cards/card.ts";
import { creature } from "../../data/creature.ts";
import { PowerModel, WeaponModel } from "../../data/items/models.ts";
import { vitalsOf } from "../../data/vitals.ts";
import { automaticAnswer, oddsOf } from "../../fight/attack/answers.ts";
import type { AttackOnTarget } from "../../fight/attack/on-target.ts";
import type { Fighter } from "../../fight/fighter.ts";
import { hindrances } from "../../fight/use.ts";
import { formatChance, t } from "../../foundry/i18n.ts";
import { defenceTerm } from "../../foundry/names.ts";
import { ruleset } from "../../foundry/settings.ts";
import { pointingAt } from "../../foundry/whereabouts.ts";
import { keysOf } from "../../rules/arithmetic.ts";
import type { Odds } from "../../rules/attack-odds.ts";
import { diceOf } from "../../rules/dice.ts";
import { canBeFree } from "../../rules/motivation.ts";
import type { RulePage } from "../../rules/pages.ts";
import { weaponFits } from "../../rules/reach.ts";
import type { LiveTarget } from "../../table/aiming.ts";
import { fighterOf } from "../../table/fighter.ts";
import { readMeans, type MeansSource } from "../../table/means.ts";
import { tokenOnMap } from "../../table/placing.ts";
import type { ActorWithToken } from "../../table/targets.ts";
import { areaTags } from "../area-text.ts";
import { asKnown } from "../known-nature.ts";
import { resistingTags } from "../resisting-text.ts";
import { knownOf, type Known } from "../secrets.ts";
import { usesView } from "../uses.ts";
import type { Warning } from "./prompt.ts";
import { turnWarnings } from "./turn-warnings.ts";

const WARNING_RULES: Partial<Record<string, RulePage>> = { climbing: "ledges", badFormula: "damage", usedUp: "powers" };

/** What is wrong with a thing or its user, whoever's turn it is. */
export function hindranceWarnings(user: Fighter, source: MeansSource, free = false): Warning[] {
  const means = readMeans(source);
  const { name, cost } = means;
  const typed =
    typeof source !== "string" && (means.healing && "healing" in source ? source.healing : source.damage).formula;
  const found = { ...hindrances(user, means, free), badFormula: typed && !diceOf(typed) };
  const data = { name, pool: t(`Pool.${cost.pool}`), cost: cost.amount };
  return keysOf(found)
    .filter((key) => found[key])
    .map((key) => ({ text: t(`Use.warning.${key}`, data), rule: WARNING_RULES[key] ?? "items" }));
}

/** What stands in the way of using something. None of it forbids. */
export function usageWarnings(actor: Actor.Implementation, source: MeansSource, free: boolean): Warning[] {
  const { id, action } = readMeans(source);
  return [...turnWarnings(actor, action, id), ...hindranceWarnings(fighterOf(actor), source, free)];
}

/** The odds against the defence that a target would most likely choose, by what this user knows of its nature. */
export function likelyOdds(attack: AttackOnTarget): Odds & { text: string } {
  const on = asKnown(attack);
  const answer = automaticAnswer(on);
  const odds = oddsOf(on, answer);
  const damage = Math.round(odds.damage * 10) / 10;
  const data = { defence: t(defenceTerm(answer.defence)), chance: formatChance(odds.hit), damage };
  return { hit: odds.hit, damage, text: t(on.attack.declared.damage ? "Attack.odds" : "Attack.oddsPlain", data) };
}

/** The context of the `usage` partial: what it costs, and whether Motivado could pay for it. */
export function usageView(actor: Actor.Implementation, means: MeansSource) {
  const { action, cost, area, damage, resisting } = readMeans(means);
  const uses = means instanceof PowerModel && usesView(means, vitalsOf(actor));
  const outgrown =
    means instanceof WeaponModel &&
    !weaponFits(creature(actor).body.size, { size: means.size, sizeAdjusted: means.properties.has("sizeAdjusted") });
  return {
    tags: [
      t(`ActionKind.${action}`),
      cost.amount > 0 && t("Use.cost", { amount: cost.amount, pool: t(`Pool.${cost.pool}`) }),
      uses && t("Uses.left", { left: uses.left, max: uses.max }),
      ...resistingTags(ruleset(), resisting, damage !== null),
      outgrown && t("Use.outgrown"),
      ...areaTags(area, area !== null && !tokenOnMap(actor)),
    ].filter(Boolean),
    mayBeFree: means instanceof PowerModel && canBeFree(vitalsOf(actor), cost),
  };
}

/** What this user may know of a target, by the very token that it is. */
export function knownTarget({ actor, token }: ActorWithToken): Known {
  return knownOf(castMemberOf(actor, token ? pointingAt(token) : undefined));
}

/** A target's name and portrait, and where it stands, in words. */
export function targetView(target: LiveTarget, friend = false) {
  const { standing, bystander } = target;
  const { name, img } = knownTarget(target);
  const endangered = friend && standing?.verdict === "inArea";
  const verdict = bystander ? "bystander" : endangered ? "friendInArea" : standing?.verdict;
  return {
    name,
    img,
    verdict,
    reachable: !endangered && (standing?.reachable ?? true),
    // To be listed says that it is in the area.
    standing:
      verdict &&
      verdict !== "inArea" &&
      t(`Standing.${verdict}`, { amount: standing?.amount ?? 0, reach: standing?.reach ?? 0 }),
    rule: bystander ? "damageTypes" : standing?.rule,
  };
}
