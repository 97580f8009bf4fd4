/** The reactions that a creature takes by itself. */
import type { Odds } from "../../rules/attack-odds.ts";
import { automaticAnswer, oddsOf } from "../attack/answers.ts";
import { AttackOnTarget } from "../attack/on-target.ts";
import type { Attack } from "../attack/shape.ts";
import type { Play } from "../play.ts";
import { meansOf } from "../fighter.ts";
import type { Offer, Way } from "../reactions/offer.ts";
import { aided, declareReaction } from "../reactions/take.ts";
import { DAMAGE_A_POINT } from "./defence.ts";

/** What an attack that only leaves an effect or a condition counts for, as damage. */
const EFFECT = 5;

/** An attack's odds on one target, against the answer that it has given or would give by itself. */
export function prospectOf(play: Play, attack: Attack, target = 0): (Odds & { life: number }) | null {
  const on = AttackOnTarget.all(play, attack)[target];
  if (!on) return null;
  return { ...oddsOf(on, on.result.first ?? automaticAnswer(on)), life: on.defender.vitals.life.value };
}

/** The damage that a way deals or prevents, on average. A blow that is taken for another counts by the life that each has. */
function worthOf(play: Play, offer: Offer, way: Way, attack: Attack | null): number {
  const harmOf = ({ declared }: Attack, odds: Odds | null) =>
    (declared.damage ? odds?.damage : odds && odds.hit * EFFECT) ?? 0;
  if (way.means || !attack) {
    const blow = declareReaction(play, offer, way);
    return harmOf(blow, prospectOf(play, blow));
  }
  const [plain, helped] = [attack, aided(play, attack, offer, way)].map((each) => prospectOf(play, each, offer.target));
  if (!plain || !helped) return 0;
  return harmOf(attack, plain) - (harmOf(attack, helped) * Math.max(1, plain.life)) / Math.max(1, helped.life);
}

/** The best of some ways, if any is worth its cost. Motivado is left to a player to spend. */
export function chooseWay(play: Play, offer: Offer, ways: Way[], attack: Attack | null): Way | undefined {
  let best: { way: Way; gain: number } | undefined;
  for (const way of ways) {
    const cost = way.free ? undefined : meansOf(play.fighter(offer.who), way.power)?.cost;
    const gain = cost ? worthOf(play, offer, way, attack) - cost.amount * DAMAGE_A_POINT[cost.pool] : 0;
    if (gain > (best?.gain ?? 0)) best = { way, gain };
  }
  return best?.way;
}
