import { isHelpless } from "../rules/conditions.ts";
import { REMEDIES, type Remediable } from "../rules/ticks.ts";
import { attemptAgainst, contest } from "./checks.ts";
import type { Step } from "./dice.ts";
import type { Play } from "./play.ts";
import { effortScore } from "./turn.ts";

/** Opposed strength against the holder. With no one able to hold on, there is nothing to roll. */
function* breaksFree(play: Play, id: string): Step<boolean> {
  const captive = play.fighter(id);
  const holder = play.find(captive.vitals.conditions.grappled?.source ?? "");
  if (!holder || isHelpless(holder.vitals.conditions)) {
    play.note?.(id, { key: "Remedy.unheld" });
    return true;
  }
  const [pull, hold] = [
    attemptAgainst(play, captive, "strength", holder),
    attemptAgainst(play, holder, "strength", captive),
  ];
  const free = yield* contest(play, pull, hold);
  if (!free) play.note?.(id, { key: "Remedy.stillHeld" });
  return free;
}

/** A fighter spends an action or a move to end a condition of the patient, who may be itself. */
export function* treat(play: Play, id: string, patient: string, key: Remediable): Step {
  const { expense } = REMEDIES[key];
  play.apply(id, { kind: "act", expense });
  if (expense === "move" && play.ruleset.switches.effort)
    play.apply(id, { kind: "effort", effort: "move", score: effortScore(play.ruleset, play.fighter(id), "move") });
  if (key !== "grappled" || (yield* breaksFree(play, id))) play.apply(patient, { kind: "remedy", key });
}
