import type { Enchantment } from "../../fight/effects.ts";
import type { VitalEvent } from "../../fight/events.ts";
import type { Point } from "../../fight/field/geometry.ts";
import type { VitalChange } from "../../rules/changes.ts";
import type { GrowthChange } from "../../rules/growth.ts";
import type { Moment } from "../../rules/turn.ts";

/** A change to something around a creature. `name` is what the card calls it once it is gone. */
export type DocumentChange =
  | { kind: "quantity"; item: string; name: string; from: number; to: number }
  | { kind: "broken"; item: string; name: string; from: boolean; to: boolean }
  | { kind: "possession"; item: string; from: Item.Source | null; to: Item.Source | null }
  | { kind: "effect"; effect: string; from: Enchantment | null; to: Enchantment | null }
  | { kind: "elevation"; token: string; from: number; to: number }
  /** The ids of two of v14's Levels. */
  | { kind: "level"; token: string; from: string; to: string }
  /** A token's top left corner, in its scene's pixels. `metres` is the length of the way between the two. */
  | { kind: "position"; token: string; from: Point; to: Point; metres: number }
  | { kind: "band"; combat: string; pair: string; from: number; to: number }
  | { kind: "time"; from: number; to: number }
  | GrowthChange
  | { kind: "ticked"; from: Moment; to: Moment };

export type Change = VitalChange | DocumentChange;

/** One actor's share of a commit. */
export interface Part {
  actor: string;
  /** The actor's latest commit before this one, which tells a part never applied from one applied long ago. */
  after: string;
  /** What undo leaves alone, such as time passing for a condition. Applied first. */
  lasting: Change[];
  changes: Change[];
  /** What caused the changes to its vitals. Empty on a card from before causes were kept. */
  events: VitalEvent[];
  /** The round that the actor was in. */
  moment?: Moment | null;
  /** Entries to write in the actor's journal, by slot. */
  journal?: Record<string, string>;
}

/** Fields to write on a card that a correction has changed the story of. */
export interface CardRewrite {
  message: string;
  system: object;
}

export interface Commit {
  id: string;
  /** Its place in time, among all commits. 0 on a card from before that was kept. */
  at: number;
  parts: Part[];
  /** It led up to what its card tells, as a walk does to an attack, and stays when the card is amended. */
  prelude?: boolean;
  /** It undoes or amends: its changes bring the present in line with another past, and are no deed of their own. */
  correction?: boolean;
  rewrites?: CardRewrite[];
  /** The fields of its own card that a correction wrote over. They come back if a module refuses it. */
  replaced?: object;
}

export function isVitalChange(change: Change): change is VitalChange {
  return ["pool", "counter", "condition", "wound", "uses", "turn"].includes(change.kind);
}

/** How many a row holds on one side of a change to its quantity or possession; null where there is no row. */
export function countIn(side: number | Item.Source | null): number | null {
  return typeof side === "object" && side ? Number(foundry.utils.getProperty(side, "system.quantity")) : side;
}
