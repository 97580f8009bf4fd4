/** Spends a limited power's uses, and rolls for them to come back. */
import { isDefeated } from "../rules/conditions.ts";
import { dicePool } from "../rules/dice.ts";
import { LIMITS } from "../rules/limits.ts";
import type { Moment } from "../rules/turn.ts";
import { RECHARGE_FACES, spentIn, useCountOf, type UsePeriod } from "../rules/uses.ts";
import type { Step } from "./dice.ts";
import type { Fighter } from "./fighter.ts";
import type { Means } from "./means.ts";
import type { Play } from "./play.ts";

type User = Pick<Fighter, "vitals">;
type Limited = Pick<Means, "id" | "uses">;

function spentOn({ vitals }: User, { id, uses }: Limited) {
  const counted = uses && useCountOf(id, uses.per, vitals.turn.combat);
  return counted ? spentIn(vitals.uses, counted) : undefined;
}

/** Infinity for what has no limit. */
export function usesLeft(user: User, means: Limited): number {
  return means.uses ? Math.max(0, means.uses.max - (spentOn(user, means)?.count ?? 0)) : Infinity;
}

export function spendUse(play: Play, id: string, item: string, per: UsePeriod, { combat, round }: Moment): void {
  const counted = useCountOf(item, per, combat);
  if (!counted) return;
  play.apply(id, { kind: "uses", ...counted, round, outcome: "spent" });
  play.note?.(id, { key: `Uses.spent.${per}`, rule: "powers", secret: true });
}

/** The spent powers whose die has not been rolled this round. */
export function awaitingRecharge(user: Fighter): Means[] {
  const { uses, conditions, turn } = user.vitals;
  if (!uses?.length || isDefeated(conditions)) return [];
  return user.means.filter(
    (means) => means.uses?.per === "recharge" && (spentOn(user, means)?.round ?? Infinity) < turn.round,
  );
}

/** As a fighter's turn begins. */
export function* recharge(play: Play, id: string): Step {
  const user = play.fighter(id);
  const { combat: fight, round } = user.vitals.turn;
  for (const { id: item, name, uses } of awaitingRecharge(user)) {
    const roll = yield { name: "recharge", about: id, dice: dicePool(1, RECHARGE_FACES) };
    const least = uses?.recharge ?? RECHARGE_FACES;
    const outcome = roll.total >= least ? "regained" : "unready";
    play.apply(id, { kind: "uses", item, fight, round, outcome });
    const data = { name: name.slice(0, LIMITS.text), least };
    const tone = outcome === "regained" ? "good" : "bad";
    play.note?.(id, { key: `Uses.${outcome}`, data, value: roll.total, roll, tone, rule: "powers" });
  }
}
