import type { Note, Phrase } from "../data/cards/card.ts";
import type { CheckData, RolledCheck } from "../data/cards/check.ts";
import { postCard } from "../data/cards/post.ts";
import { creature } from "../data/creature.ts";
import type { SkillModel } from "../data/items/models.ts";
import { vitalsOf } from "../data/vitals.ts";
import { CheckRoll } from "../dice/check-roll.ts";
import { naturalOf, summarise, type Rolled } from "../dice/rolled.ts";
import { attributeTerm } from "../foundry/names.ts";
import { ruleset, switches } from "../foundry/settings.ts";
import type { Visibility } from "../foundry/visibility.ts";
import type { Draft } from "../commit/draft.ts";
import type { Attribute } from "../rules/attributes.ts";
import {
  automaticOutcome,
  checkFormula,
  checkOutcome,
  isSuccess,
  scoreBonus,
  type Check,
  type Outcome,
} from "../rules/checks.ts";
import { LIMITS } from "../rules/limits.ts";
import { modifier, modifierTotal, type Modifier } from "../rules/modifiers.ts";
import { shownAttribute } from "../rules/rulesets.ts";
import { sizeBonus } from "../rules/size.ts";
import { stateModifiers } from "../rules/vitals.ts";

/** Who checks what, and with which modifiers. */
export interface Attempt {
  actor: Actor.Implementation;
  attribute: Attribute;
  modifiers: Modifier[];
  everyday?: boolean;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** Listeners may add to the attempt's modifiers. */
      "escala.prepareCheck": (attempt: Attempt) => void;
    }
  }
}

/** A check of an attribute, with what the actor's state adds to every check after the modifiers given. */
export function attemptOf(actor: Actor.Implementation, attribute: Attribute, modifiers: Modifier[] = []): Attempt {
  const attempt = {
    actor,
    attribute: shownAttribute(ruleset(), attribute),
    modifiers: [
      ...modifiers,
      ...modifier("effects", creature(actor).bonuses.check, "checks"),
      ...stateModifiers(vitalsOf(actor)),
    ],
  };
  Hooks.callAll("escala.prepareCheck", attempt);
  return attempt;
}

export function checkOf({ actor, attribute, modifiers, everyday }: Attempt): Check {
  return { mode: ruleset().mode, score: creature(actor).score(attribute), everyday, bonus: modifierTotal(modifiers) };
}

/** A modifier under an item's own name. */
export function itemModifier(id: string, { name }: Item.Implementation, value: number): Modifier[] {
  return modifier(id, value, id === "skill" ? "checks" : "items").map((entry) => ({
    ...entry,
    label: name.slice(0, LIMITS.text),
  }));
}

export function skillModifier(skill: SkillModel): Modifier[] {
  return itemModifier("skill", skill.parent, skill.bonus);
}

/** An actor's bonus for being larger or smaller than another, where the ruleset has one. */
export function sizeModifier(
  side: "larger" | "smaller",
  actor: Actor.Implementation,
  other: Actor.Implementation | null,
  enabled = true,
): Modifier[] {
  const { sizeModifiers, sevenSizeSteps } = switches();
  if (!other || !sizeModifiers) return [];
  const bonus = sizeBonus(side, creature(actor).body, creature(other).body.size, { sevenSteps: sevenSizeSteps });
  return modifier(side, bonus, "size", enabled);
}

/** A plain or skill check. Against someone, strength favours the larger and stealth the smaller. */
export function attemptAgainst(
  actor: Actor.Implementation,
  what: Attribute | SkillModel,
  other: Actor.Implementation | null,
): Attempt {
  const skill = typeof what === "string" ? null : what;
  const attribute = shownAttribute(ruleset(), typeof what === "string" ? what : what.attribute);
  const stealth = skill?.serves.has("stealth") ?? false;
  // A plain check of the stealth attribute may be anything, so there the bonus is only offered.
  const mayHide = stealth || (!skill && attribute === ruleset().roles.stealth);
  return attemptOf(actor, attribute, [
    ...(skill ? skillModifier(skill) : []),
    ...(attribute === "strength" ? sizeModifier("larger", actor, other) : []),
    ...(mayHide ? sizeModifier("smaller", actor, other, stealth) : []),
  ]);
}

export function checkTitle(attribute: Attribute, skill?: SkillModel | null): Phrase {
  return skill
    ? { key: "Check.named", data: { name: skill.parent.name.slice(0, LIMITS.text) } }
    : { key: "Check.title", terms: { attribute: attributeTerm(attribute) } };
}

export function rolledCheck(attempt: Attempt, rolled: Rolled): RolledCheck {
  const modifiers = attempt.modifiers.filter(({ enabled }) => enabled);
  return { ...rolled, attribute: attempt.attribute, base: scoreBonus(checkOf(attempt)), modifiers };
}

export interface CheckOrder {
  attempt: Attempt;
  title: Phrase;
  img?: string;
  /** Null leaves the verdict to the table. */
  difficulty: number | null;
  visibility: Visibility;
  /** Lines for the card, such as what the outcome leads to. */
  notes?: (outcome: Outcome | "") => Omit<Note, "about">[];
}

/** Rolls a check that changes nothing, on this client, and posts its card. */
export async function rollCheck({
  attempt,
  title,
  img = "",
  difficulty,
  visibility,
  notes,
}: CheckOrder): Promise<ChatMessage.Implementation | undefined> {
  const check = checkOf(attempt);
  const roll = CheckRoll.of(check);
  await roll.evaluate({ allowInteractive: visibility !== "blind" });
  const outcome =
    difficulty === null ? (automaticOutcome(check, roll.natural) ?? "") : checkOutcome(check, roll.natural, difficulty);
  const data: CheckData = { title, img, check: rolledCheck(attempt, summarise(roll)), difficulty, outcome };
  const lines = (notes?.(outcome) ?? []).map((note) => ({ ...note, about: 0 }));
  return postCard({ type: "check", cast: [attempt.actor], data: { ...data, notes: lines }, visibility, rolls: [roll] });
}

/** Rolls a check inside a procedure and notes it on the card, under `key` if it has a name of its own. */
export async function draftCheck(
  draft: Draft,
  attempt: Attempt,
  difficulty: number,
  note: Partial<Note> = {},
): Promise<Outcome> {
  const check = checkOf(attempt);
  const roll = await draft.roll(checkFormula(check));
  const outcome = checkOutcome(check, naturalOf(roll), difficulty);
  draft.note(attempt.actor, {
    key: "Check.against",
    rule: "checks",
    ...note,
    data: { ...note.data, difficulty },
    terms: { ...note.terms, attribute: attributeTerm(attempt.attribute), outcome: `Outcome.${outcome}` },
    value: roll.total,
    roll,
    modifiers: attempt.modifiers,
    tone: isSuccess(outcome) ? "good" : "bad",
  });
  return outcome;
}
