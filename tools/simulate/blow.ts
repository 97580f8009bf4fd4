/** One attack, by the functions that the attack card calls and in its order. */
import * as rules from "../../module/rules/index.ts";
import type { SeededDice } from "./dice.ts";
import { type Fighter, type Means, RULESET } from "./encounter.ts";

/** An attack against the defence that leaves the least damage on average. */
export interface Blow {
  attack: rules.Check;
  defence: "dodge" | "block";
  guard: rules.Guard;
  threat: rules.Threat;
  odds: rules.Odds;
}

function workOut(attacker: Fighter, means: Means, defender: Fighter, penalty: number): Blow {
  const { type, spell, range } = means;
  const melee = range.key === "melee" || range.key === "extended";
  const impact = rules.impactOf({ type, melee, spell, unarmed: false }) === "ticked";
  const larger = impact ? rules.sizeBonus("larger", attacker.body, defender.body.size) : 0;
  const smaller = rules.sizeBonus("smaller", defender.body, attacker.body.size);

  const attack = { ...means.check, bonus: (means.check.bonus ?? 0) + penalty };
  const dodge = { mode: RULESET.mode, score: defender.score(RULESET.roles.dodge), bonus: smaller };
  const block = rules.plus(rules.ladderDice("unarmed", defender.score("constitution")), smaller + defender.shield);
  const against = (defence: Blow["defence"], guard: rules.Guard): Blow => {
    const threat = {
      damage: rules.plus(means.dice, larger),
      blow: { type },
      block: defence === "block" ? block : null,
      protection: defender.armour,
      passive: rules.modifierOf(defender.score("constitution")),
      nearMiss: null,
    };
    return { attack, defence, guard, threat, odds: rules.attackOdds(attack, guard, threat) };
  };
  const dodged = against("dodge", { kind: "contest", check: dodge });
  const blocked = against("block", { kind: "block", aimed: false, dodge });
  return blocked.odds.damage < dodged.odds.damage ? blocked : dodged;
}

const workedOut = new WeakMap<Means, Map<string, Blow>>();

/** Nothing that happens in these fights changes the odds, so each pairing is worked out once. */
export function blowOf(attacker: Fighter, means: Means, defender: Fighter, penalty: number): Blow {
  const known = workedOut.get(means) ?? new Map<string, Blow>();
  const key = defender.id + penalty;
  const blow = known.get(key) ?? workOut(attacker, means, defender, penalty);
  workedOut.set(means, known.set(key, blow));
  return blow;
}

/** The defender afterwards. A critical doubles the damage. */
export function strike({ attack, guard, threat }: Blow, defender: rules.Vitals, dice: SeededDice): rules.Vitals {
  const natural = rules.needsAttackRoll(guard) ? dice.die(20) : 0;
  const { hit, critical, fumble } = rules.landing(attack, natural, guard, guard.kind === "contest" ? dice.die(20) : 0);
  if (!hit) return defender;
  const rolled = dice.roll(threat.damage);
  const blocked = (threat.block ? dice.roll(threat.block) : 0) + threat.protection;
  const damage = rules.finalDamage({ ...threat.blow, rolled, critical, fumble, blocked });
  const passive = damage >= rules.PASSIVE_THRESHOLD && rules.passivePool(threat.passive);
  const taken = Math.max(0, damage - (passive ? dice.rollAgainOnOnes(passive) : 0));
  const target = rules.takeDamage(defender, taken, RULESET.switches);
  const type = threat.blow.type ?? "blunt";
  return rules
    .aftermathOf({ type, taken, critical, target, location: null, lingering: "auto", chemical: null })
    .reduce(
      (vitals, after) => (after.kind === "condition" ? rules.afflict(vitals, after.key, after.condition) : vitals),
      target,
    );
}
