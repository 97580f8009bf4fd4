import { vitalsOf } from "../data/vitals.ts";
import { effortScore } from "../fight/turn.ts";
import { ruleset, switches } from "../foundry/settings.ts";
import { EFFORTS, freeUsesLeft, type Effort } from "../rules/turn.ts";
import { statsOf } from "./fighter.ts";

/** The efforts that the world's rules charge for, each with the free uses that an actor has left. */
export function effortsOf(actor: Actor.Implementation, turn = vitalsOf(actor).turn): { key: Effort; left: number }[] {
  const { effort, resist } = switches();
  const charged = EFFORTS.filter((key) => effort && (key !== "resist" || resist));
  return charged.map((key) => ({
    key,
    left: freeUsesLeft(turn, key, effortScore(ruleset(), { stats: statsOf(actor) }, key)),
  }));
}
