/** Chooses a fighter's turn. */
import { isHelpless } from "../../rules/conditions.ts";
import { spendTurn, turnLeft, turnWarning, type Turn } from "../../rules/turn.ts";
import type { Fight } from "../fight.ts";
import { Play } from "../play.ts";
import { canUse, mostDamage } from "./appraisal.ts";
import { attackAct, attackOption, attackWorth } from "./attacks.ts";
import { Footwork, type Position } from "./footwork.ts";
import type { Option } from "./options.ts";
import { outlookOf, type Known, type Outlook, type Situation } from "./outlook.ts";
import type { Act, Deed, Idleness, Move, Orders, Plan } from "./plan.ts";
import { pushOption } from "./pushes.ts";
import { kitOfSome, Stances, type Kit, type Wielded } from "./stance.ts";
import { addRemedies, addUses } from "./support.ts";

interface Choice {
  option: Option;
  position: Position;
  worth: number;
}

/** The foes in groups, in the order in which the manner turns to them. Within a group, the best attack decides. */
function byManner({ imposed, foes, manner, ruleset, self, orders }: Outlook): Known[][] {
  if (imposed) return imposed.relation !== "friend" || orders.means !== undefined ? [[imposed]] : [];
  if (manner !== "nearest" && manner !== "threat") return [foes];
  const rank = (foe: Known) => (manner === "nearest" ? foe.distance : -mostDamage(ruleset, foe, self));
  const groups: Known[][] = [];
  for (const foe of foes.toSorted((a, b) => rank(a) - rank(b))) {
    const last = groups.at(-1);
    if (last?.[0] && rank(last[0]) === rank(foe)) last.push(foe);
    else groups.push([foe]);
  }
  return groups;
}

/** The option that is worth most, and of equals the first, if any is worth more than some amount. */
function bestOf(options: Option[], least: number): Option | undefined {
  let best: Option | undefined;
  for (const option of options) if (option.worth > (best ? best.worth : least)) best = option;
  return best;
}

const without = (options: Option[], tried: Option) => options.filter((option) => option !== tried);
const isAttack = (what: Option["what"]): what is Wielded => typeof what !== "string" && what.means.hostile;

class Planner {
  readonly #outlook: Outlook;
  readonly #footwork: Footwork;
  readonly #kit: Kit;
  /** Those that it can use now. */
  readonly #attacks: Wielded[];
  readonly #groups: Known[][];
  readonly #support: Option[] = [];
  #turn: Turn;

