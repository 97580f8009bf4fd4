import { difficultyOf, isSuccess } from "../rules/checks.ts";
import { isDefeated } from "../rules/conditions.ts";
import { isDown, ROBBERY_DICE } from "../rules/defeat.ts";
import type { Switches } from "../rules/rulesets.ts";
import type { Vitals } from "../rules/vitals.ts";
import { attemptOf, rollAgainst } from "./checks.ts";
import type { Step } from "./dice.ts";
import type { VictorChoice } from "./events.ts";
import type { Play } from "./play.ts";

/** Someone who was brought down, and what was done with them. While `choice` is blank it is an open question. */
export interface Defeat {
  fallen: string;
  /** Blank when nobody is known to have caused it. */
  victor: string;
  choice: VictorChoice | "";
  /** Whether the fallen has made the check to rise. */
  tried: boolean;
  /** The ids of the commits that made the choice and that check. */
  commits?: string[];
}

/** Whether what happened between two states of a creature puts it at a victor's mercy. */
export function awaitsVictor(before: Vitals, after: Vitals, { victorsChoice }: Switches): boolean {
  return victorsChoice && !isDefeated(before.conditions) && isDown(after);
}

export function mayRise({ choice, tried }: Defeat): boolean {
  return !tried && (choice === "rob" || choice === "mercy");
}

/** The victor's choice. A robber takes money, unless they took an item. */
export function* judge(
  play: Play,
  { fallen, victor }: Pick<Defeat, "fallen" | "victor">,
  choice: VictorChoice,
  { tookItem = false } = {},
): Step {
  play.apply(fallen, { kind: "judged", choice });
  if (!play.find(victor)) return;
  if (choice === "mercy") play.apply(victor, { kind: "count", key: "courage", amount: 1 });
  if (choice !== "rob" || tookItem) return;
  const roll = yield { name: "robbery", about: fallen, dice: ROBBERY_DICE };
  const amount = Math.min(roll.total, play.fighter(fallen).vitals.money);
  play.note?.(victor, { key: "Defeat.robbed", value: amount, roll });
  play.apply(fallen, { kind: "count", key: "money", amount: 0 - amount });
  play.apply(victor, { kind: "count", key: "money", amount });
}

/** The one try to get up that robbery or mercy allows. */
export function* tryRising(play: Play, id: string): Step {
  const [attempt, difficulty] = [
    attemptOf(play, play.fighter(id), "will"),
    difficultyOf(play.ruleset.mode, "veryHard"),
  ];
  const outcome = yield* rollAgainst(play, attempt, difficulty, { key: "Defeat.riseCheck", rule: "defeat" });
  if (isSuccess(outcome)) play.apply(id, { kind: "rise" });
}
