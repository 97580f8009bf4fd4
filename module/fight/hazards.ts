import { isSuccess, type Outcome } from "../rules/checks.ts";
import type { Affliction } from "../rules/conditions.ts";
import { isHarmless, type DamageType } from "../rules/damage.ts";
import { diceOf } from "../rules/dice.ts";
import { reckon, strike } from "./attack/damage.ts";
import { plainDamage } from "./attack/declare.ts";
import { blowOn } from "./attack/on-target.ts";
import { takenOf } from "./blow.ts";
import type { Step } from "./dice.ts";
import type { Play } from "./play.ts";

/** What befalls whoever fails a check: a trap, a fume, a rockfall. */
export interface Hazard {
  /** Blank where its link has no label. */
  name: string;
  /** With `half`, those who pass still take half. */
  damage: { formula: string; type: DamageType; half: boolean } | null;
  conditions: Affliction[];
}

/** The damage is rolled for each creature, and meets all that a blow would. Its conditions allow no second check. */
export function* meetHazard(play: Play, id: string, { damage, conditions }: Hazard, outcome: Outcome): Step {
  const passed = isSuccess(outcome);
  const dice = damage && (damage.half || !passed) && diceOf(damage.formula);
  if (dice) {
    const [plain, target] = [plainDamage(dice, damage.type), play.fighter(id)];
    const roll = yield { name: "damage", about: id, dice };
    play.note?.(id, { key: "Step.damage", terms: { type: `DamageType.${damage.type}` }, value: roll.total, roll });
    const blow = { ...blowOn(play.ruleset, plain, target), rolled: roll.total, resisted: passed };
    const cause = yield* reckon(play, id, blow, { block: null, protection: target.stats.armour });
    const taken = takenOf(cause);
    play.note?.(id, { key: "Step.taken", value: taken, tone: "bad" });
    yield* strike(play, id, plain, { taken, cause });
    if (isHarmless(cause)) return;
  }
  if (!passed) for (const affliction of conditions) play.apply(id, { kind: "afflict", ...affliction });
}
