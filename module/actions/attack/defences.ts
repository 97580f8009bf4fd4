import type { Answer, Progress } from "../../data/cards/attack.ts";
import { creature } from "../../data/creature.ts";
import { itemsOf, PowerModel } from "../../data/items/models.ts";
import { naturalOf } from "../../dice/rolled.ts";
import { ruleset, switches } from "../../foundry/settings.ts";
import { attackOdds, averageDamage, resists, type Odds } from "../../rules/attack-odds.ts";
import { legalDefences, type Defence, type ReactionStep } from "../../rules/attack.ts";
import { chanceOf, checkTotal } from "../../rules/checks.ts";
import { isHelpless } from "../../rules/conditions.ts";
import type { Modifier } from "../../rules/modifiers.ts";
import { canBeFree } from "../../rules/motivation.ts";
import { effortAttribute, freeUsesLeft, type Effort } from "../../rules/turn.ts";
import { checkOf } from "../checks.ts";
import { attackCheck, blockOf, defenceAttempt, giving, guardOf, reactionOf, threatOf, type Duel } from "./duel.ts";

function reactionsAt(step: ReactionStep, { defender, vitals }: Duel): PowerModel[] {
  if (isHelpless(vitals.conditions)) return [];
  return itemsOf(defender, PowerModel).filter(({ action, reaction }) => {
    const worthSomething = reaction.amount > 0 || reaction.benefit === "success" || reaction.benefit === "negate";
    return action === "reaction" && reaction.step === step && worthSomething;
  });
}

function answer(defence: Defence, off: string[], power?: PowerModel): Answer {
  return { defence, reaction: power?.parent.id ?? "", free: false, waived: false, off };
}

/** A reaction that Motivado could pay for is offered both ways. */
function withFreeTwin(duel: Duel, option: Answer): Answer[] {
  const power = reactionOf(duel, option);
  return power && canBeFree(duel.vitals, power.cost) ? [option, { ...option, free: true }] : [option];
}

/** What a defender may answer before the dice are rolled. */
function firstAnswers(duel: Duel, off: string[]): Answer[] {
  const { manoeuvre, damage } = duel.declared;
  const legal = legalDefences({
    switches: switches(),
    helpless: isHelpless(duel.vitals.conditions),
    manoeuvre: Boolean(manoeuvre),
  });
  const defences = legal.filter((defence) => damage || (defence !== "block" && defence !== "resist"));
  const reactions = reactionsAt("dodge", duel).filter(
    ({ reaction }) => damage || reaction.benefit === "bonus" || reaction.benefit === "success",
  );
  return [
    ...defences.map((defence) => answer(defence, off)),
    ...reactions.map((power) => answer(power.reaction.benefit === "negate" ? "none" : "dodge", off, power)),
  ];
}

/** What a defender may answer once a blow has got past their dodge, or they skipped it. Empty where nothing is asked. */
function secondAnswers(duel: Duel, off: string[]): Answer[] {
  const { first, landing } = duel.fate;
  const struck = landing?.hit || duel.aim.nearMiss;
  if (!first || !struck || !["dodge", "resist"].includes(first.defence) || !threatOf(duel, first, null)) return [];
  const mayResist = switches().resist && !isHelpless(duel.vitals.conditions);
  const reactions = reactionsAt("resist", duel).flatMap((power) => {
    const { benefit } = power.reaction;
    if (benefit === "bonus" && !mayResist) return [];
    return answer(benefit === "success" || (mayResist && benefit !== "negate") ? "resist" : "none", off, power);
  });
  const waived = first.defence === "resist" && first.waived;
  const answers = [...(mayResist ? [{ ...answer("resist", off), waived }] : []), ...reactions];
  // Whoever chose to resist from the start is asked again only to pick a reaction.
  return answers.length === 0 || first.defence === "resist" ? answers : [...answers, answer("none", off)];
}

/** The answers open to a defender now; empty once they have answered. */
export function answersFor(duel: Duel, { stage }: Progress, off: string[] = []): Answer[] {
  const { first, second } = duel.fate;
  if (stage === "done" || (stage === "defence" ? first : second)) return [];
  return (stage === "defence" ? firstAnswers : secondAnswers)(duel, off).flatMap((option) =>
    withFreeTwin(duel, option),
  );
}

