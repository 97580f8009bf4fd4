/** Conditions that a check resists: as they are given, and again as each of the bearer's turns begins. */
import { keysOf } from "../rules/arithmetic.ts";
import { checkOdds, difficultyOf, isSuccess } from "../rules/checks.ts";
import type { Affliction, ConditionKey, Resistance } from "../rules/conditions.ts";
import { LIMITS } from "../rules/limits.ts";
import { isImmune } from "../rules/nature.ts";
import type { Tick } from "../rules/ticks.ts";
import { attemptOf, checkOf, rollAgainst } from "./checks.ts";
import type { Step } from "./dice.ts";
import type { Fighter } from "./fighter.ts";
import type { Play } from "./play.ts";
import { naming, passTime, type TimeDue } from "./time.ts";

function* resists(play: Play, id: string, { key, condition }: Affliction, save: Resistance): Step<boolean> {
  const attempt = attemptOf(play, play.fighter(id), save.attribute);
  const note = { ...naming(key, condition, { key: "Step.save" }), rule: "conditions" as const };
  return isSuccess(yield* rollAgainst(play, attempt, difficultyOf(play.ruleset.mode, save.difficulty), note));
}

/** Gives a condition, unless the fighter passes the check that resists it. */
export function* expose(play: Play, id: string, affliction: Affliction): Step {
  const { vitals, stats } = play.fighter(id);
  const { key, condition } = affliction;
  const save = condition.own?.save;
  const rolls = save && !vitals.conditions.dead && !isImmune(stats.nature, key, condition);
  if (!rolls || !(yield* resists(play, id, affliction, save))) play.apply(id, { kind: "afflict", key, condition });
}

/** The chance that a condition takes hold of a fighter who is exposed to it. */
export function gripOf(play: Play, id: string, { key, condition }: Affliction): number {
  if (isImmune(play.fighter(id).stats.nature, key, condition)) return 0;
  const save = condition.own?.save;
  if (!save) return 1;
  const check = checkOf(attemptOf(play, play.fighter(id), save.attribute));
  return 1 - checkOdds({ ...check, difficulty: difficultyOf(play.ruleset.mode, save.difficulty) });
}

/** The checks that a fighter's conditions owe it, each with the most times that it is rolled. */
export function checksDue({ vitals: { conditions } }: Fighter, due: TimeDue) {
  const checks = [];
  for (const key of conditions.dead ? [] : keysOf(conditions)) {
    const condition = conditions[key];
    const save = condition?.own?.save;
    if (!condition || !save?.repeats) continue;
    const times = Math.min(due.condition(key).turns, condition.rounds ?? Infinity, LIMITS.rounds);
    if (times > 0) checks.push({ key, condition, save, times });
  }
  return checks;
}

/** Passes time as `passTime` does, but a condition that is resisted as a turn begins ends before it hurts again. */
export function* passTurns(play: Play, id: string, due: TimeDue): Step<Tick[]> {
  const borne = new Map<ConditionKey, number>();
  for (const { save, times, ...affliction } of checksDue(play.fighter(id), due)) {
    let turns = 0;
    while (turns < times && !(yield* resists(play, id, affliction, save))) turns++;
    if (turns < times) borne.set(affliction.key, turns);
  }
  if (borne.size === 0) return passTime(play, id, due);
  const ticks = passTime(play, id, {
    ...due,
    condition: (key) => (borne.has(key) ? { turns: borne.get(key) ?? 0, over: false } : due.condition(key)),
  });
  play.apply(id, { kind: "cure", keys: [...borne.keys()] });
  return ticks;
}
