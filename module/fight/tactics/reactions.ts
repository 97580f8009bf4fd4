/** The reactions that a creature takes by itself. */
import { automaticAnswer, oddsOf } from "../attack/answers.ts";
import { AttackOnTarget } from "../attack/on-target.ts";
import type { Attack } from "../attack/shape.ts";
import { meansOf } from "../fighter.ts";
import type { Play } from "../play.ts";
import type { Offer, Way } from "../reactions/offer.ts";
import { aided, declareReaction } from "../reactions/take.ts";
import type { Appraisal } from "./appraisal.ts";
import { DAMAGE_A_POINT } from "./defence.ts";
import type { Stances } from "./stance.ts";

/** What a hit that only leaves an effect or a condition counts for, as damage. */
const EFFECT = 5;

/** A simulation has stances, by which the odds of its many reactions are kept. */
interface Judging {
  play: Play;
  stances?: Stances;
}

type Prospect = Pick<Appraisal, "answer" | "odds">;

/** The answer that a target has given or would give by itself, and the odds against that. */
export function prospectOn(on: AttackOnTarget): Prospect {
  const answer = on.result.first ?? automaticAnswer(on);
  return { answer, odds: oddsOf(on, answer) };
}

const known = new WeakMap<Stances, Map<string, Prospect>>();

/** The same for a target that has yet to answer, worked out once for each pair of stances. */
export function keptProspect(stances: Stances, on: AttackOnTarget): Prospect {
  const { attacker, defender, target, result, attack } = on;
  const { check, damage, manoeuvre, resisting } = attack.declared;
  const numbers = [attacker && stances.of(attacker).number, stances.of(defender).number];
  const aid = [result.aid?.benefit, result.aid?.amount];
  const key = JSON.stringify([numbers, check, damage, manoeuvre, resisting, target, aid]);
  let all = known.get(stances);
  if (!all) known.set(stances, (all = new Map<string, Prospect>()));
  let prospect = all.get(key);
  if (!prospect) all.set(key, (prospect = prospectOn(on)));
  return prospect;
}

/** The damage that an attack would deal one target on average, and the life that this has. */
function threatOf({ play, stances }: Judging, attack: Attack, target = 0): { harm: number; life: number } {
  const on = AttackOnTarget.all(play, attack)[target];
  if (!on) return { harm: 0, life: 1 };
  const { hit, damage } = (stances ? keptProspect(stances, on) : prospectOn(on)).odds;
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
