/** What a fighter could do for itself and its friends: heal, end a condition, or leave an effect. */
import { isOneOf, keysOf } from "../../rules/arithmetic.ts";
import { curedBy, isDefeated, type ConditionKey } from "../../rules/conditions.ts";
import { attackRange } from "../../rules/reach.ts";
import { REMEDIES, tickAmount, type Remediable } from "../../rules/ticks.ts";
import type { Vitals } from "../../rules/vitals.ts";
import { vitalsAfter } from "../events.ts";
import { renewed } from "../fighter.ts";
import type { Means } from "../means.ts";
import { mostDamage } from "./appraisal.ts";
import { HORIZON, lastingWorth, optionOf, ORDERED, type Option } from "./options.ts";
import { nearestOf, type Known, type Outlook } from "./outlook.ts";
import type { Wielded } from "./stance.ts";

/** To get a friend up is to add a creature to the fight, and the turns that it will take. */
const RESCUE = 1.5;
/** Nobody is healed above this share of their life. */
const WOUNDED = 0.5;
/** Breaking a hold is worth doing when nothing else is. */
const BREAKING_FREE = 0.01;

const BY_ACTION = keysOf(REMEDIES).filter((key) => REMEDIES[key].expense === "action");

/** What it is worth to end a condition: the share of life, or of the way to death, that it would still take. */
function reliefFrom({ conditions, life, mortality }: Vitals, key: ConditionKey): number {
  const condition = conditions[key];
  if (!condition) return 0;
  if (condition.own?.helpless && !isDefeated(conditions))
    return Math.min(condition.rounds ?? HORIZON, HORIZON) / HORIZON;
  const due = tickAmount(key, condition) * Math.min(condition.rounds ?? HORIZON, HORIZON);
  return life.value > 0 ? Math.min(1, due / life.value) : Math.min(1, due / Math.max(1, life.max - mortality)) / 2;
}

function healingWorth(outlook: Outlook, { pool }: NonNullable<Means["healing"]>, patient: Known, amount: number) {
  const { ruleset, foes } = outlook;
  const { fighter, stance } = patient;
  const { vitals } = fighter;
  const after = vitalsAfter(vitals, { kind: "heal", pool, amount: Math.round(amount) }, ruleset.switches);
  if (isDefeated(vitals.conditions))
    return isDefeated(after.conditions) ? (vitals.mortality - after.mortality) / vitals.life.max : RESCUE;
  // Life that is given back is lost again unless the foe is felled, so it counts for less than life that is taken.
  if (pool === "life") return (after.life.value - vitals.life.value) / after.life.value / 2;
  const rival = nearestOf(foes);
  if (!rival) return 0;
  const refreshed = { fighter: renewed(fighter, after), stance };
  const gain = mostDamage(ruleset, refreshed, rival) - mostDamage(ruleset, patient, rival);
  return Math.min(1, (gain * (HORIZON - 1)) / rival.fighter.vitals.life.value);
}

function worthOfUse(outlook: Outlook, wielded: Wielded, patient: Known, rival: Known | undefined): number {
  const { healing, delivery } = wielded.means;
  const { vitals } = patient.fighter;
  const pool = healing && vitals[healing.pool];
  let worth =
    pool && pool.value <= pool.max * WOUNDED ? healingWorth(outlook, healing, patient, wielded.healing ?? 0) : 0;
  if (delivery) for (const key of curedBy(vitals.conditions, delivery.cures)) worth += reliefFrom(vitals, key);
  // The rival has all of the friends to choose from.
  if (rival && patient.standing)
    worth += Math.max(0, lastingWorth(outlook, wielded, patient, rival, 1 / outlook.friends.length));
  return worth * wielded.thrift;
}

/** Adds the uses of a means that nobody defends against. */
export function addUses(options: Option[], outlook: Outlook, wielded: Wielded): void {
  const { orders, imposed, friends, foes } = outlook;
  if (imposed && imposed.relation !== "friend" && orders.means === undefined) return;
  const rival = wielded.lasts ? nearestOf(foes) : undefined;
  for (const patient of imposed ? [imposed] : friends) {
    const worth = Math.max(worthOfUse(outlook, wielded, patient, rival), orders.means === undefined ? 0 : ORDERED);
    if (worth > 0) options.push(optionOf(wielded, patient, worth));
  }
}

function addRemedy(options: Option[], { self }: Outlook, target: Known, what: Remediable): void {
  if (target !== self && !REMEDIES[what].byOthers) return;
  const worth = what === "grappled" ? BREAKING_FREE : reliefFrom(target.fighter.vitals, what);
  const range = attackRange(self.fighter.stats.body, { key: "melee" });
  options.push({ what, action: "action", range, blast: null, target, worth, worthAt: undefined });
}

export function addRemedies(options: Option[], outlook: Outlook): void {
  const { imposed, friends, orders } = outlook;
  if (orders.means !== undefined) return;
  for (const patient of friends) {
    if (imposed && patient !== imposed) continue;
    const { conditions } = patient.fighter.vitals;
    for (const key in conditions) if (isOneOf(BY_ACTION, key)) addRemedy(options, outlook, patient, key);
  }
}
