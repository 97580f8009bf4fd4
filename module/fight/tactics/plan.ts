/** A suggested turn as plain data. */
import type { Odds } from "../../rules/attack-odds.ts";
import { isDefeated, isHelpless } from "../../rules/conditions.ts";
import type { Remediable } from "../../rules/ticks.ts";
import type { Climb } from "../climb.ts";
import type { Spot } from "../field/cover.ts";
import type { Cell } from "../field/grid.ts";
import type { Route } from "../field/routes.ts";
import type { Manner } from "../fight.ts";
import type { Play } from "../play.ts";

export type Move =
  | { kind: "walk"; route: Route }
  /** Past a ledge, to a place `across` metres away. `chance` is null where it takes no check. */
  | ({ kind: "climb"; to: Cell & { elevation: number }; across: number; chance: number | null } & Climb)
  /** One move action on the range board: `step` is −1 to approach the other and 1 to withdraw. */
  | { kind: "band"; other: string; step: number };

export interface Aim {
  /** Where an area is aimed, if not at the target. */
  point?: Spot;
  /** On the range board, those who are caught are picked as targets too. */
  picked?: true;
  /** The metres that a push would make its target fall. */
  drop?: number;
}

/** `means` is the id of one of the fighter's means. */
export type Act =
  /** `odds` are against the defence that the target would put up by itself. `caught` are the others known to be in a blast. */
  | ({ kind: "attack"; means: string; target: string; odds: Odds; caught: string[] } & Aim)
  /** `healing` is the average that it gives back. */
  | { kind: "use"; means: string; target: string; healing: number | null }
  | { kind: "remedy"; condition: Remediable; target: string };

export type Deed = Move | Act;

/** Why a fighter has nothing useful to do. */
export type Idleness = "helpless" | "climbing" | "turnSpent" | "noFoes" | "noMeans" | "outOfReach";

export interface Plan {
  fighter: string;
  /** In the order in which they are done. */
  deeds: Deed[];
  /** Null unless there are no deeds. */
  idle: Idleness | null;
}

/** What the GM imposes. A target may be anyone in the fight, and a means is used even where it would not be chosen. */
export interface Orders {
  target?: string;
  means?: string;
  manner?: Manner;
}

/** In a planned attack a critical doubles the damage, which is what the odds take it to do. */
export const UNASKED = { critical: "double" } as const;

/** Whether an earlier deed has left no point in this one: an extra action may fell the target, or a blast its thrower. */
export function isOvertaken(play: Play, id: string, deed: Deed): boolean {
  if (isHelpless(play.fighter(id).vitals.conditions)) return true;
  return deed.kind === "attack" && isDefeated(play.fighter(deed.target).vitals.conditions);
}

/** Whom a planned attack is declared on. An area that is aimed at a point finds its own. */
export function chosenIn({ target, caught, point, picked }: Extract<Act, { kind: "attack" }>): string[] {
  return point ? [] : picked ? [target, ...caught] : [target];
}
