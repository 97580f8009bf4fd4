import { attackOdds, averageDamage, resists, type Odds } from "../../rules/attack-odds.ts";
import { legalDefences, type Defence, type ReactionBenefit } from "../../rules/attack.ts";
import { chanceOf } from "../../rules/checks.ts";
import { isDefenceless } from "../../rules/conditions.ts";
import { isByHand, type Modifier } from "../../rules/modifiers.ts";
import { canBeFree } from "../../rules/motivation.ts";
import type { ReactionTime } from "../../rules/reactions.ts";
import type { Ruleset } from "../../rules/rulesets.ts";
import type { Effort } from "../../rules/turn.ts";
import { usesLeft } from "../limited-uses.ts";
import { freeUses } from "../turn.ts";
import type { AttackOnTarget } from "./on-target.ts";
import type { Answer } from "./shape.ts";

function reactionsAt(step: ReactionTime, on: AttackOnTarget): { id: string; benefit: ReactionBenefit }[] {
  const { means, vitals } = on.defender;
  if (isDefenceless(vitals.conditions) || on.attack.declared.reaction || on.guards) return [];
  const offered = [];
  for (const { id, reaction } of means) {
    if (reaction?.step !== step || vitals.turn.extras.includes(id)) continue;
    const { benefit, amount } = reaction;
    if (benefit === "attack" || benefit === "guard") continue;
    if (amount > 0 || benefit === "success" || benefit === "negate") offered.push({ id, benefit });
  }
  return offered;
}

function answer(defence: Defence, off: string[], reaction = ""): Answer {
  return { defence, reaction, free: false, waived: false, off };
}

/** Protection, and taking no damage, are of no use against an attack that deals none. */
function serves(benefit: ReactionBenefit, { attack }: AttackOnTarget): boolean {
  return attack.declared.damage !== null || benefit === "bonus" || benefit === "success";
}

/** What a defender may answer before the dice are rolled. */
function firstAnswers(on: AttackOnTarget, off: string[]): Answer[] {
  const { manoeuvre, damage } = on.attack.declared;
  const dodges = on.dodgeable;
  const legal = legalDefences({
    switches: { block: on.play.ruleset.switches.block && damage !== null, resist: on.resistOutcome !== null },
    helpless: isDefenceless(on.defender.vitals.conditions),
    manoeuvre: Boolean(manoeuvre),
  });
  const reactions = reactionsAt("dodge", on).filter(
    ({ benefit }) => serves(benefit, on) && (dodges || benefit === "protection" || benefit === "negate"),
  );
  return [
    ...legal.filter((defence) => dodges || defence !== "dodge").map((defence) => answer(defence, off)),
    ...reactions.map(({ id, benefit }) => answer(dodges && benefit !== "negate" ? "dodge" : "none", off, id)),
  ];
}

/** What a defender may answer once a blow has got past their dodge, or they skipped it. Empty where nothing is asked. */
function secondAnswers(on: AttackOnTarget, off: string[]): Answer[] {
  const { first } = on.result;
  const { damage, resisting } = on.attack.declared;
  if (!first || !on.struck) return [];
  // One who had no dodge to try has not thereby given up what comes after it.
  const undodged = first.defence === "none" && resisting?.undodgeable && (first.reaction || !on.resistOutcome);
  const goesOn = first.defence === "dodge" || first.defence === "resist" || Boolean(undodged);
  // These are open however it was hit.
  const whenHit = on.result.landing?.hit ? reactionsAt("hit", on) : [];
  if (!goesOn && whenHit.length === 0) return [];
  const mayResist = goesOn && on.resistOutcome !== null && !isDefenceless(on.defender.vitals.conditions);
  const maySucceed = mayResist || (damage !== null && resisting?.resist !== "never");
  const reactions = [...(goesOn ? reactionsAt("resist", on) : []), ...whenHit]
    .filter(
      ({ benefit }) =>
        serves(benefit, on) && (benefit !== "bonus" || mayResist) && (benefit !== "success" || maySucceed),
    )
    .map(({ id, benefit }) =>
      answer(benefit === "success" || (mayResist && benefit !== "negate") ? "resist" : "none", off, id),
    );
  const waived = first.defence === "resist" && first.waived;
  const answers = [...(mayResist ? [{ ...answer("resist", off), waived }] : []), ...reactions];
  if (answers.length === 0 || (damage && !on.threat(first, null))) return [];
  // Whoever chose to resist from the start is asked again only to pick a reaction.
  if (first.defence !== "resist") return [...answers, answer("none", off)];
  return answers.map((option) => ({ ...option, off: off.length > 0 ? off : first.off, extra: first.extra }));
}

