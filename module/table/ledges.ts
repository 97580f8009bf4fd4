import { creature } from "../data/creature.ts";
import { itemsOf, SkillModel } from "../data/items/models.ts";
import { vitalsOf } from "../data/vitals.ts";
import { checkOf, itemModifier } from "../fight/checks.ts";
import { ruleset } from "../foundry/settings.ts";
import { scoreBonus } from "../rules/checks.ts";
import { EASED_CLIMB_BONUS, ledge, waysPast, type ClimbWay } from "../rules/ledges.ts";
import { modifier } from "../rules/modifiers.ts";
import { attemptOf, type ActorAttempt } from "./checks.ts";

/** The long climb that a creature is in the middle of. Outside a combat no turns pass, so none are left to wait. */
export function climbUnderWay(
  actor: Actor.Implementation,
  { conditions, turn } = vitalsOf(actor),
): { rise: number; turnsToGo: number } | null {
  const { amount: rise, rounds = 0 } = conditions.climbing ?? {};
  return rise ? { rise, turnsToGo: turn.combat ? rounds : 0 } : null;
}

/** What a ledge is to this body, and its ways past. `rise` is negative on the way down. */
export function ledgeFor(actor: Actor.Implementation, rise: number, vitals = vitalsOf(actor)) {
  const { body, eases } = creature(actor);
  const kind = ledge({ rise, height: body.height });
  const underWay = climbUnderWay(actor, vitals);
  const ways = waysPast(kind, eases, underWay?.turnsToGo ?? null);
  return {
    kind,
    ways: rise < 0 && kind !== "low" && !underWay && !eases.has("fly") ? [...ways, "drop" as const] : ways,
  };
}

export function climbAttempt(actor: Actor.Implementation, way: ClimbWay, skill: SkillModel | null): ActorAttempt {
  const eased = way === "agile" && creature(actor).eases.has("ledges");
  return attemptOf(actor, skill?.attribute ?? ruleset().roles.climbing, [
    ...(skill ? itemModifier("skill", skill.parent, skill.bonus) : []),
    ...modifier("easedClimb", eased ? EASED_CLIMB_BONUS : 0, "ledges"),
  ]);
}

/** The skill that serves for climbing and adds the most, if it beats the bare attribute. */
export function climbingSkill(actor: Actor.Implementation): SkillModel | null {
  const worth = (skill: SkillModel | null) => {
    const check = checkOf(climbAttempt(actor, "scale", skill));
    return scoreBonus(check) + (check.bonus ?? 0);
  };
  const skills = itemsOf(actor, SkillModel).filter(({ serves }) => serves.has("climbing"));
  return [null, ...skills].toSorted((a, b) => worth(b) - worth(a))[0] ?? null;
}
