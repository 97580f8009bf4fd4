/** The reactions that a creature takes by itself. */
import type { Odds } from "../../rules/attack-odds.ts";
import { automaticAnswer, oddsOf } from "../attack/answers.ts";
import { AttackOnTarget } from "../attack/on-target.ts";
import type { Attack } from "../attack/shape.ts";
import { meansOf } from "../fighter.ts";
import type { Play } from "../play.ts";
import type { Offer, Way } from "../reactions/offer.ts";
import { aided, declareReaction } from "../reactions/take.ts";
import { DAMAGE_A_POINT } from "./defence.ts";
import type { Stances } from "./stance.ts";

/** What a hit that only leaves an effect or a condition counts for, as damage. */
const EFFECT = 5;

/** A simulation has stances, by which the odds of its many reactions are kept. */
interface Judging {
  play: Play;
  stances?: Stances;
}

/** Against the answer that the target has given, or would give by itself. */
export function likelyOddsOn(on: AttackOnTarget): Odds {
  return oddsOf(on, on.result.first ?? automaticAnswer(on));
}

const known = new WeakMap<Stances, Map<string, Odds>>();

function keptOdds(stances: Stances, on: AttackOnTarget): Odds {
  const { attacker, defender, target, result, attack } = on;
  const { check, damage, manoeuvre, resisting } = attack.declared;
  const numbers = [attacker && stances.of(attacker).number, stances.of(defender).number];
  const key = JSON.stringify([
    numbers,
    check,
    damage,
    manoeuvre,
    resisting,
    target,
    result.aid?.benefit,
    result.aid?.amount,
  ]);
  let all = known.get(stances);
  if (!all) known.set(stances, (all = new Map<string, Odds>()));
  let odds = all.get(key);
  if (!odds) all.set(key, (odds = likelyOddsOn(on)));
  return odds;
}

/** The damage that an attack would deal one target on average, and the life that this has. */
function threatOf({ play, stances }: Judging, attack: Attack, target = 0): { harm: number; life: number } {
  const on = AttackOnTarget.all(play, attack)[target];
  if (!on) return { harm: 0, life: 1 };
  const { hit, damage } = stances ? keptOdds(stances, on) : likelyOddsOn(on);
  return { harm: attack.declared.damage ? damage : hit * EFFECT, life: Math.max(1, on.defender.vitals.life.value) };
}

/** The damage that a way deals or prevents. A blow that is taken for another counts by the life that each has. */
function worthOf(judging: Judging, offer: Offer, way: Way, attack: Attack | null): number {
  if (way.means || !attack) return threatOf(judging, declareReaction(judging.play, offer, way)).harm;
  const plain = threatOf(judging, attack, offer.target);
  const helped = threatOf(judging, aided(judging.play, attack, offer, way), offer.target);
  return plain.harm - (helped.harm * plain.life) / helped.life;
}

/** The best of some ways, if any is worth its cost. Motivado is left to a player to spend. */
export function chooseWay(
  play: Play,
  offer: Offer,
  ways: Way[],
  attack: Attack | null,
  stances?: Stances,
): Way | undefined {
  let best: { way: Way; gain: number } | undefined;
  for (const way of ways) {
    const cost = way.free ? undefined : meansOf(play.fighter(offer.who), way.power)?.cost;
    const gain = cost ? worthOf({ play, stances }, offer, way, attack) - cost.amount * DAMAGE_A_POINT[cost.pool] : 0;
    if (gain > (best?.gain ?? 0)) best = { way, gain };
  }
  return best?.way;
}
