/** An attack as plain data. Its card stores exactly this. */
import type { Lingering } from "../../rules/aftermath.ts";
import type { Area } from "../../rules/areas.ts";
import type { CriticalChoice, Defence, Landing, Manoeuvre } from "../../rules/attack.ts";
import type { Attribute } from "../../rules/attributes.ts";
import type { CheckMode } from "../../rules/checks.ts";
import type { DamageType, Location, Share } from "../../rules/damage.ts";
import type { Modifier } from "../../rules/modifiers.ts";
import type { ReactionDeed } from "../../rules/reactions.ts";
import type { Resisting } from "../../rules/resisting.ts";
import type { Reckoning } from "../blow.ts";
import type { Rolled } from "../dice.ts";
import type { KeptDice } from "../kept-dice.ts";
import type { Chemistry, Delivery } from "../means.ts";
import type { Phrase } from "../notes.ts";
import type { Price } from "../use.ts";

export interface Damage extends Chemistry {
  formula: string;
  modifiers: Modifier[];
  type: DamageType;
  location: Location | "";
  nonLethal: boolean;
  lingering: Lingering;
}

/** One target, with the modifiers that are about it alone. */
export interface DeclaredTarget {
  /** In the cast. */
  place: number;
  modifiers: Modifier[];
  damageModifiers: Modifier[];
  nearMiss: Share | "";
}

/** An attack as it was declared. It does not change when its item or attacker does. */
export interface Declaration {
  title: Phrase;
  img: string;
  /** Null for plain damage. */
  check: { attribute: Attribute; mode: CheckMode; score: number; modifiers: Modifier[] } | null;
  damage: Damage | null;
  manoeuvre: Manoeuvre | "";
  price: Price | null;
  delivery: Delivery | null;
  resisting?: Resisting | null;
  /** It is made as a reaction, and so meets and sets off none. */
  reaction?: boolean;
  aims: DeclaredTarget[];
  /** With `picked` it was laid on no map, and its user chose whom it holds. */
  area?: (Area & { picked: boolean }) | null;
}

/** A defender's choice at one step. `reaction` is a power's id; `off` lists the modifiers that they unticked. */
export interface Answer {
  defence: Defence;
  reaction: string;
  /** The reaction is paid with Motivado. */
  free: boolean;
  /** The GM let it be made at no cost. */
  waived: boolean;
  off: string[];
  /** What they gave it by hand: a bonus, or rolling twice. Once the attack is amended, all that it was rolled with. */
  extra?: Modifier[];
}

export const RULINGS = ["hit", "miss"] as const;
export type Ruling = (typeof RULINGS)[number];

/** What an ally's reaction does for a target. With `guard`, that ally has become the target. */
export interface Aid {
  /** The ally's id, and the power's name. */
  by: string;
  name: string;
  benefit: ReactionDeed;
  amount: number;
  price: Price;
}

/** How the attack is going for one target. */
export interface TargetResult {
  aid?: Aid | null;
  first: Answer | null;
  landing: Landing | null;
  second: Answer | null;
  critical: CriticalChoice | "";
  /** The id of the item that a critical breaks. */
  gear: string;
  /** What is left after every reduction; null if the blow came to nothing. */
  damage: number | null;
  /** How that damage came about, for as long as it waits to be dealt. */
  cause: Reckoning | null;
  /** The target resisted an attack that this cancels. */
  cancelled?: boolean;
  dealt: boolean;
  /** What the GM said in place of the dice. */
  ruled?: Ruling | "";
  ruledDamage?: number | null;
}

export const STAGES = ["defence", "decision", "done"] as const;

export interface Progress {
  stage: (typeof STAGES)[number];
  attack: Rolled | null;
  damage: Rolled | null;
  /** One for each of the declaration's `aims`. */
  fates: TargetResult[];
  /** The places of those that an attack without targets was applied to. */
  applied: number[];
  /** The dice of an attack that was amended, which count again wherever they are asked for. */
  kept?: KeptDice[];
}

export interface Attack {
  /** The ids of whoever takes part, the attacker first. */
  cast: readonly string[];
  declared: Declaration;
  /** Steps fill it in, so it must be the caller's own copy. */
  progress: Progress;
}

export function freshProgress({ aims }: Declaration): Progress {
  const fates = aims.map((): TargetResult => ({
    first: null,
    landing: null,
    second: null,
    critical: "",
    gear: "",
    damage: null,
    cause: null,
    dealt: false,
  }));
  return { stage: "defence", attack: null, damage: null, fates, applied: [] };
}
