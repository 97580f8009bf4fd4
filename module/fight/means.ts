import type { Agent } from "../rules/aftermath.ts";
import type { Area } from "../rules/areas.ts";
import { clamp } from "../rules/arithmetic.ts";
import type { Manoeuvre } from "../rules/attack.ts";
import type { Attribute, PoolKey } from "../rules/attributes.ts";
import type { Difficulty } from "../rules/checks.ts";
import type { Affliction, Condition, ConditionKey, StandardKey } from "../rules/conditions.ts";
import { ladderDice, type Ladder } from "../rules/damage-dice.ts";
import { DAMAGE_TYPE_RULES } from "../rules/damage-types.ts";
import type { DamageType } from "../rules/damage.ts";
import { plus, type Dice } from "../rules/dice.ts";
import { LIMITS } from "../rules/limits.ts";
import type { PowerCost } from "../rules/motivation.ts";
import { attackRange, type AttackRange, type RangedThing } from "../rules/reach.ts";
import type { ReactionDeed, ReactionTime } from "../rules/reactions.ts";
import type { Resisting } from "../rules/resisting.ts";
import type { Ruleset } from "../rules/rulesets.ts";
import type { ActionKind } from "../rules/turn.ts";
import type { UseLimit } from "../rules/uses.ts";
import type { Effect } from "./effects.ts";
import type { Phrase } from "./notes.ts";
import { scoreOf, type Stats } from "./stats.ts";

/** Dice of an item's own, or else those of an attribute; a blank one is the usual for the kind of item. */
export interface Potency {
  dice: Dice | null;
  attribute: Attribute | "";
  bonus: number;
}

/** A chemical agent, and the check that resists it. A blank duration is the usual one. */
export interface Chemistry {
  agent: Agent | ConditionKey | "";
  /** What the agent is, where that is a condition of one's own. */
  dose?: Condition | null;
  save: { attribute: Attribute; difficulty: Difficulty; duration: string };
}

export interface Harm extends Potency, Chemistry {
  type: DamageType;
  radius: number;
  ignites: boolean;
  bleeds: boolean;
  halfOnMiss: boolean;
}

/** What a power or consumable leaves on its targets. */
export interface Delivery {
  inflicts: StandardKey | "";
  /** Those of one's own, which a check may resist. */
  conditions?: Affliction[];
  cures: ConditionKey[];
  rounds: number | null;
  effects: Effect[];
}

export interface Reaction {
  step: ReactionTime;
  benefit: ReactionDeed;
  amount: number;
}

/** Something that a fighter can do: a weapon, a power, a consumable, a bare-handed blow or a manoeuvre. */
export interface Means {
  /** The item's id, or else the same as its kind. */
  id: string;
  kind: "weapon" | "gear" | "power" | "spell" | "unarmed" | Manoeuvre;
  name: string;
  title: Phrase;
  img: string;
  /** Its targets defend against it. */
  hostile: boolean;
  /** Without a size it grows with whoever uses it. */
  range: RangedThing;
  area: Area | null;
  attack: { attribute: Attribute | ""; bonus: number };
  damage: Harm | null;
  healing: (Potency & { pool: PoolKey }) | null;
  delivery: Delivery | null;
  action: ActionKind;
  cost: PowerCost;
  /** The id of the stack that each use takes one from; blank where that is not carried, and null if it needs none. */
  spends: string | null;
  reaction: Reaction | null;
  /** Left out, it may be used any number of times. */
  uses?: UseLimit;
  /** Left out, it is dodged and resisted as usual. */
  resisting?: Resisting;
}

export const NO_CHEMISTRY: Chemistry = {
  agent: "",
  save: { attribute: "constitution", difficulty: "normal", duration: "" },
};

export function isItem({ id, kind }: Means): boolean {
  return id !== kind;
}

export function explodes({ damage }: Means): boolean {
  return damage !== null && DAMAGE_TYPE_RULES[damage.type].blast === true;
}

/** What a means covers when it is aimed at a point: its own area, or else its explosion. */
export function areaOf(means: Means): Area | null {
  const radius = explodes(means) ? means.damage?.radius : 0;
  return means.area ?? (radius ? { shape: "burst", metres: radius } : null);
}

function ladderOf({ kind }: Means): Ladder {
  if (kind === "unarmed") return kind;
  return kind === "power" || kind === "spell" ? "power" : "weapon";
}

export function diceAttribute({ roles }: Ruleset, means: Means, { attribute }: Potency): Attribute {
  return attribute || ({ unarmed: "strength", weapon: "dexterity", power: roles.power } as const)[ladderOf(means)];
}

/** The dice of a means' damage or healing, its own bonus included. What nobody holds is rolled at a score of 0. */
export function potencyDice(ruleset: Ruleset, user: Stats | null, means: Means, potency: Potency): Dice {
  const score = user ? scoreOf(ruleset, user, diceAttribute(ruleset, means, potency)) : 0;
  const { terms, bonus } = plus(potency.dice ?? ladderDice(ladderOf(means), score), potency.bonus);
  // A card keeps the formula, and reads it back within the limits.
  return { terms, bonus: clamp(bonus, -LIMITS.number, LIMITS.number) };
}

export function rangeOf({ body }: Pick<Stats, "body">, { range }: Means): AttackRange {
  return attackRange(body, range.size ? range : { ...range, size: body.size });
}
