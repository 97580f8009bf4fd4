/** An attack that is put right is played again from its start, with the dice and the choices that it had. */
import { isByHand, withTicks } from "../../rules/modifiers.ts";
import { amendedModifiers, type Amendment } from "../amendment.ts";
import type { Step } from "../dice.ts";
import { isFor, keptDice, type KeptDice } from "../kept-dice.ts";
import type { Remark } from "../notes.ts";
import type { Play } from "../play.ts";
import { strikeLoosely, type Scale } from "./damage.ts";
import { AttackOnTarget } from "./on-target.ts";
import { advance, deal, type Instructions } from "./resolve.ts";
import type { Answer, Attack, Declaration, Progress, TargetResult } from "./shape.ts";

/** A note, with the place in the cast of whoever it is about. */
export type Told = Remark & { about: number };

const THROW_NAMES: Record<string, string> = {
  "Defence.block": "block",
  "Step.resistWon": "resist",
  "Step.resistLost": "resist",
  "Step.passive": "passive",
  "Step.save": "check",
  "Step.duration": "duration",
  "Duration.rolled": "duration",
  "Fall.damage": "fall",
};

/** The name of the defender's throw that a note tells of. */
export function throwIn({ key, roll }: Remark): string | undefined {
  return roll && (THROW_NAMES[key] ?? (key.startsWith("Defence.") ? "defence" : undefined));
}

/** The dice on the card, and those that an earlier amendment left with no use. */
function diceOn({ cast, progress }: Attack, notes: readonly Told[]): KeptDice[] {
  const shared = (["attack", "damage"] as const).flatMap((name) => {
    const rolled = progress[name];
    return rolled ? keptDice(name, "", rolled) : [];
  });
  const own = notes.flatMap((note) => {
    const name = throwIn(note);
    return name && note.roll ? keptDice(name, cast[note.about] ?? "", note.roll) : [];
  });
  const earlier = progress.kept ?? [];
  const shown = [...shared, ...own].map((dice) => {
    // A second throw that was set aside is there if it is asked for again.
    const { throws = [] } = earlier.find((old) => isFor(old, dice) && old.dice === dice.dice) ?? {};
    return { ...dice, throws: [...dice.throws, ...throws.slice(dice.throws.length)] };
  });
  return [...shown, ...earlier.filter((old) => !shown.some((dice) => isFor(dice, old)))];
}

/** A target's answers with the modifiers that they were rolled with, since what gave one may be gone by now. */
function asRolled(result: TargetResult, notes: readonly Told[]): TargetResult {
  const holding = (answer: Answer | null, names: string[]) => {
    const { modifiers = [] } = notes.find((note) => names.includes(throwIn(note) ?? "")) ?? {};
    const others = answer?.extra?.filter((entry) => modifiers.every(({ id }) => id !== entry.id)) ?? [];
    return answer && { ...answer, extra: [...modifiers, ...others] };
  };
  return { ...result, first: holding(result.first, ["defence", "block"]), second: holding(result.second, ["resist"]) };
}

function amendedAnswer(answer: Answer, amendment: Amendment): Answer {
  const { ticks } = amendment;
  const unticked = Object.keys(ticks).filter((id) => !ticks[id] && !isByHand({ id }));
  const off = [...new Set([...answer.off.filter((id) => !ticks[id]), ...unticked])];
  return { ...answer, off, extra: amendedModifiers(answer.extra ?? [], amendment) };
}

function amendedResult(result: TargetResult, amendment: Amendment): TargetResult {
  const { side, ruled, ruledDamage } = amendment;
  const { first, second } = result;
  if (side === "result") return { ...result, ruled: ruled ?? "", ruledDamage };
  if (side === "defence" && first) return { ...result, first: amendedAnswer(first, amendment) };
  return side === "resist" && second ? { ...result, second: amendedAnswer(second, amendment) } : result;
}

function amendedDeclaration(declared: Declaration, amendment: Amendment): Declaration {
  const { check, damage } = declared;
  const { side, ticks, target } = amendment;
  const withOwn = (key: "modifiers" | "damageModifiers") =>
    declared.aims.map((aim, index) => (index === target ? { ...aim, [key]: withTicks(aim[key], ticks) } : aim));
  if (side === "attack" && check) {
    const modifiers = amendedModifiers(check.modifiers, amendment);
    return { ...declared, check: { ...check, modifiers }, aims: withOwn("modifiers") };
  }
  if (side !== "damage" || !damage) return declared;
  const modifiers = amendedModifiers(damage.modifiers, amendment);
  return { ...declared, damage: { ...damage, modifiers }, aims: withOwn("damageModifiers") };
}

/** The attack at its start again, with the amendment made. The targets at the places that are `gone` stay as they are. */
export function amendedAttack(attack: Attack, notes: readonly Told[], amendment: Amendment, gone: number[]): Attack {
  const { cast, declared, progress } = attack;
  const { side, target, reroll } = amendment;
  const blocks = side === "defence" && progress.fates[target]?.first?.defence === "block";
  const defender = cast[declared.aims[target]?.place ?? -1] ?? "";
  const rerolled = { name: blocks ? "block" : side, about: side === "attack" || side === "damage" ? "" : defender };
  const kept = diceOn(attack, notes).filter((dice) => !reroll || !isFor(dice, rerolled));
  const fates = progress.fates.map((was, index) => {
    const place = declared.aims[index]?.place ?? -1;
    if (gone.includes(place)) return was;
    const result = asRolled(
      was,
      notes.filter(({ about }) => about === place),
    );
    const amended = index === target ? amendedResult(result, amendment) : result;
    return { ...amended, landing: null, damage: null, cause: null, cancelled: false, dealt: false };
  });
  return {
    cast,
    declared: amendedDeclaration(declared, amendment),
    progress: { stage: "defence", attack: null, damage: null, fates, applied: [], kept },
  };
}

/** How far an attack had got before it was amended. */
export interface Before {
  progress: Progress;
  /** How those that its damage was given to by hand took it, by their place. */
  scales: [place: number, scale: Scale][];
}

/** Takes an amended attack as far as it had got, or to a choice that it did not have to make then. */
export function* playAgain(play: Play, attack: Attack, { progress, scales }: Before, instructions: Instructions): Step {
  yield* advance(play, attack, instructions);
  if (attack.progress.stage !== "done") return;
  for (const [index, on] of AttackOnTarget.all(play, attack).entries()) {
    const was = progress.fates[index];
    if (on && !on.result.dealt && was?.dealt && was.damage !== null) yield* deal(on);
  }
  for (const [place, scale] of scales)
    if (play.find(attack.cast[place] ?? "")) yield* strikeLoosely(play, attack, place, scale);
}
