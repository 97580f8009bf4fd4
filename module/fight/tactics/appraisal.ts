/** What an attack would come to, by the same steps that its card would run. */
import type { Odds } from "../../rules/attack-odds.ts";
import { isHelpless } from "../../rules/conditions.ts";
import { againstBlow, isHarmless } from "../../rules/damage.ts";
import type { Ruleset } from "../../rules/rulesets.ts";
import { gripOf } from "../afflictions.ts";
import { automaticAnswer, oddsOf } from "../attack/answers.ts";
import { declareAttack } from "../attack/declare.ts";
import { AttackOnTarget } from "../attack/on-target.ts";
import type { Answer, Declaration } from "../attack/shape.ts";
import type { Target } from "../attack/targets.ts";
import type { Fighter } from "../fighter.ts";
import type { Means } from "../means.ts";
import { Play } from "../play.ts";
import { deliver, hindrances } from "../use.ts";
import type { Kit, Stance, Stances, Sway, Wielded } from "./stance.ts";

export interface Appraisal {
  /** The attack on this target alone. Its price is that of the round in which it was first appraised. */
  declared: Declaration;
  /** What the target would answer by itself. An attacker does not know its reactions. */
  answer: Answer;
  odds: Odds;
}

export interface Poised {
  fighter: Fighter;
  stance: Stance;
}

type Armed = Poised & { kit: Kit };

/** The cards only warn of a hindrance, but tactics heed every one. */
export function canUse(user: Fighter, means: Means): boolean {
  const { climbing, cannotPay, broken, notEquipped, noneLeft, usedUp, noAmmunition } = hindrances(user, means);
  return !(climbing || cannotPay || broken || notEquipped || noneLeft || usedUp || noAmmunition);
}

function workOut(ruleset: Ruleset, user: Fighter, { means }: Wielded, defender: Fighter, target: Target): Appraisal {
  const play = Play.of(ruleset, [user, defender]);
  const attack = declareAttack(play, user.id, means, [target]);
  const [on] = AttackOnTarget.all(play, attack);
  if (!on) throw new RangeError(`${defender.id} is not in the fight`);
  const answer = automaticAnswer(on);
  return { declared: attack.declared, answer, odds: oddsOf(on, answer) };
}

export function appraise(
  ruleset: Ruleset,
  user: Fighter,
  wielded: Wielded,
  { fighter, stance }: Poised,
  penalty = 0,
  nearMiss: Target["nearMiss"] = "",
): Appraisal {
  const known = (wielded.against[stance.number] ??= []);
  const way = 3 * Math.abs(penalty) + (nearMiss === "" ? 0 : nearMiss === "half" ? 1 : 2);
  return (known[way] ??= workOut(ruleset, user, wielded, fighter, {
    id: fighter.id,
    standing: { verdict: "inReach", reachable: true, amount: 0, penalty, rule: "reach" },
    nearMiss,
    bystander: false,
    covered: false,
  }));
}

/** The most damage that one fighter could deal another in an attack, on average, wherever they stand. */
export function mostDamage(ruleset: Ruleset, { fighter, stance }: Poised, target: Poised, allowed = canUse): number {
  if (isHelpless(fighter.vitals.conditions)) return 0;
  let most = 0;
  for (const wielded of stance.kitOf(fighter).attacks) {
    if (wielded.means.damage && allowed(fighter, wielded.means))
      most = Math.max(most, appraise(ruleset, fighter, wielded, target).odds.damage);
  }
  return most;
}

function trySway(stances: Stances, { means, afflictions }: Wielded, target: Poised, rival: Poised): Sway {
  const { ruleset } = stances;
  const { id } = target.fighter;
  const play = Play.of(ruleset, [target.fighter]);
  const sway: Sway = { dealt: 0, taken: 0, grips: [] };
  if (means.damage && isHarmless(againstBlow(target.fighter.stats.nature, means.damage.type)))
    return { ...sway, grips: afflictions.map(() => 0) };
  // The answer is kept, so it must not depend on what either can pay for just now.
  const most = (from: Poised, to: Poised) => mostDamage(ruleset, from, to, () => true);
  let before = target;
  const count = (chance: number) => {
    const fighter = play.fighter(id);
    const after = { fighter, stance: stances.of(fighter) };
    sway.dealt += chance * (most(after, rival) - most(before, rival));
    sway.taken += chance * (most(rival, after) - most(rival, before));
    before = after;
  };
  if (means.delivery) deliver(play, id, means.delivery);
  count(1);
  for (const affliction of afflictions) {
    const grip = gripOf(play, id, affliction);
    sway.grips.push(grip);
    play.apply(id, { kind: "afflict", ...affliction });
    count(grip);
  }
  return sway;
}

/** What the effects and conditions that a means leaves would change between its target and a rival, found by trying it. */
export function swayOf(stances: Stances, wielded: Wielded, target: Armed, rival: Armed): Sway {
  const own = target.kit;
  const theirs = rival.kit;
  let byRival = wielded.sways.get(own);
  if (!byRival) wielded.sways.set(own, (byRival = new Map<Kit, Sway>()));
  let sway = byRival.get(theirs);
  if (!sway) byRival.set(theirs, (sway = trySway(stances, wielded, target, rival)));
  return sway;
}