/** The automatic modifiers of a set of answers, which the defender may untick. */
export function defenceModifiers(duel: Duel, answers: Answer[]): Modifier[] {
  const all = answers
    .filter(({ defence, reaction }) => defence !== "none" && !reaction)
    .flatMap((option) => (option.defence === "block" ? blockOf(duel, option) : defenceAttempt(duel, option)).modifiers);
  return all.filter(({ id }, index) => all.findIndex((other) => other.id === id) === index);
}

export function effortOf({ defence, waived }: Answer): Effort | null {
  return switches().effort && !waived && (defence === "dodge" || defence === "resist") ? defence : null;
}

export function effortScore({ defender }: Duel, effort: Effort): number {
  return creature(defender).score(effortAttribute(ruleset(), effort));
}

/** What an answer costs in each pool, and the free uses that it could draw on. */
export function costOf(
  duel: Duel,
  option: Answer,
): { energy: number; mana: number; freeUses: number; affordable: boolean } {
  const { vitals } = duel;
  const effort = effortOf(option);
  const freeUses = effort ? freeUsesLeft(vitals.turn, effort, effortScore(duel, effort)) : 0;
  const cost = { energy: Number(effort !== null && freeUses === 0), mana: 0 };
  const power = reactionOf(duel, option);
  if (power && !option.free) cost[power.cost.pool] += power.cost.amount;
  return { ...cost, freeUses, affordable: cost.energy <= vitals.energy.value && cost.mana <= vitals.mana.value };
}

/** The defender's check to resist; true where a reaction makes it sure, false where they do not try. */
export function resistanceOf(duel: Duel, option: Answer | null) {
  if (option?.defence !== "resist") return false;
  return Boolean(giving("success", duel, option)) || checkOf(defenceAttempt(duel, option));
}

/** Before the dice, the chance of being hit. After them, the chance of taking the blow unhalved. */
export function oddsOf(duel: Duel, option: Answer, { attack }: Progress): Odds {
  const check = attackCheck(duel.declared, duel.aim);
  const resistance = resistanceOf(duel, option);
  const { first, landing } = duel.fate;
  if (!first || !landing) return attackOdds(check, guardOf(duel, option), threatOf(duel, option, null), resistance);

  const threat = threatOf(duel, first, option);
  if (!threat) return { hit: 0, damage: 0 };
  const total = checkTotal(check, attack ? naturalOf(attack) : 0);
  const halved =
    typeof resistance === "object"
      ? chanceOf(resistance, (natural) => resists(resistance, natural, total))
      : Number(resistance);
  const average = averageDamage(threat);
  const blow = { ...landing, critical: landing.critical && (duel.fate.critical || "double") === "double" };
  return { hit: 1 - halved, damage: halved * average(blow, true) + (1 - halved) * average(blow, false) };
}

/** Whether a defender answers without being asked: there is nothing to choose, or its sheet says how it defends. */
export function answersItself({ defender }: Duel, answers: Answer[]): boolean {
  return answers.length === 1 || creature(defender).defence !== "ask";
}

/** The answer that a defender gives by itself. It spends no reaction, and nothing that it does not have. */
export function automaticAnswer(duel: Duel, answers: Answer[], progress: Progress): Answer {
  const open = answers.filter((option) => !option.reaction && costOf(duel, option).affordable);
  const preferred = open.find(({ defence }) => defence === creature(duel.defender).defence);
  // A dodge that fails can still be resisted, so skipping it is never the better first answer.
  const sensible = open.filter(
    ({ defence }) => defence !== "resist" || !open.some((other) => other.defence === "dodge"),
  );
  const best = () =>
    sensible
      .map((option) => ({ option, ...oddsOf(duel, option, progress) }))
      .toSorted((a, b) => a.damage - b.damage || a.hit - b.hit)[0]?.option;
  return preferred ?? best() ?? answers[0] ?? answer("none", []);
}
