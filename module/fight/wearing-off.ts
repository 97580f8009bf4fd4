import { checkOutcome, difficultyOf, isSuccess } from "../rules/checks.ts";
import { tickAmount } from "../rules/ticks.ts";
import { checksDue, gripOf } from "./afflictions.ts";
import { attemptOf, checkNote, checkOf } from "./checks.ts";
import { checkThrow, naturalOf, type Step } from "./dice.ts";
import { elapse, sufferedOf, type Care } from "./elapse.ts";
import type { Play } from "./play.ts";
import { naming, tickNote } from "./time.ts";

type Due = ReturnType<typeof checksDue>[number];

/** The round in which a check that repeats is first passed, if it is. Only the last roll is told. */
function* firstSuccess(play: Play, id: string, { key, condition, save, times }: Due): Step<number | null> {
  const attempt = attemptOf(play, play.fighter(id), save.attribute);
  const [check, difficulty] = [checkOf(attempt), difficultyOf(play.ruleset.mode, save.difficulty)];
  for (let round = 1; ; round++) {
    const roll = yield checkThrow("check", id, check);
    const outcome = checkOutcome(check, naturalOf(roll), difficulty);
    if (!isSuccess(outcome) && round < times) continue;
    const phrase = naming(key, condition, { key: "Own.lastCheck", data: { round, difficulty } });
    play.note?.(id, { ...checkNote(phrase, roll, attempt.modifiers, outcome), rule: "conditions" });
    return isSuccess(outcome) ? round : null;
  }
}

/** Lets rounds pass as `elapse` does, but a condition whose check repeats lasts only until that is passed. */
export function* elapseResisting(play: Play, id: string, rounds: number, care?: Care, owed = rounds): Step {
  const fighter = play.fighter(id);
  const amountOf = (key: Due["key"]) => tickAmount(key, fighter.vitals.conditions[key] ?? {});
  const checks = checksDue(fighter, {
    condition: (key) => ({ turns: amountOf(key) > 0 ? sufferedOf(care, owed) : rounds, over: true }),
    effect: () => 0,
  });
  for (const due of checks.filter((each) => gripOf(play, id, each) < 1)) {
    const round = yield* firstSuccess(play, id, due);
    if (round === null) continue;
    const { key, condition } = due;
    if (round > 1 && amountOf(key) > 0) {
      play.apply(id, { kind: "tick", passed: { [key]: { turns: round - 1, over: false } } });
      play.note?.(id, tickNote({ key, amount: amountOf(key), times: round - 1, own: condition.own }));
    }
    if (!play.fighter(id).vitals.conditions.dead) play.apply(id, { kind: "cure", keys: [key] });
  }
  elapse(play, id, rounds, care, owed);
}
