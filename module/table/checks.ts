/** The engine's checks, for those who hold an actor. */
import type { RolledCheck } from "../data/cards/check.ts";
import type { MoveCard } from "../data/cards/move.ts";
import type { SkillModel } from "../data/items/models.ts";
import * as engine from "../fight/checks.ts";
import type { Rolled } from "../fight/dice.ts";
import type { Fighter } from "../fight/fighter.ts";
import type { Phrase } from "../fight/notes.ts";
import type { Play } from "../fight/play.ts";
import { attributeTerm } from "../foundry/names.ts";
import type { Attribute } from "../rules/attributes.ts";
import { scoreBonus } from "../rules/checks.ts";
import { LIMITS } from "../rules/limits.ts";
import type { Modifier } from "../rules/modifiers.ts";
import type { Ruleset } from "../rules/rulesets.ts";
import { livePlay } from "./fighter.ts";

export interface ActorAttempt extends engine.Attempt {
  actor: Actor.Implementation;
}

/** Makes one of the engine's attempts for an actor, against another if there is one. */
export function attemptBy(
  actor: Actor.Implementation,
  make: (play: Play, fighter: Fighter, other: Fighter | null) => engine.Attempt,
  { other = null, rules }: { other?: Actor.Implementation | null; rules?: Ruleset } = {},
): ActorAttempt {
  const play = livePlay({ actors: [actor, other], rules });
  return { ...make(play, play.fighter(actor.uuid), other && play.find(other.uuid)), actor };
}

export function attemptOf(
  actor: Actor.Implementation,
  attribute: Attribute,
  modifiers?: Modifier[],
  rules?: Ruleset,
): ActorAttempt {
  return attemptBy(actor, (play, fighter) => engine.attemptOf(play, fighter, attribute, modifiers), { rules });
}

export function attemptAgainst(
  actor: Actor.Implementation,
  what: Attribute | SkillModel,
  other: Actor.Implementation | null,
  rules?: Ruleset,
): ActorAttempt {
  const named = typeof what === "string" ? what : skillOf(what);
  return attemptBy(actor, (play, fighter, foe) => engine.attemptAgainst(play, fighter, named, foe), { other, rules });
}

/** The mover's check. One who closes under threat may dodge instead. */
export function moveAttempt(card: MoveCard, actor: Actor.Implementation, dodge: boolean): ActorAttempt {
  if (!dodge || card.risk !== "threat") return attemptOf(actor, card.attribute, [], card.ruleset);
  return attemptBy(actor, engine.dodgeAttempt, { other: card.actor(1), rules: card.ruleset });
}

export function skillOf({ parent, attribute, bonus, serves }: SkillModel): engine.Skill {
  return { name: parent.name, attribute, bonus, stealth: serves.has("stealth") };
}

export function checkTitle(attribute: Attribute, skill?: SkillModel | null): Phrase {
  return skill
    ? { key: "Check.named", data: { name: skill.parent.name.slice(0, LIMITS.text) } }
    : { key: "Check.title", terms: { attribute: attributeTerm(attribute) } };
}

export function rolledCheck(attempt: engine.Attempt, rolled: Rolled): RolledCheck {
  const modifiers = attempt.modifiers.filter(({ enabled }) => enabled);
  return { ...rolled, attribute: attempt.attribute, base: scoreBonus(engine.checkOf(attempt)), modifiers };
}
