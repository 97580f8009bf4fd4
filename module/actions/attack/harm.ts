import type { Draft } from "../../commit/draft.ts";
import type { Damage } from "../../data/cards/attack.ts";
import { switches } from "../../foundry/settings.ts";
import { aftermathOf, type Aftermath } from "../../rules/aftermath.ts";
import { difficultyOf, isSuccess } from "../../rules/checks.ts";
import { blowFactors, finalDamage, type Blow } from "../../rules/damage.ts";
import { diceOf } from "../../rules/dice.ts";
import { die, takeDamage, takeNonLethal } from "../../rules/harm.ts";
import { modifier } from "../../rules/modifiers.ts";
import { PASSIVE_THRESHOLD, passiveDice } from "../../rules/passive-resistance.ts";
import { afflict, type Wound } from "../../rules/vitals.ts";
import { attemptOf, checkOf, draftCheck } from "../checks.ts";
import { passiveModifier } from "./duel.ts";

const FACTOR_RULES = { location: "aim", state: "damageTypes", share: "damageTypes", resisted: "attack" } as const;

export function noteDoubling(draft: Draft, target: Actor.Implementation, { critical, fumble }: Blow): void {
  if (critical) draft.note(target, { key: "Step.critical", value: "×2", rule: "attack" });
  if (fumble) draft.note(target, { key: "Step.fumble", value: "×½", rule: "attack" });
}

export function noteProtection(draft: Draft, target: Actor.Implementation, protection: number): void {
  if (protection > 0)
    draft.note(target, { key: "Step.protection", value: -protection, rule: "damage", secret: draft.place(target) });
}

const GLYPHS: Record<string, string> = { "1/2": "½", "1/3": "⅓", "3/2": "1½", "4/2": "2", "8/6": "1⅓", "5/6": "⅚" };

/** Applies and notes a blow's multipliers. */
export function multiplied(draft: Draft, target: Actor.Implementation, blow: Blow & { rolled: number }): number {
  for (const { step, times, over } of blowFactors(blow)) {
    const name = step === "state" ? (times > over ? "fuel" : "wet") : step;
    const terms = step === "location" ? { location: `Location.${blow.location}` } : undefined;
    draft.note(target, {
      key: `Step.${name}`,
      terms,
      value: `×${GLYPHS[`${times}/${over}`] ?? `${times}/${over}`}`,
      rule: FACTOR_RULES[step],
    });
  }
  return finalDamage(blow);
}

/** What is left of a blow after passive resistance, which rolls itself against a huge one. */
export async function passivelyResisted(draft: Draft, target: Actor.Implementation, damage: number): Promise<number> {
  const formula = damage >= PASSIVE_THRESHOLD ? passiveDice(passiveModifier(target)) : null;
  if (!formula) return damage;
  const roll = await draft.roll(formula);
  draft.note(target, { key: "Step.passive", data: { damage }, value: -roll.total, roll, rule: "passive" });
  return Math.max(0, damage - roll.total);
}

export function addWound(draft: Draft, target: Actor.Implementation, wound: Omit<Wound, "id">): void {
  draft.update(target, (vitals) => ({
    ...vitals,
    wounds: [...vitals.wounds, { ...wound, id: foundry.utils.randomID() }],
  }));
}

async function suffer(draft: Draft, target: Actor.Implementation, aftermath: Aftermath): Promise<void> {
  if (aftermath.kind === "wound") return addWound(draft, target, aftermath.wound);
  if (aftermath.kind === "beheaded") {
    draft.note(target, { key: "Step.beheaded", rule: "damageTypes" });
    return draft.update(target, die);
  }
  const { key, condition, save, duration } = aftermath;
  if (draft.vitals(target).conditions.dead) return;
  if (save) {
    const attempt = attemptOf(target, save.attribute, modifier("crushed", save.penalty, "damageTypes"));
    const note = { key: "Step.save", terms: { condition: `Condition.${key}.name` }, rule: "damageTypes" as const };
    if (isSuccess(await draftCheck(draft, attempt, difficultyOf(checkOf(attempt).mode, save.difficulty), note))) return;
  }
  const roll = duration && (await draft.roll(duration));
  if (roll) draft.note(target, { key: "Step.duration", value: roll.total, roll });
  draft.update(target, (vitals) =>
    afflict(vitals, key, roll ? { ...condition, rounds: Math.max(1, roll.total) } : condition),
  );
}

/** Deals what is left of a blow, and then whatever its type brings. */
export async function deal(
  draft: Draft,
  target: Actor.Implementation,
  damage: Damage,
  taken: number,
  critical: boolean,
): Promise<void> {
  const { type, location, nonLethal, lingering, agent, save } = damage;
  draft.update(target, (vitals) => (nonLethal ? takeNonLethal(vitals, taken) : takeDamage(vitals, taken, switches())));
  if (!switches().damageEffects) return;
  const chemical = agent ? { agent, ...save, duration: diceOf(save.duration) } : null;
  const hit = { type, taken, location: location || null, critical, lingering, chemical, target: draft.vitals(target) };
  for (const aftermath of aftermathOf(hit)) await suffer(draft, target, aftermath);
}
