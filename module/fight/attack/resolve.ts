import { resists } from "../../rules/attack-odds.ts";
import {
  blockThreshold,
  landing,
  MANOEUVRES,
  needsAttackRoll,
  type CriticalChoice,
  type Guard,
} from "../../rules/attack.ts";
import { checkFormula } from "../../rules/checks.ts";
import { isHarmless } from "../../rules/damage.ts";
import { diceFormula } from "../../rules/dice.ts";
import { modifierTotal } from "../../rules/modifiers.ts";
import { takenOf } from "../blow.ts";
import { checkThrow, naturalOf, type Rolled, type Step } from "../dice.ts";
import { push } from "../falls.ts";
import { belonging, isInUse, type Belonging, type Fighter } from "../fighter.ts";
import { attributeKey, defenceKey } from "../notes.ts";
import type { Play } from "../play.ts";
import { effortScore } from "../turn.ts";
import { deliverAll, pay, priceOf } from "../use.ts";
import { answersFor, answersItself, automaticAnswer, costOf, effortOf, giveAnswer } from "./answers.ts";
import { reckon, strike } from "./damage.ts";
import { attackCheck, attackModifiers, AttackOnTarget, damageDiceOf } from "./on-target.ts";
import type { Answer, Attack } from "./shape.ts";

/** What an attack waits for. A card draws it as buttons, and tactics answer it for a simulation. */
export type Question =
  | { kind: "defence"; on: AttackOnTarget; answers: Answer[] }
  | { kind: "critical"; on: AttackOnTarget };

/** What a critical could break instead of doubling the damage. */
export function breakables({ stock }: Fighter): Belonging[] {
  return stock.filter((thing) => isInUse(thing) && !thing.natural);
}

/** Once nobody is left to ask, those who answer by themselves do. Until then the GM may answer for them. */
function askDefenders(targets: AttackOnTarget[], paused = false): Question[] {
  const open: (Question & { kind: "defence" })[] = [];
  for (const on of targets) {
    const answers = answersFor(on);
    if (answers.length > 0) open.push({ kind: "defence", on, answers });
  }
  const asked = open.filter(({ on, answers }) => !answersItself(on, answers));
  if (asked.length === 0 && !paused) for (const { on, answers } of open) answerAutomatically(on, answers);
  return asked;
}

export function answerAutomatically(on: AttackOnTarget, answers: Answer[]): void {
  const answer = automaticAnswer(on, answers);
  giveAnswer(on, answer);
  if (answer.defence === "none" && answers.some((option) => !option.reaction && !costOf(on, option).affordable))
    on.play.note?.(on.id, { key: "Step.unpaid", rule: "effort", secret: true });
}

function payFor(on: AttackOnTarget, answer: Answer): void {
  const { play, id, defender } = on;
  const effort = effortOf(play.ruleset, answer);
  if (effort) play.apply(id, { kind: "effort", effort, score: effortScore(play.ruleset, defender, effort) });
  const power = on.reaction(answer);
  if (!power) return;
  if (!answer.waived) pay(play, id, priceOf(defender, power, answer.free));
  play.note?.(id, { key: "Step.reaction", data: { name: power.name }, rule: "attack" });
}

/** Help with a dodge costs nothing where there is no dodge. */
function payForAid({ play, result: { aid } }: AttackOnTarget, { defence }: Answer): void {
  const wasted = defence !== "dodge" && (aid?.benefit === "bonus" || aid?.benefit === "success");
  if (aid && !wasted && play.find(aid.by)) pay(play, aid.by, aid.price);
}

function* defend(on: AttackOnTarget, answer: Answer, guard: Guard): Step {
  const { play, id, check, target, attack } = on;
  const { cast, declared, progress } = attack;
  if (progress.attack && declared.check && needsAttackRoll(guard)) {
    play.note?.(id, {
      key: "Step.attack",
      terms: { attribute: attributeKey(play.ruleset, declared.check.attribute) },
      value: on.attackTotal,
      roll: { ...progress.attack, formula: checkFormula(check) },
      modifiers: attackModifiers(declared, target),
      by: cast[0],
    });
  }
  payForAid(on, answer);
  // Resisting is paid for, and rolled, at the second step.
  if (answer.defence !== "resist") payFor(on, answer);

  const roll = guard.kind === "contest" ? yield checkThrow("defence", id, guard.check) : null;
  const key = play.note ? defenceKey(play.ruleset, answer.defence) : "";
  if (roll) play.note?.(id, { key, value: roll.total, roll, modifiers: on.attempt(answer).modifiers });
  else if (answer.defence === "none" && !answer.reaction) play.note?.(id, { key });
  else if (guard.kind === "block" && guard.aimed)
    play.note?.(id, { key: "Step.threshold", value: blockThreshold(check, guard.dodge), rule: "aim", secret: true });
  const { result } = on;
  const landed = landing(check, progress.attack ? naturalOf(progress.attack) : 0, guard, roll ? naturalOf(roll) : 0);
  const overruled = result.ruled && landed.hit !== (result.ruled === "hit");
  result.landing = overruled ? { hit: !landed.hit, critical: false, fumble: false } : landed;
  // An amended attack comes here with the choice that was made for it before.
  if (result.critical && !result.landing.critical) Object.assign(result, { critical: "", gear: "" });
}

function* rollAttack(play: Play, { cast, declared, progress }: Attack, targets: AttackOnTarget[]): Step {
  const attacker = cast[0] ?? "";
  const { check, price, aims } = declared;
  if (price && play.find(attacker)) pay(play, attacker, price);
  const guarded: { on: AttackOnTarget; answer: Answer; guard: Guard }[] = [];
  for (const on of targets) {
    const answer = on.result.first;
    if (answer) guarded.push({ on, answer, guard: on.guard(answer) });
  }
  if (check && (aims.length === 0 || guarded.some(({ guard }) => needsAttackRoll(guard))))
    progress.attack = yield checkThrow("attack", "", attackCheck(declared));
  for (const { on, answer, guard } of guarded) yield* defend(on, answer, guard);
}