/** The answers open to a defender now; empty once they have answered. */
export function answersFor(on: AttackOnTarget, off: string[] = []): Answer[] {
  const { stage } = on.attack.progress;
  if (stage === "done" || on.result[stage === "defence" ? "first" : "second"]) return [];
  const answers = (stage === "defence" ? firstAnswers : secondAnswers)(on, off);
  if (answers.length === 0 || on.defender.vitals.motivated === 0) return answers;
  return answers.flatMap((option) => {
    const power = on.reaction(option);
    // A reaction that Motivado could pay for is offered both ways.
    return power && canBeFree(on.defender.vitals, power.cost) ? [option, { ...option, free: true }] : option;
  });
}

/** An answer with what its defender typed for it. One to resist keeps what was typed when resisting was chosen. */
export function withExtra(option: Answer, extra: Modifier[]): Answer {
  return extra.length === 0 || option.defence === "none" ? option : { ...option, extra };
}

export function giveAnswer({ attack, result }: AttackOnTarget, given: Answer): void {
  result[attack.progress.stage === "defence" ? "first" : "second"] = given;
}

/** The automatic modifiers of a set of answers, which the defender may untick. */
export function defenceModifiers(on: AttackOnTarget, answers: Answer[]): Modifier[] {
  const all = answers
    .filter(({ defence, reaction }) => defence !== "none" && !reaction)
    .flatMap((option) => (option.defence === "block" ? on.block(option) : on.attempt(option)).modifiers);
  return all.filter((entry, index) => !isByHand(entry) && all.findIndex(({ id }) => id === entry.id) === index);
}

export function effortOf({ switches }: Ruleset, { defence, waived }: Answer): Effort | null {
  return switches.effort && !waived && (defence === "dodge" || defence === "resist") ? defence : null;
}

export interface Cost {
  energy: number;
  mana: number;
  /** The free uses that it could draw on. */
  freeUses: number;
  affordable: boolean;
}

export function costOf(on: AttackOnTarget, option: Answer): Cost {
  const { play, defender } = on;
  const effort = effortOf(play.ruleset, option);
  const left = effort ? freeUses(play.ruleset, defender, effort) : 0;
  const cost = { energy: Number(effort !== null && left === 0), mana: 0 };
  const power = on.reaction(option);
  if (power && !option.free) cost[power.cost.pool] += power.cost.amount;
  const { energy, mana } = defender.vitals;
  const usedUp = power !== undefined && usesLeft(defender, power) === 0;
  const affordable = cost.energy <= energy.value && cost.mana <= mana.value && !usedUp;
  return { energy: cost.energy, mana: cost.mana, freeUses: left, affordable };
}

/** Before the dice, the chance of being hit. After them, the chance of taking the blow unhalved. */
export function oddsOf(on: AttackOnTarget, option: Answer): Odds {
  const resistance = on.resistance(option);
  const { first, landing, critical } = on.result;
  const cancels = on.resistOutcome === "cancels";
  if (!first || !landing) return attackOdds(on.check, on.guard(option), on.threat(option, null), resistance, cancels);

  const threat = on.threat(first, option);
  if (!threat && on.attack.declared.damage) return { hit: 0, damage: 0 };
  const total = on.attackTotal;
  const halved =
    typeof resistance === "object"
      ? chanceOf(resistance, (natural) => resists(resistance, natural, total))
      : Number(resistance);
  const average = threat ? averageDamage(threat) : () => 0;
  const blow = { ...landing, critical: landing.critical && (critical || "double") === "double" };
  return {
    hit: 1 - halved,
    damage: (cancels ? 0 : halved * average(blow, true)) + (1 - halved) * average(blow, false),
  };
}

/** Whether a defender answers without being asked: there is nothing to choose, or its sheet says how it defends. */
export function answersItself({ defender }: AttackOnTarget, answers: Answer[]): boolean {
  return answers.length === 1 || defender.defence !== "ask";
}

/** The answer that a defender gives by itself. It spends no reaction, and nothing that it does not have. */
export function automaticAnswer(on: AttackOnTarget, answers = answersFor(on)): Answer {
  const open = answers.filter((option) => !option.reaction && costOf(on, option).affordable);
  const preferred = open.length === 1 ? open[0] : open.find(({ defence }) => defence === on.defender.defence);
  // A dodge that fails can still be resisted, so skipping it is never the better first answer.
  const sensible = open.filter(
    ({ defence }) => defence !== "resist" || !open.some((other) => other.defence === "dodge"),
  );
  const best = () =>
    sensible
      .map((option) => ({ option, ...oddsOf(on, option) }))
      .toSorted((a, b) => a.damage - b.damage || a.hit - b.hit)[0]?.option;
  return preferred ?? best() ?? answers[0] ?? answer("none", []);
}