  constructor(outlook: Outlook) {
    const { self, orders } = outlook;
    const { fighter } = self;
    const { turn } = fighter.vitals;
    const { kit } = self;
    this.#outlook = outlook;
    this.#footwork = new Footwork(outlook);
    this.#kit = orders.means === undefined ? kit : kitOfSome(kit.all.filter(({ means }) => means.id === orders.means));
    this.#attacks = this.#kit.attacks.filter(({ means }) => canUse(fighter, means));
    this.#groups = byManner(outlook);
    // Outside a combat nothing is counted, but a plan is still one turn long.
    this.#turn = turn.combat ? turn : { ...turn, combat: "planned" };
    for (const boon of this.#kit.boons) if (canUse(fighter, boon.means)) addUses(this.#support, outlook, boon);
    addRemedies(this.#support, outlook);
  }

  #movesAfter(action: Option["action"] | null): number {
    return turnLeft(action ? spendTurn(this.#turn, action) : this.#turn, this.#outlook.ruleset.turn).moves;
  }

  /** Null stands for both actions and extra actions. */
  #attacksOn(foes: Known[], extra: boolean | null): Option[] {
    const options: Option[] = [];
    for (const wielded of this.#attacks) {
      if (extra !== null && (wielded.means.action === "extra") !== extra) continue;
      for (const foe of foes) options.push(attackOption(this.#outlook, wielded, foe));
    }
    const { push } = this.#kit;
    for (const foe of push && !extra && this.#outlook.field.ground?.floors.length ? foes : []) {
      const option = push && pushOption(this.#outlook, push, foe);
      if (option) options.push(option);
    }
    return options;
  }

  #supportBy(extra: boolean): Option[] {
    return this.#support.filter(({ action }) => (action === "extra") === extra);
  }

  #isOpen(option: Option): boolean {
    const { what, action } = option;
    const id = typeof what === "string" ? "" : what.means.id;
    return turnWarning(this.#turn, this.#outlook.ruleset.turn, action, id) === null;
  }

  /** The best of some options that can be had this turn. Routes are sought only for those that could still be it. */
  #choose(options: Option[], toBeat: Choice | null): Choice | null {
    let best = toBeat;
    for (let option; (option = bestOf(options, best?.worth ?? 0));) {
      const { what, action, target } = option;
      const position =
        this.#isOpen(option) && this.#footwork.toward(option, action === "full" ? null : this.#movesAfter(action));
      if (position) {
        const at = position.stop?.at ?? this.#outlook.self.place;
        const hindered = position.penalty !== 0 && isAttack(what);
        const worth =
          option.worthAt && at
            ? option.worthAt(at, true)
            : hindered
              ? attackWorth(this.#outlook, what, target, position.penalty)
              : option.worth;
        if (worth > (best?.worth ?? 0)) best = { option, position, worth };
        if (!hindered && !option.worthAt) break;
      }
      options = without(options, option);
    }
    return best;
  }

  #chooseAction(extra: boolean): Choice | null {
    let attack: Choice | null = null;
    for (const foes of this.#groups) if ((attack = this.#choose(this.#attacksOn(foes, extra), null))) break;
    return this.#support.length > 0 ? this.#choose(this.#supportBy(extra), attack) : attack;
  }

  #actOf({ what, target }: Option, penalty: number, { stop }: Position): Act {
    if (typeof what === "string") return { kind: "remedy", condition: what, target: target.fighter.id };
    if (what.means.hostile)
      return attackAct(this.#outlook, what, target, penalty, stop?.at ?? this.#outlook.self.place);
    return { kind: "use", means: what.means.id, target: target.fighter.id, healing: what.healing };
  }

  /** The best extra action that can be taken from where the action is, and paid for along with it. */
  #extraBefore({ what: main }: Option, position: Position): Act | null {
    const { vitals } = this.#outlook.self.fighter;
    const due = typeof main === "string" ? null : main.means.cost;
    let options = this.#supportBy(true);
    for (const foes of this.#groups) options.push(...this.#attacksOn(foes, true));
    for (let option; (option = bestOf(options, 0)); options = without(options, option)) {
      const cost = typeof option.what === "string" ? null : option.what.means.cost;
      if (cost && due?.pool === cost.pool && due.amount + cost.amount > vitals[cost.pool].value) continue;
      const penalty = this.#isOpen(option) ? this.#footwork.penaltyFrom(position, option) : null;
      if (penalty !== null) return this.#actOf(option, penalty, position);
    }
    return null;
  }

  /** The way to the first of some options that can ever be had. Null where none can. */
  #wayTo(options: Option[], moves: number): Move[] | null {
    // What is farther off is worth less, by the turns that it takes to get there.
    const appeal = ({ worth, target, range }: Option) => worth / (1 + Math.max(0, target.distance - range.metres));
    const useful = options.filter(({ worth }) => worth > 0);
    for (const option of useful.toSorted((a, b) => appeal(b) - appeal(a))) {
      const way = this.#footwork.approach(option, moves);
      if (way) return way;
    }
    return null;
  }

  /** With nobody to strike this turn, it makes for a foe, or keeps away from them. */
  #moveOn(moves: number): Move[] {
    const { manner, imposed, orders } = this.#outlook;
    const away = manner === "keepAway" && !imposed ? this.#footwork.retreat(moves) : [];
    if (away.length > 0) return away;
    for (const foes of this.#groups) {
      const way = this.#wayTo(this.#attacksOn(foes, null), moves);
      if (way) return way;
    }
    return ((imposed ?? orders.means) ? this.#wayTo(this.#support, moves) : null) ?? [];
  }

  #act(deeds: Deed[], { option, position: nearest }: Choice): void {
    const wary = this.#outlook.manner === "keepAway";
    const moves = option.action === "full" ? null : this.#movesAfter(option.action);
    const position = wary && moves !== null ? this.#footwork.safest(option, nearest, moves) : nearest;
    const before = this.#footwork.movesTo(position);
    for (const move of before) deeds.push(move);
    const extra = option.action === "extra" ? null : this.#extraBefore(option, position);
    if (extra) deeds.push(extra);
    deeds.push(this.#actOf(option, position.penalty, position));
    if (moves === null || before.length > 0) return;
    if (!isAttack(option.what)) deeds.push(...this.#moveOn(moves));
    else if (wary) deeds.push(...this.#footwork.retreat(moves));
  }

  #whyIdle(): Idleness {
    const { ruleset } = this.#outlook;
    if (turnLeft(this.#turn, ruleset.turn).actions === 0) return "turnSpent";
    if (this.#groups.every((foes) => foes.length === 0)) return "noFoes";
    return this.#attacks.length > 0 ? "outOfReach" : "noMeans";
  }

  plan(): Plan {
    const { id, vitals } = this.#outlook.self.fighter;
    const deeds: Deed[] = [];
    if (vitals.conditions.prone && this.#movesAfter(null) > 0) {
      deeds.push({ kind: "remedy", condition: "prone", target: id });
      this.#turn = spendTurn(this.#turn, "move");
    }
    const choice = this.#chooseAction(false) ?? this.#chooseAction(true);
    if (choice) this.#act(deeds, choice);
    else deeds.push(...this.#moveOn(this.#movesAfter(null)));
    return { fighter: id, deeds, idle: deeds.length > 0 ? null : this.#whyIdle() };
  }
}

export function planTurn(situation: Situation, id: string, orders: Orders = {}): Plan {
  const { conditions } = situation.play.fighter(id).vitals;
  const idle = isHelpless(conditions) ? "helpless" : conditions.climbing ? "climbing" : null;
  return idle ? { fighter: id, deeds: [], idle } : new Planner(outlookOf(situation, id, orders)).plan();
}

/** What a fighter would do with what is left of its turn. Nothing is changed, and no die is rolled. */
export function suggestTurn(
  { ruleset, fighters, field, seats }: Fight,
  id: string,
  orders: Orders = {},
  stances = new Stances(ruleset),
): Plan {
  return planTurn({ play: Play.of(ruleset, fighters), field, seats, stances }, id, orders);
}
