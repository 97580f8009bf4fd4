/** Getting past a ledge. */
import { difficultyOf, isSuccess } from "../rules/checks.ts";
import { CLIMB_WAYS, fallDice, type ClimbWay } from "../rules/ledges.ts";
import { attemptOf, rollAgainst, type Attempt } from "./checks.ts";
import type { Step } from "./dice.ts";
import { fall } from "./falls.ts";
import type { Fighter } from "./fighter.ts";
import type { Play } from "./play.ts";
import { payMove, payWalk } from "./turn.ts";

export interface Climb {
  /** Metres, negative on the way down. */
  rise: number;
  way: ClimbWay;
}

/** The check of a planned climb. */
export function plannedAttempt(play: Play, fighter: Fighter): Attempt {
  const { attribute = play.ruleset.roles.climbing, modifiers } = fighter.climbing ?? {};
  return attemptOf(play, fighter, attribute, modifiers);
}

export function payClimb(play: Play, id: string, { rise, way }: Climb): void {
  const { cost } = CLIMB_WAYS[way];
  if (typeof cost === "number") payWalk(play, id, cost * Math.abs(rise));
  else payMove(play, id, cost);
}

/** Ends a climb that has been paid for, `across` metres from where it began. True if the climber gets there. */
export function* endClimb(
  play: Play,
  id: string,
  { rise, way }: Climb,
  across: number,
  attempt: () => Attempt,
): Step<boolean> {
  const { cost, check } = CLIMB_WAYS[way];
  const outcome = check ? yield* rollAgainst(play, attempt(), difficultyOf(play.ruleset.mode, check)) : "success";
  const slips = way === "scale" && outcome === "fumble";
  if (slips) {
    const roll = yield { name: "fall", about: id, dice: fallDice(rise) };
    play.note?.(id, { key: "Climb.fall", value: roll.total, roll, rule: "ledges", tone: "bad" });
    play.apply(id, { kind: "hurt", amount: roll.total });
  } else if (way === "drop") yield* fall(play, id, -rise);
  else play.note?.(id, { key: isSuccess(outcome) ? "Climb.done" : `Climb.failed.${way}` });
  if (way === "agile" && !isSuccess(outcome)) play.apply(id, { kind: "act", expense: "action" });

  // One who falls on the way down gets to the bottom too.
  const arrives = isSuccess(outcome) || (slips && rise < 0);
  if (arrives && across > 0 && typeof cost === "number") payWalk(play, id, across);
  return arrives;
}
