/** The answers that a simulation gives in a defender's place. */
import { answersFor, automaticAnswer, costOf, oddsOf } from "../attack/answers.ts";
import type { AttackOnTarget } from "../attack/on-target.ts";
import type { Answer } from "../attack/shape.ts";
import type { Appraisal } from "./appraisal.ts";

/** The damage that a reaction must prevent, on average, for each point that it costs. Mana has other uses. */
export const DAMAGE_A_POINT = { energy: 0.5, mana: 1.5 };

/** The reactions that are worth their cost, the best first, and last the answer that takes none. */
function ranked(on: AttackOnTarget, answers: Answer[]): Answer[] {
  const plain = automaticAnswer(on, answers);
  // As on the cards, one who defends by itself spends no reaction.
  if (on.defender.defence !== "ask") return [plain];
  const { damage } = oddsOf(on, plain);
  const reactions = answers.flatMap((answer) => {
    const cost = answer.free ? undefined : on.reaction(answer)?.cost;
    return cost ? { answer, gain: damage - oddsOf(on, answer).damage - cost.amount * DAMAGE_A_POINT[cost.pool] } : [];
  });
  const worthwhile = reactions.filter(({ gain }) => gain > 0).toSorted((a, b) => b.gain - a.gain);
  return [...worthwhile.map(({ answer }) => answer), plain];
}

/** What the odds at the second step depend on, besides the appraisal. */
function turnOfEvents(on: AttackOnTarget): string {
  const { first, landing } = on.result;
  if (!first || !landing) return "";
  const total = on.resistOutcome ? on.attackTotal : 0;
  return `${on.defender.vitals.turn.extras.join()}${first.defence}${first.reaction}${total}${landing.hit}${landing.critical}${landing.fumble}`;
}

const rankings = new WeakMap<Appraisal, Map<string, Answer[]>>();

/** A defender's answer at either step. The appraisal is of this attack on it, as it stands now. */
export function chooseAnswer(on: AttackOnTarget, appraisal: Appraisal): Answer {
  // An appraisal knows nothing of an ally's help.
  if (on.result.aid)
    return ranked(on, answersFor(on)).find((answer) => costOf(on, answer).affordable) ?? automaticAnswer(on);
  if (on.defender.defence !== "ask" && !on.result.first) return appraisal.answer;
  let known = rankings.get(appraisal);
  if (!known) rankings.set(appraisal, (known = new Map<string, Answer[]>()));
  const key = turnOfEvents(on);
  let ranking = known.get(key);
  if (!ranking) known.set(key, (ranking = ranked(on, answersFor(on))));
  return ranking.find((answer) => !answer.reaction || costOf(on, answer).affordable) ?? appraisal.answer;
}
