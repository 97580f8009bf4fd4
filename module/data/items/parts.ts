import { FORMAT_VERSION } from "../../foundry/system.ts";
import { AGENTS } from "../../rules/aftermath.ts";
import { AREA_SHAPES } from "../../rules/areas.ts";
import { keysOf } from "../../rules/arithmetic.ts";
import { ATTRIBUTES, POOLS } from "../../rules/attributes.ts";
import { RANGES, type RangeKey } from "../../rules/bands.ts";
import { DIFFICULTIES } from "../../rules/checks.ts";
import { DAMAGE_TYPES, type DamageType } from "../../rules/damage.ts";
import { RESISTS } from "../../rules/resisting.ts";
import { conditionKey } from "../condition-keys.ts";
import {
  choice,
  decimal,
  duration,
  flag,
  group,
  integer,
  measured,
  optional,
  optionalChoice,
  richText,
  signed,
  text,
} from "../fields.ts";

/** What using a power or a consumable does. */
export const USES = ["none", "damage", "healing", "protection", "effect"] as const;
export type Use = (typeof USES)[number];

export function commonFields() {
  return {
    format: integer(FORMAT_VERSION),
    /** Stays the same when the item is renamed or translated, so that other items can name it. */
    identifier: text(),
    description: richText(),
  };
}

export function physicalFields() {
  return {
    weight: measured("kilograms", decimal()),
    quantity: integer(1),
    price: decimal(),
    equipped: flag(true),
    broken: flag(),
  };
}

/** A chemical agent, and the check that resists it. A blank duration is the condition's own, or else 1d4 rounds. */
export function agentFields() {
  return {
    agent: conditionKey("", ...keysOf(AGENTS)),
    save: group({
      attribute: choice(ATTRIBUTES, "constitution"),
      difficulty: choice(keysOf(DIFFICULTIES), "normal"),
      duration: text(),
    }),
  };
}

export function resistingFields() {
  return { undodgeable: flag(), resist: choice(RESISTS, "usual"), attribute: optionalChoice(ATTRIBUTES) };
}

/** A blank attribute is the usual one for the kind of item; a blank formula takes that attribute's dice. */
export function attackFields(range: RangeKey, type: DamageType) {
  return {
    range: group({ key: choice(keysOf(RANGES), range), metres: measured("metres", optional()) }),
    area: group({ shape: choice(["none", ...AREA_SHAPES], "none"), metres: measured("metres", decimal()) }),
    attack: group({ attribute: optionalChoice(ATTRIBUTES), bonus: signed() }),
    resisting: group(resistingFields()),
    damage: group({
      type: choice(DAMAGE_TYPES, type),
      attribute: optionalChoice(ATTRIBUTES),
      formula: text(),
      bonus: signed(),
      radius: measured("metres", decimal()),
      ignites: flag(),
      bleeds: flag(),
      halfOnMiss: flag(),
      ...agentFields(),
    }),
  };
}

/** Whatever the use, the targets also get the item's effects that are not transferred to its bearer. */
export function useFields(use: Use, range: RangeKey) {
  return {
    use: choice(USES, use),
    ...attackFields(range, "burning"),
    healing: group({
      pool: choice(POOLS, "life"),
      attribute: optionalChoice(ATTRIBUTES),
      formula: text(),
      bonus: signed(),
    }),
    /** The protection that it gives its targets. */
    ward: integer(),
    /** An effect that its targets can defend against. */
    hostile: flag(),
    inflicts: conditionKey(""),
    cures: new foundry.data.fields.SetField(conditionKey()),
    /** How long its effects last; null is until removed. */
    rounds: duration(),
  };
}
