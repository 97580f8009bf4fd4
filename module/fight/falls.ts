/** Falls, and the pushes and collapses that lead to them. */
import { isHelpless } from "../rules/conditions.ts";
import { againstBlow, finalDamage, isHarmless } from "../rules/damage.ts";
import { dropDice } from "../rules/ledges.ts";
import type { Ruleset } from "../rules/rulesets.ts";
import { pushMetres } from "../rules/size.ts";
import { factorNotes } from "./attack/factor-notes.ts";
import type { Step } from "./dice.ts";
import type { Field } from "./field/field.ts";
import { pushAway, type Pushed } from "./field/push.ts";
import type { Fighter } from "./fighter.ts";
import type { Play } from "./play.ts";

/** What came of a push: on a map, or on the range board. */
export type Shove = Omit<Pushed, "place"> | "band";

/** Moves fighters for a play: in a simulation on its field, and in the game by their tokens. */
export interface Arena {
  /** Null where nothing says where the two stand. */
  push(pusher: Fighter, target: Fighter): Shove | null;
  /** Brings a fighter down to the floor, and gives the metres. */
  land(id: string): number;
}

export function staysAloft({ eases, vitals }: Fighter): boolean {
  return eases.includes("fly") && !isHelpless(vitals.conditions);
}

/** Where a push would leave its target. Null unless both are on the map. */
export function pushOn(
  { switches }: Ruleset,
  { ground, places }: Field,
  pusher: Fighter,
  target: Fighter,
): Pushed | null {
  const { [target.id]: place, ...others } = places;
  const from = others[pusher.id];
  if (!ground || !from || !place) return null;
  const metres = pushMetres(pusher.stats.body.size, target.stats.body.size, { sevenSteps: switches.sevenSizeSteps });
  return pushAway(ground, from, place, metres, { others: Object.values(others), flies: staysAloft(target) });
}

export function* fall(play: Play, id: string, metres: number): Step {
  const dice = dropDice({ metres, height: play.fighter(id).stats.body.height });
  if (!dice) return play.note?.(id, { key: "Fall.unhurt", data: { metres }, rule: "ledges" });
  const roll = yield { name: "fall", about: id, dice };
  play.note?.(id, { key: "Fall.damage", data: { metres }, value: roll.total, roll, rule: "ledges", tone: "bad" });
  const blow = againstBlow(play.fighter(id).stats.nature, "blunt");
  if (play.note) for (const note of factorNotes(blow)) play.note(id, note);
  if (isHarmless(blow)) return;
  play.apply(id, { kind: "hurt", amount: finalDamage({ rolled: roll.total, ...blow }) });
  play.apply(id, { kind: "afflict", key: "prone", condition: {} });
}

export function* push(play: Play, pusher: Fighter | null, id: string): Step {
  const shove = pusher && play.stage.arena?.push(pusher, play.fighter(id));
  if (!shove) return play.note?.(id, { key: "Step.pushed", rule: "attack" });
  if (shove === "band") return play.note?.(id, { key: "Push.done.band", rule: "attack" });
  const { metres, drop, stoppedBy } = shove;
  play.note?.(id, { key: `Push.done.${stoppedBy ?? "open"}`, data: { metres }, rule: "attack" });
  if (drop > 0) yield* fall(play, id, drop);
}

/** Brings down a natural flier that has become helpless in the air. True if it fell. */
export function* collapse(play: Play, id: string): Step<boolean> {
  const fighter = play.fighter(id);
  const metres = fighter.eases.includes("fly") && !staysAloft(fighter) ? (play.stage.arena?.land(id) ?? 0) : 0;
  if (metres > 0) yield* fall(play, id, metres);
  return metres > 0;
}
