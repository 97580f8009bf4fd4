import { isOneOf, keysOf } from "./arithmetic.ts";
import type { Attribute } from "./attributes.ts";
import type { Difficulty } from "./checks.ts";
import type { Condition, ConditionKey } from "./conditions.ts";
import type { DamageType, Location } from "./damage.ts";
import type { Dice } from "./dice.ts";
import type { TimeUnit } from "./durations.ts";
import type { Vitals, Wound } from "./vitals.ts";

export const AGENTS = { sleep: "asleep", corrosion: "corroding", paralysis: "paralysed" } as const satisfies Record<
  string,
  ConditionKey
>;
export type Agent = keyof typeof AGENTS;

/** The texts name three agents. Any other is the key of the condition that it gives. */
export function conditionOfAgent(agent: Agent | ConditionKey): ConditionKey {
  return isOneOf(keysOf(AGENTS), agent) ? AGENTS[agent] : agent;
}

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
    agent: Agent | ConditionKey;
    dose?: Condition | null;
    attribute: Attribute;
    difficulty: Difficulty;
    duration: Dice | null;
    unit?: TimeUnit;
  } | null;
  /** The target once the damage is dealt. */
  target: Vitals;
}
