import type { Attribute } from "../rules/attributes.ts";
import { checkOutcome, isSuccess, winsOpposed, type Check, type CheckMode, type Outcome } from "../rules/checks.ts";
import { LIMITS } from "../rules/limits.ts";
import {
  modifier,
  modifierTotal,
  standingTwice,
  twiceModifier,
  twiceOf,
  withTicks,
  type Modifier,
  type Twice,
} from "../rules/modifiers.ts";
import { shownAttribute, type Ruleset } from "../rules/rulesets.ts";
import { sizeBonus } from "../rules/size.ts";
import { stateModifiers } from "../rules/vitals.ts";
import { bonusModifier } from "./bonuses.ts";
import { checkThrow, naturalOf, type Rolled, type Step } from "./dice.ts";
import type { Fighter } from "./fighter.ts";
import { attributeKey, type Phrase, type StepNote } from "./notes.ts";
import type { Play, PreparedCheck } from "./play.ts";
import { scoreOf } from "./stats.ts";

/** Who checks what, and with which modifiers. */
export interface Attempt extends PreparedCheck {
  who: string;
  mode: CheckMode;
  score: number;
}

/** What a user did to a list of modifiers. A request carries this, and the list itself is worked out again. */
export interface Adjustments {
  ticks: Record<string, boolean>;
  situational: number;
  twice?: Twice | null;
}

export interface Skill {
  name: string;
  attribute: Attribute;
  bonus: number;
  stealth: boolean;
}

export function adjusted<Rolling extends { modifiers: Modifier[] }>(
  rolling: Rolling,
  adjustments?: Adjustments,
): Rolling {
  if (!adjustments) return rolling;
  return { ...rolling, modifiers: [...withTicks(rolling.modifiers, adjustments.ticks), ...givenByHand(adjustments)] };
}

export function givenByHand({ situational, twice }: Omit<Adjustments, "ticks">): Modifier[] {
  return [...modifier("situational", situational, "checks"), ...twiceModifier(twice)];
}

/** A check of an attribute, with what the fighter's state adds to every check after the modifiers given. */
export function attemptOf(play: Play, fighter: Fighter, named: Attribute, given: Modifier[] = []): Attempt {
  const { id, stats, vitals, hooked } = fighter;
  const { ruleset, stage } = play;
  const attribute = shownAttribute(ruleset, named);
  const modifiers = [...given, ...bonusModifier(fighter, "check"), ...stateModifiers(vitals)];
  if (stats.bonuses.twice) modifiers.push(...standingTwice(stats.bonuses.twice));
  if (!stage.prepareCheck) modifiers.push(...(hooked[attribute] ?? []));
  const prepared = stage.prepareCheck?.(id, { attribute, modifiers });
  if (!prepared)
    return { who: id, mode: ruleset.mode, score: scoreOf(ruleset, stats, attribute), attribute, modifiers };
  return { who: id, mode: ruleset.mode, score: scoreOf(ruleset, stats, prepared.attribute), ...prepared };
}

export function checkOf({ mode, score, everyday, modifiers }: Omit<Attempt, "who" | "attribute">): Check {
  return { mode, score, everyday, bonus: modifierTotal(modifiers), twice: twiceOf(modifiers) };
}

/** A modifier under an item's own name. */
export function itemModifier(id: string, { name }: { name: string }, value: number): Modifier[] {
  if (value === 0) return [];
  return [{ id, value, rule: id === "skill" ? "checks" : "items", enabled: true, label: name.slice(0, LIMITS.text) }];
}

/** A fighter's bonus for being larger or smaller than another, where the ruleset has one. */
export function sizeModifier(
  { switches }: Ruleset,
  side: "larger" | "smaller",
  { stats }: Fighter,
  other: Fighter | null,
  enabled = true,
): Modifier[] {
  if (!other || !switches.sizeModifiers) return [];
  const bonus = sizeBonus(side, stats.body, other.stats.body.size, { sevenSteps: switches.sevenSizeSteps });
  return modifier(side, bonus, "size", enabled);
}

/** A plain or skill check. Against someone, strength favours the larger and stealth the smaller. */
export function attemptAgainst(play: Play, fighter: Fighter, what: Attribute | Skill, other: Fighter | null): Attempt {
  const { ruleset } = play;
  const skill = typeof what === "string" ? null : what;
  const attribute = shownAttribute(ruleset, typeof what === "string" ? what : what.attribute);
  const stealth = skill?.stealth ?? false;
  // A plain check of the stealth attribute may be anything, so there the bonus is only offered.
  const mayHide = stealth || (!skill && attribute === ruleset.roles.stealth);
  return attemptOf(play, fighter, attribute, [
    ...(skill ? itemModifier("skill", skill, skill.bonus) : []),
    ...(attribute === "strength" ? sizeModifier(ruleset, "larger", fighter, other) : []),
    ...(mayHide ? sizeModifier(ruleset, "smaller", fighter, other, stealth) : []),
  ]);
}

export function dodgeAttempt(play: Play, fighter: Fighter, foe: Fighter | null, more: Modifier[] = []): Attempt {
  return attemptOf(play, fighter, play.ruleset.roles.dodge, [
    ...sizeModifier(play.ruleset, "smaller", fighter, foe),
    ...bonusModifier(fighter, "dodge"),
    ...more,
  ]);
}

export function initiativeAttempt(play: Play, fighter: Fighter): Attempt {
  return attemptOf(play, fighter, play.ruleset.roles.initiative, bonusModifier(fighter, "initiative"));
}

/** What a card says of a check against a difficulty, over what the given note says. */
export function checkNote<Given extends Phrase>(
  given: Given,
  { total, formula, faces, throws }: Rolled,
  modifiers: Modifier[],
  outcome: Outcome,
) {
  const terms = { ...given.terms, outcome: `Outcome.${outcome}` };
  const tone = isSuccess(outcome) ? ("good" as const) : ("bad" as const);
  return { ...given, terms, value: total, roll: { formula, faces, throws }, modifiers, tone };
}

/** Rolls a check and notes it, under the note's `key` if it has a name of its own. */
export function* rollAgainst(
  play: Play,
  attempt: Attempt,
  difficulty: number,
  note: Partial<StepNote> = {},
): Step<Outcome> {
  const check = checkOf(attempt);
  const roll = yield checkThrow("check", attempt.who, check);
  const outcome = checkOutcome(check, naturalOf(roll), difficulty);
  if (!play.note) return outcome;
  const terms = { ...note.terms, attribute: attributeKey(play.ruleset, attempt.attribute) };
  const named: StepNote = { key: "Check.against", rule: "checks", ...note, data: { ...note.data, difficulty }, terms };
  play.note(attempt.who, checkNote(named, roll, attempt.modifiers, outcome));
  return outcome;
}

/** Rolls both sides of an opposed check. True if the acting side wins. */
export function* contest(play: Play, acting: Attempt, resisting: Attempt): Step<boolean> {
  function* totalOf(attempt: Attempt): Step<number> {
    const { who, attribute, modifiers } = attempt;
    const roll = yield checkThrow("contest", who, checkOf(attempt));
    const terms = { attribute: attributeKey(play.ruleset, attribute) };
    play.note?.(who, { key: "Check.title", terms, value: roll.total, roll, modifiers, rule: "checks" });
    return roll.total;
  }
  return winsOpposed(yield* totalOf(acting), yield* totalOf(resisting));
}
