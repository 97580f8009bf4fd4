import type { Condition, ConditionKey } from "./conditions.ts";
import type { DamageType, Location } from "./damage.ts";
import type { Dice } from "./dice.ts";
import type { TimeUnit } from "./durations.ts";
import type { Attribute } from "./attributes.ts";
import type { Difficulty } from "./checks.ts";
import type { Vitals, Wound } from "./vitals.ts";

export const AGENTS = { sleep: "asleep", corrosion: "corroding", paralysis: "paralysed" } as const satisfies Record<
  string,
  ConditionKey
>;
export type Agent = keyof typeof AGENTS;

/** Whether a blow sets on fire or makes bleed: when the rules say so, always, or not at all. */
export const LINGERING = ["auto", "always", "never"] as const;
export type Lingering = (typeof LINGERING)[number];

export interface Save {
  attribute: Attribute;
  difficulty: Difficulty;
  penalty: number;
}

export type Aftermath =
  | { kind: "wound"; wound: Omit<Wound, "id"> }
  | { kind: "beheaded" }
  | { kind: "condition"; key: ConditionKey; condition: Condition; save?: Save; duration?: Dice; unit?: TimeUnit };

export interface Hit {
  type: DamageType;
  /** Damage after every reduction. */
  taken: number;
  location: Location | null;
  critical: boolean;
  lingering: Lingering;
  chemical: {
    agent: Agent;
    attribute: Attribute;
    difficulty: Difficulty;
    duration: Dice | null;
    unit?: TimeUnit;
  } | null;
  /** The target once the damage is dealt. */
  target: Vitals;
}
