import type { Rolled } from "../../dice/rolled.ts";
import { LINGERING, type Agent, type Lingering } from "../../rules/aftermath.ts";
import { keysOf } from "../../rules/arithmetic.ts";
import {
  CRITICAL_CHOICES,
  DEFENCES,
  MANOEUVRES,
  type CriticalChoice,
  type Defence,
  type Landing,
  type Manoeuvre,
} from "../../rules/attack.ts";
import { ATTRIBUTES, MAX_SCORE, MIN_SCORE, type Attribute } from "../../rules/attributes.ts";
import { CHECK_MODES, type CheckMode, type Difficulty } from "../../rules/checks.ts";
import { CONDITION_KEYS, type ConditionKey } from "../../rules/conditions.ts";
import { DAMAGE_TYPES, LOCATIONS, SHARES, type DamageType, type Location, type Share } from "../../rules/damage.ts";
import type { Modifier } from "../../rules/modifiers.ts";
import type { PowerCost } from "../../rules/motivation.ts";
import { ACTION_KINDS, type ActionKind, type Moment } from "../../rules/turn.ts";
import type { Enchantment } from "../conditions.ts";
import { choice, flag, group, integer, list, optional, optionalChoice, optionalGroup, plain, text } from "../fields.ts";
import { agentFields } from "../items/parts.ts";
import { CardModel, modifiersField, rolledFields, type Phrase, type Vouched } from "./card.ts";

/** What using something costs. `item` names an extra action; `spends` is the gear that loses one. */
export interface Price {
  action: ActionKind;
  item: string;
  cost: PowerCost;
  /** Paid with Motivado. */
  free: boolean;
  spends: string;
  /** The round whose action it takes, where paying may come later than that. */
  at?: Moment;
}

/** What a power or consumable leaves on its targets. */
export interface Delivery {
  inflicts: ConditionKey | "";
  cures: ConditionKey[];
  rounds: number | null;
  effects: (Enchantment & { id: string })[];
}

export interface Damage {
  formula: string;
  modifiers: Modifier[];
  type: DamageType;
  location: Location | "";
  nonLethal: boolean;
  lingering: Lingering;
  agent: Agent | "";
  save: { attribute: Attribute; difficulty: Difficulty; duration: string };
}

/** One target, with the modifiers that are about it alone. */
export interface Aim {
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
  aims: Aim[];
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
}

/** How the attack is going for one target. */
export interface Fate {
  first: Answer | null;
  landing: Landing | null;
  second: Answer | null;
  critical: CriticalChoice | "";
  /** The id of the item that a critical breaks. */
  gear: string;
  /** What is left after every reduction; null if the blow came to nothing. */
  damage: number | null;
  dealt: boolean;
}

export const STAGES = ["defence", "decision", "done"] as const;

export interface Progress {
  stage: (typeof STAGES)[number];
  attack: Rolled | null;
  damage: Rolled | null;
  /** One for each aim. */
  fates: Fate[];
  /** The places of those that a card without targets was applied to. */
  applied: number[];
}

export function freshFate(): Fate {
  return { first: null, landing: null, second: null, critical: "", gear: "", damage: null, dealt: false };
}

export function freshProgress({ aims }: Declaration): Progress {
  return { stage: "defence", attack: null, damage: null, fates: aims.map(freshFate), applied: [] };
}

function declarationFields() {
  return {
    title: plain(),
    img: text(),
    check: optionalGroup({
      attribute: choice(ATTRIBUTES, "dexterity"),
      mode: choice(CHECK_MODES, "score"),
      score: integer(0, { min: MIN_SCORE, max: MAX_SCORE }),
      modifiers: modifiersField(),
    }),
    damage: optionalGroup({
      formula: text(),
      modifiers: modifiersField(),
      type: choice(DAMAGE_TYPES, "blunt"),
      location: optionalChoice(keysOf(LOCATIONS)),
      nonLethal: flag(),
      lingering: choice(LINGERING, "auto"),
      ...agentFields(),
    }),
    manoeuvre: optionalChoice(keysOf(MANOEUVRES)),
    price: optionalGroup({
      action: choice(ACTION_KINDS, "action"),
      item: text(),
      cost: group({ pool: choice(["mana", "energy"], "mana"), amount: integer() }),
      free: flag(),
      spends: text(),
      at: group({ combat: text(), round: integer() }),
    }),
    delivery: optionalGroup({
      inflicts: optionalChoice(CONDITION_KEYS),
      cures: list(choice(CONDITION_KEYS, "bleeding")),
      rounds: optional({ min: 1, whole: true }),
      effects: list(plain()),
    }),
    aims: list(
      group({
        place: integer(),
        modifiers: modifiersField(),
        damageModifiers: modifiersField(),
        nearMiss: optionalChoice(keysOf(SHARES)),
      }),
    ),
  };
}

function progressFields() {
  const answer = () =>
    optionalGroup({
      defence: choice(DEFENCES, "none"),
      reaction: text(),
      free: flag(),
      waived: flag(),
      off: list(text()),
    });
  return {
    stage: choice(STAGES, "defence"),
    attack: optionalGroup(rolledFields()),
    damage: optionalGroup(rolledFields()),
    fates: list(
      group({
        first: answer(),
        landing: optionalGroup({ hit: flag(), critical: flag(), fumble: flag() }),
        second: answer(),
        critical: optionalChoice(CRITICAL_CHOICES),
        gear: text(),
        damage: optional({ whole: true }),
        dealt: flag(),
      }),
    ),
    applied: list(integer()),
  };
}

/** One attack, from its declaration to its undo. The attacker is the first of the cast. */
export class AttackCard extends CardModel {
  declare declared: Declaration;
  declare progress: Progress;

  static override defineSchema(): foundry.data.fields.DataSchema {
    return { ...super.defineSchema(), declared: group(declarationFields()), progress: group(progressFields()) };
  }

  /** Targets' answers are written by a GM alone, so on a card that a player still authors there are none. */
  override get vouched(): Vouched & { progress: Progress } {
    const believed = this.parent.author?.isGM || this.declared.aims.length === 0;
    return believed
      ? { ...super.vouched, progress: this.progress }
      : { ...super.vouched, notes: [], progress: freshProgress(this.declared) };
  }

  override get awaited(): string[] {
    if (this.undone) return [];
    const { stage, fates } = this.progress;
    const unfinished = this.declared.aims.filter(
      (_, index) => stage !== "done" || (fates[index]?.landing && !fates[index].dealt),
    );
    const places = [...unfinished.map(({ place }) => place), ...(stage === "decision" ? [0] : [])];
    return [...places.flatMap((place) => this.cast[place]?.uuid ?? []), ...super.awaited];
  }
}
