import { plus, type Dice } from "../rules/dice.ts";
import { modifierTotal, type Modifier } from "../rules/modifiers.ts";
import type { PowerCost } from "../rules/motivation.ts";
import { isTriggered } from "../rules/reactions.ts";
import type { Ruleset } from "../rules/rulesets.ts";
import type { ActionKind, Moment } from "../rules/turn.ts";
import type { UsePeriod } from "../rules/uses.ts";
import { luckModifiers } from "../rules/vitals.ts";
import { expose } from "./afflictions.ts";
import { adjusted, type Adjustments } from "./checks.ts";
import type { Step } from "./dice.ts";
import { harmless } from "./effects.ts";
import { belonging, meansOf, type Fighter } from "./fighter.ts";
import { spendUse, usesLeft } from "./limited-uses.ts";
import { isItem, potencyDice, type Delivery, type Means } from "./means.ts";
import type { Play } from "./play.ts";

/** What using something costs. `item` names an extra action; `spends` is the gear that loses one. */
export interface Price {
  action: ActionKind;
  item: string;
  cost: PowerCost;
  /** Paid with Motivado. */
  free: boolean;
  spends: string;
  /** When the use that it takes comes back; blank where its uses are not limited. */
  limit?: UsePeriod | "";
  /** The round whose action it takes, since paying may come later than that. */
  at: Moment;
}

export function priceOf({ vitals: { turn } }: Fighter, means: Means, free = false): Price {
  const { id, action, cost, spends } = means;
  const at = { combat: turn.combat, round: turn.round };
  return { action, item: isItem(means) ? id : "", cost, free, spends: spends ?? "", limit: means.uses?.per ?? "", at };
}

/** Pays what the fighter has. Whoever could not afford it was warned, and went on anyway. */
export function pay(play: Play, id: string, { action, item, cost, free, spends, limit, at }: Price): void {
  const payer = play.fighter(id);
  const { combat, round } = payer.vitals.turn;
  // A defender who answers late must not cost the attacker the next round's action.
  if (combat && at.combat === combat && at.round === round) {
    // A reaction with a trigger is counted as an extra action is: by its name, once a round.
    const named = action === "extra" || (action === "reaction" && isTriggered(meansOf(payer, item)?.reaction ?? null));
    if (named) play.apply(id, { kind: "act", expense: "extra", id: item });
    else if (action !== "reaction") play.apply(id, { kind: "act", expense: action });
  }
  if (cost.amount > 0) play.apply(id, { kind: "pay", cost, free });
  if (spends && belonging(payer, spends)?.quantity) play.apply(id, { kind: "spend", item: spends });
  // A reaction may come before its owner's turn, whose die it must not cost.
  if (limit) spendUse(play, id, item, limit, action === "reaction" ? { ...at, round: Math.max(0, at.round - 1) } : at);
}

/** What stands in the way of using something, each under its own text key. None of it forbids. */
export function hindrances(user: Fighter, means: Means, free = false) {
  const { vitals } = user;
  const { kind, cost, spends } = means;
  const thing = belonging(user, means.id);
  return {
    climbing: Boolean(vitals.conditions.climbing) && kind !== "gear",
    cannotPay: !free && cost.amount > vitals[cost.pool].value,
    broken: thing?.broken === true,
    notEquipped: kind === "weapon" && !thing?.equipped,
    noneLeft: thing?.quantity === 0,
    usedUp: usesLeft(user, means) === 0,
    noAmmunition: kind === "weapon" && spends !== null && !belonging(user, spends)?.quantity,
  };
}

/** What a delivery does that takes no roll. */
export function deliver(play: Play, id: string, { inflicts, cures, rounds, effects }: Delivery): void {
  if (cures.length > 0) play.apply(id, { kind: "cure", keys: cures, alike: true });
  if (inflicts) play.apply(id, { kind: "afflict", key: inflicts, condition: rounds === null ? {} : { rounds } });
  play.apply(id, { kind: "settle" });
  for (const { id: effectId, ...effect } of effects)
    play.apply(id, { kind: "enchant", id: effectId, effect: { ...effect, changes: harmless(effect.changes) } });
}

export function* deliverAll(play: Play, id: string, delivery: Delivery): Step {
  deliver(play, id, delivery);
  for (const affliction of delivery.conditions ?? []) yield* expose(play, id, affliction);
}

export function healingOf(
  ruleset: Ruleset,
  user: Fighter,
  means: Means,
  adjustments?: Adjustments,
): { dice: Dice; modifiers: Modifier[] } | null {
  if (!means.healing) return null;
  const { modifiers } = adjusted({ modifiers: luckModifiers(user.vitals) }, adjustments);
  return { dice: plus(potencyDice(ruleset, user.stats, means, means.healing), modifierTotal(modifiers)), modifiers };
}

/** Uses a power or consumable that nobody defends against: it heals, protects or leaves an effect. */
export function* useOn(
  play: Play,
  id: string,
  means: Means,
  targets: readonly string[],
  { free, adjustments }: { free?: boolean; adjustments?: Adjustments } = {},
): Step {
  const user = play.fighter(id);
  pay(play, id, priceOf(user, means, free));
  const healing = healingOf(play.ruleset, user, means, adjustments);
  const pool = means.healing?.pool;
  const roll = healing && (yield { name: "healing", about: "", dice: healing.dice });
  const amount = Math.max(0, roll?.total ?? 0);
  if (healing && roll) {
    const { modifiers } = healing;
    play.note?.(id, {
      key: "Use.healing",
      terms: { pool: `Pool.${pool}` },
      value: amount,
      roll,
      modifiers,
      tone: "good",
    });
  } else play.note?.(id, { key: "Use.used", terms: { action: `ActionKind.${means.action}` } });

  for (const target of new Set(targets)) {
    if (pool) play.apply(target, { kind: "heal", pool, amount });
    if (means.delivery) yield* deliverAll(play, target, means.delivery);
  }
}
