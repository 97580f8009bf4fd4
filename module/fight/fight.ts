import type { Ruleset } from "../rules/rulesets.ts";
import type { Moment } from "../rules/turn.ts";
import type { Field } from "./field/field.ts";
import type { Fighter } from "./fighter.ts";

export const MANNERS = ["nearest", "weakest", "threat", "keepAway"] as const;
export type Manner = (typeof MANNERS)[number];

/** What a fight holds about a fighter that its actor does not. */
export interface Seat {
  id: string;
  /** Nobody attacks a bystander, and it attacks nobody. */
  team: "party" | "enemy" | "bystander";
  /** The other teams do not know that it is there. */
  hidden: boolean;
  /** Left out, the witless go for the nearest foe and the rest for the weakest. */
  manner?: Manner;
  /** The same for copies of one NPC, which share their roll of initiative. */
  kin: string;
  /** Its token grows and shrinks with it. */
  autoSize: boolean;
}

/** A whole fight as plain data, which can be cloned or sent to a worker. */
export interface Fight {
  ruleset: Ruleset;
  fighters: Fighter[];
  /** In the order of their turns, once the fight has begun. */
  seats: Seat[];
  field: Field;
  /** The round, and the seat whose turn is under way. Null until the fight has begun. */
  now: (Moment & { turn: number }) | null;
}
