import { automaticOutcome, checkDie, checkTotal, scoreBonus, winsOpposed, type Check } from "./checks.ts";
import type { ConditionKey } from "./conditions.ts";
import { DAMAGE_TYPE_RULES, type DamageType } from "./damage-types.ts";
import type { Switches } from "./rulesets.ts";

/** `brace` is strength against a manoeuvre. `resist` as a first choice skips the dodge. */
export const DEFENCES = ["dodge", "block", "resist", "brace", "none"] as const;
export type Defence = (typeof DEFENCES)[number];

/** What an NPC does when attacked: a set defence, whichever leaves the least damage, or ask the GM. */
export const DEFAULT_DEFENCES = ["best", "dodge", "block", "ask"] as const;

export const MANOEUVRES = { push: null, grapple: "grappled", trip: "prone" } as const satisfies Record<
  string,
  ConditionKey | null
>;
export type Manoeuvre = keyof typeof MANOEUVRES;

export const CRITICAL_CHOICES = ["double", "gear", "arm", "leg"] as const;
export type CriticalChoice = (typeof CRITICAL_CHOICES)[number];

export const REACTION_STEPS = ["dodge", "resist"] as const;
export type ReactionStep = (typeof REACTION_STEPS)[number];
export const REACTION_BENEFITS = ["bonus", "success", "protection", "negate"] as const;
export type ReactionBenefit = (typeof REACTION_BENEFITS)[number];

export function legalDefences({
  switches,
  helpless,
  manoeuvre,
}: {
  switches: Pick<Switches, "block" | "resist">;
  helpless: boolean;
  manoeuvre: boolean;
}): Defence[] {
  if (helpless) return ["none"];
  const offered = {
    dodge: true,
    block: !manoeuvre && switches.block,
    resist: !manoeuvre && switches.resist,
    brace: manoeuvre,
    none: true,
  };
  return DEFENCES.filter((defence) => offered[defence]);
}

/** Whether the bonus of the larger is ticked, only offered, or absent for a blow's damage. */
export function impactOf({
  type,
  melee,
  spell,
  unarmed,
}: {
  type: DamageType;
  melee: boolean;
  spell: boolean;
  unarmed: boolean;
}): "ticked" | "offered" | null {
  if (spell || !melee) return null;
  return unarmed || DAMAGE_TYPE_RULES[type].impact ? "ticked" : "offered";
}

/** What stands between an attack and a hit. */
export type Guard =
  | { kind: "contest"; check: Check }
  | { kind: "block"; aimed: boolean; dodge: Check }
  | { kind: "open" }
  | { kind: "evaded" };

export interface Landing {
  hit: boolean;
  critical: boolean;
  fumble: boolean;
}

const PLAIN_HIT: Landing = { hit: true, critical: false, fumble: false };

/** The total that an aimed blow must beat against a block. */
export function blockThreshold(attack: Check, dodge: Check): number {
  return checkDie(attack).faces / 2 + scoreBonus(dodge);
}

export function needsAttackRoll(guard: Guard): boolean {
  return guard.kind !== "block" || guard.aimed;
}

function beatsContest(total: number, check: Check, natural: number): boolean {
  const automatic = automaticOutcome(check, natural);
  return automatic ? automatic === "fumble" : winsOpposed(total, checkTotal(check, natural));
}

/** Whether an attack hits, given its die and, in a contest, the defender's. */
export function landing(attack: Check, natural: number, guard: Guard, guardNatural: number): Landing {
  if (guard.kind === "evaded") return { ...PLAIN_HIT, hit: false };
  if (!needsAttackRoll(guard)) return PLAIN_HIT;
  const automatic = automaticOutcome(attack, natural);
  const fumble = automatic === "fumble";
  if (guard.kind === "open" || automatic === "critical")
    return { hit: true, critical: automatic === "critical", fumble };

  const total = checkTotal(attack, natural);
  const hit =
    guard.kind === "block"
      ? total > blockThreshold(attack, guard.dodge)
      : beatsContest(total, guard.check, guardNatural);
  return { hit, critical: hit && natural === checkDie(attack).faces, fumble: hit && fumble };
}