function* resist(on: AttackOnTarget, answer: Answer): Step<boolean> {
  const resistance = on.resistance(answer);
  payFor(on, answer);
  if (typeof resistance === "boolean") return resistance;
  const roll = yield checkThrow("resist", on.id, resistance);
  const resisted = resists(resistance, naturalOf(roll), on.attackTotal);
  const key = resisted ? "Step.resistWon" : "Step.resistLost";
  on.play.note?.(on.id, { key, value: roll.total, roll, modifiers: on.attempt(answer).modifiers });
  return resisted;
}

function* reckonFor(on: AttackOnTarget, shared: Rolled, resisted: boolean): Step {
  const { play, id, target, result, attack } = on;
  const { damage } = attack.declared;
  const { first, second, landing: landed } = result;
  const threat = first && on.threat(first, second);
  if (!damage || !landed || !threat) return;
  const rolled = shared.total + modifierTotal(target.damageModifiers);
  play.note?.(id, {
    key: "Step.damage",
    terms: { type: `DamageType.${damage.type}` },
    value: rolled,
    roll: { ...shared, formula: diceFormula(threat.damage) },
    modifiers: [...damage.modifiers, ...target.damageModifiers],
    by: attack.cast[0],
  });
  const share = landed.hit ? null : threat.nearMiss;
  const blow = {
    rolled,
    critical: result.critical === "double",
    fumble: landed.fumble,
    resisted,
    share,
    ...threat.blow,
  };
  const block = threat.block && { dice: threat.block, modifiers: play.note && on.block(first).modifiers };
  result.cause = yield* reckon(play, id, blow, { block, protection: threat.protection });
  result.damage = takenOf(result.cause);
}

function cancel({ play, id, result }: AttackOnTarget): void {
  result.cancelled = true;
  play.note?.(id, { key: "Resisting.cancelled", rule: "powers", tone: "good" });
}

/** The damage that the GM named stands, whatever stopped the blow. */
function overrule({ play, id, result }: AttackOnTarget): void {
  if (typeof result.ruledDamage !== "number") return;
  Object.assign(result, { damage: result.ruledDamage, cause: null });
  play.note?.(id, { key: "Step.ruledDamage", value: result.ruledDamage });
}

function* rollDamage({ declared: { damage, aims }, progress }: Attack, targets: AttackOnTarget[]): Step {
  const struck = targets.filter((on) => on.struck);
  const resisted: AttackOnTarget[] = [];
  for (const on of struck) if (on.result.second && (yield* resist(on, on.result.second))) resisted.push(on);
  for (const on of resisted) if (on.resistOutcome === "cancels") cancel(on);
  if (!damage || (aims.length > 0 && struck.length === 0)) return;
  const rolled = (progress.damage = yield { name: "damage", about: "", dice: damageDiceOf(damage) });
  for (const on of struck) {
    if (!on.result.cancelled) yield* reckonFor(on, rolled, resisted.includes(on));
    overrule(on);
  }
}

/** Deals a target its damage, and whatever else a hit does. */
export function* deal({ play, id, attack, attacker, result }: AttackOnTarget): Step {
  const { damage, manoeuvre, delivery } = attack.declared;
  const { damage: taken, cause, landing: landed, critical, gear } = result;
  result.dealt = true;
  result.cause = null;
  if (damage && taken !== null)
    yield* strike(play, id, damage, { taken, cause: cause ?? undefined, critical: landed?.critical });
  if (!landed?.hit || result.cancelled || (damage && taken === null)) return;

  if (gear && belonging(play.fighter(id), gear)?.broken === false) play.apply(id, { kind: "break", item: gear });
  if (cause && isHarmless(cause)) return;
  if (critical === "arm" || critical === "leg")
    play.apply(id, { kind: "wound", wound: { id: play.newId(id), kind: "broken", location: critical } });
  if (manoeuvre === "push") yield* push(play, attacker, id);
  const key = manoeuvre && MANOEUVRES[manoeuvre];
  if (key)
    play.apply(id, { kind: "afflict", key, condition: key === "grappled" && attacker ? { source: attacker.id } : {} });
  if (delivery) yield* deliverAll(play, id, delivery);
}

export interface Instructions {
  /** Damage waits to be dealt. */
  hold?: boolean;
  /** The dice wait for an ally's reaction. */
  paused?: boolean;
  /** What a critical does, without asking the attacker. */
  critical?: CriticalChoice;
}

/** Takes an attack as far as it can go without someone's choice. */
export function* advance(play: Play, attack: Attack, { hold, critical, paused }: Instructions = {}): Step<Question[]> {
  const { progress } = attack;
  const targets = AttackOnTarget.all(play, attack).filter((on) => on !== null);
  if (progress.stage === "defence") {
    const open = askDefenders(targets, paused);
    if (open.length > 0 || paused) return open;
    yield* rollAttack(play, attack, targets);
    progress.stage = "decision";
  }
  if (progress.stage === "decision") {
    if (critical) for (const on of targets) if (on.awaitsCritical) on.result.critical = critical;
    const criticals = targets.filter((on) => on.awaitsCritical).map((on) => ({ kind: "critical" as const, on }));
    const open = criticals.length > 0 ? criticals : askDefenders(targets);
    if (open.length > 0) return open;
    yield* rollDamage(attack, targets);
    progress.stage = "done";
    for (const on of targets) if (!hold || on.result.damage === null) yield* deal(on);
  }
  return [];
}
