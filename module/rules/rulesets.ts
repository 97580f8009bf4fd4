import { tableOf } from "./arithmetic.ts";
import type { Attribute } from "./attributes.ts";
import type { CheckMode } from "./checks.ts";

export const SWITCHES = [
  "sizeModifiers",
  "sevenSizeSteps",
  "damageEffects",
  "block",
  "resist",
  "effort",
  "victorsChoice",
  "mortality",
  "passiveResistance",
  "persistence",
  "sleep",
  "sleepCuts",
] as const;
export type Switch = (typeof SWITCHES)[number];
export type Switches = Record<Switch, boolean>;

/** Jobs that each ruleset gives to one of its attributes. */
export const ROLES = [
  "initiative",
  "stride",
  "dodge",
  "stealth",
  "climbing",
  "power",
  "life",
  "energy",
  "mana",
] as const;
export type Role = (typeof ROLES)[number];

export type TurnKind = "standard" | "battle";

export interface Ruleset {
  mode: CheckMode;
  turn: TurnKind;
  /** The attributes that it shows, in order. */
  attributes: readonly Attribute[];
  /** What a hidden attribute reads as. */
  standIns: Partial<Record<Attribute, Attribute>>;
  roles: Record<Role, Attribute>;
  /** Metres of stride before the attribute's bonus; null takes the size's. */
  baseStride: number | null;
  /** Terms that it calls by a name of its own, and the key of that name. */
  names: Partial<Record<Attribute | "dodge", string>>;
  switches: Switches;
}

function switchesOn(...on: Switch[]): Switches {
  return tableOf(SWITCHES, (key) => key === "sleepCuts" || on.includes(key));
}

const complete: Ruleset = {
  mode: "score",
  turn: "standard",
  attributes: ["strength", "dexterity", "agility", "speed", "constitution", "intelligence", "will"],
  standIns: { wisdom: "will", charisma: "will" },
  roles: {
    initiative: "speed",
    stride: "speed",
    dodge: "agility",
    stealth: "agility",
    climbing: "agility",
    power: "intelligence",
    life: "constitution",
    energy: "will",
    mana: "intelligence",
  },
  baseStride: null,
  names: {},
  switches: switchesOn(
    "sizeModifiers",
    "damageEffects",
    "block",
    "victorsChoice",
    "mortality",
    "passiveResistance",
    "persistence",
    "sleep",
  ),
};

export const RULESETS = {
  complete,
  numbers: {
    ...complete,
    mode: "tier",
    attributes: ["strength", "dexterity", "agility", "constitution", "will"],
    standIns: { speed: "agility", intelligence: "will", wisdom: "will", charisma: "will" },
    roles: { ...complete.roles, initiative: "agility", stride: "agility", power: "will", mana: "will" },
    names: { dexterity: "acuity", agility: "mobility", constitution: "endurance", will: "spirit" },
    switches: switchesOn("sizeModifiers", "block"),
  },
  combat: {
    ...complete,
    roles: { ...complete.roles, climbing: "strength" },
    switches: switchesOn("damageEffects", "block", "victorsChoice"),
  },
  battle: {
    mode: "modifier",
    turn: "battle",
    attributes: ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"],
    standIns: { agility: "dexterity", speed: "dexterity", will: "wisdom" },
    roles: {
      ...complete.roles,
      initiative: "dexterity",
      stride: "dexterity",
      dodge: "dexterity",
      stealth: "dexterity",
      climbing: "strength",
      energy: "strength",
    },
    baseStride: 6,
    names: { constitution: "endurance", dodge: "escape" },
    switches: switchesOn("resist", "effort", "mortality", "passiveResistance", "persistence", "sleep"),
  },
} satisfies Record<string, Ruleset>;
export type RulesetKey = keyof typeof RULESETS;

export const DEFAULT_RULESET: RulesetKey = "complete";

/** A ruleset with the switches that the GM flipped. */
export function configureRuleset(key: RulesetKey, flipped: Partial<Switches> = {}): Ruleset {
  const ruleset: Ruleset = RULESETS[key];
  return { ...ruleset, switches: tableOf(SWITCHES, (name) => flipped[name] ?? ruleset.switches[name]) };
}

/** The attribute that a rule or item really uses: the one it names, or its stand-in where that is hidden. */
export function shownAttribute(ruleset: Ruleset, attribute: Attribute): Attribute {
  return ruleset.standIns[attribute] ?? attribute;
}
