import type { Draft } from "../commit/draft.ts";
import * as read from "../commit/readers.ts";
import { refuse } from "../commit/refusal.ts";
import { procedure } from "../commit/requests.ts";
import { isAwarded } from "../data/cards/award.ts";
import { grownBounds, grownValue, growthOf, growthRules } from "../data/growth.ts";
import { ruleset } from "../foundry/settings.ts";
import { keysOf, sum } from "../rules/arithmetic.ts";
import { ATTRIBUTES } from "../rules/attributes.ts";
import { nextLevel, stepCost, xpMissing, xpToReach, type GrowthChange } from "../rules/growth.ts";
import { LIMITS } from "../rules/limits.ts";

function grow(draft: Draft, actor: Actor.Implementation, key: GrowthChange["key"], to: number): void {
  const [from, [, max]] = [grownValue(actor, key), grownBounds(key)];
  if (to > max) refuse("Growth.tooMuch", { name: actor.name, max });
  if (to !== from) draft.change(actor, { kind: "growth", key, from, to });
}

/**
 * Gives each the same XP. `backdated` also counts what they had beyond their level before XP counted. `fight` is the id
 * of the card that offered it.
 */
export const awardXp = procedure(
  "awardXp",
  {
    actors: read.listOf(read.gmActor, LIMITS.targets),
    amount: read.integer(0),
    backdated: read.flag,
    fight: read.orNull(read.text),
  },
  {
    run({ actors, amount, backdated, fight }, draft) {
      if (fight && isAwarded(fight)) refuse("Growth.already");
      const title = { key: "Growth.awarded", data: { amount, ...(fight && { fight }) } };
      const report = { title, img: "systems/escala/icons/laurels.svg", rule: "characters" } as const;
      if (actors.length > 1 && actors.some(({ type }) => type === "character")) draft.announce(report, "public");
      else draft.tell(actors[0] ?? refuse("Growth.nobody"), report);
      const rules = growthRules();
      for (const actor of new Set(actors)) {
        const growth = growthOf(actor);
        const xp = growth.xp + amount;
        const since = backdated ? Math.min(growth.since, xpToReach(growth.level, rules)) : growth.since;
        grow(draft, actor, "xp", xp);
        grow(draft, actor, "since", since);
        if (rules.levels && actor.type === "character" && xpMissing({ ...growth, xp, since }, rules) === 0)
          draft.note(actor, { key: "Growth.mayLevel", tone: "good", secret: true });
      }
    },
  },
);

/** Takes the next level if it `rises`, and spends points. `level` and `points` are what its sender saw, so it counts once. */
export const levelUp = procedure(
  "levelUp",
  {
    actor: read.ownActor,
    level: read.integer(0),
    points: read.integer(0),
    rises: read.flag,
    raises: read.listOf(read.shape({ key: read.oneOf(ATTRIBUTES), steps: read.integer(1) }), ATTRIBUTES.length),
  },
  {
    alone: true,
    run({ actor, level, points, rises, raises }, draft) {
      const [rules, before, cost] = [growthRules(), growthOf(actor), stepCost(ruleset())];
      if (level !== before.level || points !== before.points) refuse("Growth.stale", { name: actor.name });
      if (rises && !rules.levels) refuse("Growth.off");
      const missing = rises ? xpMissing(before, rules) : 0;
      if (missing > 0 && !draft.sender.isGM) refuse("Growth.missing", { name: actor.name, missing });

      const steps = new Map(raises.map((raise) => [raise.key, raise.steps]));
      const risen = rises ? nextLevel(before, rules) : before;
      const after = { ...risen, points: risen.points - sum([...steps.values()]) * cost };
      if (after.points < 0) refuse("Growth.tooFewPoints", { points: risen.points });
      if (!rises && steps.size === 0) return;

      const title = { key: rises ? "Growth.levelled" : "Growth.spent" };
      draft.tell(actor, { title, img: "systems/escala/icons/upgrade.svg", rule: "characters" });
      if (missing > 0) draft.note(actor, { key: "Growth.gift" });
      for (const key of keysOf(after)) grow(draft, actor, key, after[key]);
      for (const [key, count] of steps) grow(draft, actor, key, grownValue(actor, key) + count * cost);
    },
  },
);
