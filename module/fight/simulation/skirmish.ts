/** One playing of a fight, in which tactics take every turn and answer every question. */
import { exact, keysOf } from "../../rules/arithmetic.ts";
import { bandAfter } from "../../rules/bands.ts";
import { isDefeated } from "../../rules/conditions.ts";
import type { Share } from "../../rules/damage.ts";
import { modifierTotal } from "../../rules/modifiers.ts";
import { LOW_COVER_PENALTY, standing } from "../../rules/reach.ts";
import { compareInitiative, type Moment } from "../../rules/turn.ts";
import { passTurns } from "../afflictions.ts";
import { automaticAnswer, giveAnswer } from "../attack/answers.ts";
import { declareAttack } from "../attack/declare.ts";
import { AttackOnTarget } from "../attack/on-target.ts";
import { advance } from "../attack/resolve.ts";
import { freshProgress, type Attack } from "../attack/shape.ts";
import { findTargets, type Distances } from "../attack/targets.ts";
import { checkOf, initiativeAttempt } from "../checks.ts";
import { endClimb, payClimb, plannedAttempt } from "../climb.ts";
import { checkThrow, formulaOf, rollWith, runStep, type Rolled, type Throw } from "../dice.ts";
import { collapse, pushOn, type Arena, type Shove } from "../falls.ts";
import { coverBetween } from "../field/cover.ts";
import {
  bandBetween,
  separationOn,
  withBand,
  withPlace,
  type Field,
  type Place,
  type Standpoint,
} from "../field/field.ts";
import { centreAt } from "../field/footprint.ts";
import { grown } from "../field/growth.ts";
import { clearanceAt } from "../field/heights.ts";
import type { Route } from "../field/routes.ts";
import type { Fight, Seat } from "../fight.ts";
import type { Fighter } from "../fighter.ts";
import { recharge } from "../limited-uses.ts";
import { Play } from "../play.ts";
import { waysOpen, type Offer } from "../reactions/offer.ts";
import { Reacting } from "../reactions/take.ts";
import {
  hasTriggers,
  offersAfter,
  offersBefore,
  offersOnBand,
  offersOnWalk,
  type Onlookers,
} from "../reactions/triggers.ts";
import { treat } from "../remedies.ts";
import { scoreOf, type Stats } from "../stats.ts";
import { appraise, type Appraisal } from "../tactics/appraisal.ts";
import { chooseAnswer } from "../tactics/defence.ts";
import type { Situation } from "../tactics/outlook.ts";
import { chosenIn, isOvertaken, UNASKED, type Act, type Deed, type Orders } from "../tactics/plan.ts";
import { chooseWay, keptProspect } from "../tactics/reactions.ts";
import { Stances, type Wielded } from "../tactics/stance.ts";
import { planTurn } from "../tactics/suggest.ts";
import { TURN_BEGINS, TURN_ENDS, type TimeDue } from "../time.ts";
import { payMove, payWalk } from "../turn.ts";
import { priceOf, useOn } from "../use.ts";

type AttackAct = Extract<Act, { kind: "attack" }>;

/** Told what happens, in enough detail to play it again through the cards. */
export interface Watcher {
  /** Before each deed. */
  begun?(id: string, deed: Deed, skirmish: Skirmish): void;
  /** After an attack, with every answer that was given. */
  attacked?(attack: Attack): void;
  /** After a blow that a reaction struck. */
  struckBack?(blow: Attack, skirmish: Skirmish): void;
  turnEnded?(id: string, skirmish: Skirmish): void;
}

export interface Setting {
  die: (faces: number) => number;
  /** Given to each playing of one fight, it spares them working out the same odds again. */
  stances?: Stances;
  watcher?: Watcher;
}

function workOutInitiatives({ ruleset, fighters, seats }: Fight) {
  const play = Play.of(ruleset, fighters);
  return seats.map((seat, index) => {
    const fighter = play.fighter(seat.id);
    const asked = checkThrow("initiative", seat.id, checkOf(initiativeAttempt(play, fighter)));
    const score = scoreOf(ruleset, fighter.stats, ruleset.roles.initiative);
    // Ties go by the seats' order, since ids are drawn at random and a seed must give the same fight.
    const id = String(index).padStart(4, "0");
    return { seat, id, asked, group: `${seat.kin} ${formulaOf(asked)}`, score, player: fighter.side === "character" };
  });
}

const initiatives = new WeakMap<Fight, ReturnType<typeof workOutInitiatives>>();

/** What each seat rolls, which is the same in every playing of a fight. */
function initiativesOf(fight: Fight) {
  let known = initiatives.get(fight);
  if (!known) initiatives.set(fight, (known = workOutInitiatives(fight)));
  return known;
}

/** Each cell of a route, its start first. */
function cellsOf(start: Place | undefined, { cells, elevation }: Route): Standpoint[] {
  return start
    ? [
        start,
        ...cells.map(({ q, r }, index) => ({
          q,
          r,
          elevation: index < cells.length - 1 ? start.elevation : elevation,
        })),
      ]
    : [];
}

export class Skirmish implements Situation, Distances<{ id: string }>, Arena, Onlookers {
  readonly play: Play;
  readonly stances: Stances;
  field: Field;
  seats: Seat[];
  readonly reactors: string[];
  readonly #fight: Fight;
  readonly #fliers: string[];
  readonly #watcher: Watcher | undefined;
  readonly #roll: (asked: Throw) => Rolled;

  constructor(fight: Fight, { die, stances = new Stances(fight.ruleset), watcher }: Setting) {
    this.play = Play.of(fight.ruleset, fight.fighters, { arena: this });
    this.#fliers = fight.fighters.filter(({ eases }) => eases.includes("fly")).map(({ id }) => id);
    this.reactors = fight.fighters.filter(hasTriggers).map(({ id }) => id);
    this.stances = stances;
    this.field = fight.field;
    this.seats = fight.seats;
    this.#fight = fight;
    this.#watcher = watcher;
    this.#roll = (asked) => rollWith(die, asked);
  }

  between(from: { id: string }, to: { id: string }) {
    return separationOn(this.field, from.id, to.id);
  }

  get ground() {
    return this.field.ground;
  }

  placeOf({ id }: { id: string }) {
    return this.field.places[id];
  }

  /** In the order of the map's tokens, which is the order in which a card rolls for them. */
  around(centre: { id: string }): { id: string }[] {
    const all = new Set([...Object.keys(this.field.places), ...this.#fight.seats.map(({ id }) => id)]);
    return [...all].filter((id) => id !== centre.id).map((id) => ({ id }));
  }

  push(pusher: Fighter, target: Fighter): Shove | null {
    const { field } = this;
    const pushed = pushOn(this.play.ruleset, field, pusher, target);
    if (pushed) this.field = withPlace(field, target.id, pushed.place);
    if (pushed || bandBetween(field, pusher.id, target.id) !== 0) return pushed;
    this.field = withBand(field, pusher.id, target.id, 1);
    return "band";
  }

  land(id: string): number {
    const { ground, places } = this.field;
    const place = places[id];
    if (!ground || !place) return 0;
    const metres = clearanceAt(ground, centreAt(ground.grid, place.footprint, place), place.elevation);
    if (metres > 0) this.field = withPlace(this.field, id, { elevation: exact(place.elevation - metres) });
    return metres;
  }

  #letFall(): void {
    for (const id of this.#fliers) runStep(collapse(this.play, id), this.#roll);
  }

  /** Puts the seats in the order of their turns. Kin who would roll the same dice share one roll. */
  rollInitiative(): void {
    const totals = new Map<string, number>();
    const contenders = initiativesOf(this.#fight).map(({ seat, id, asked, group, score, player }) => {
      const initiative = totals.get(group) ?? this.#roll(asked).total;
      totals.set(group, initiative);
      return { seat, id, initiative, score, player };
    });
    this.seats = contenders.toSorted(compareInitiative).map(({ seat }) => seat);
  }

  stands(team: Seat["team"]): boolean {
    for (const seat of this.seats)
      if (seat.team === team && !isDefeated(this.play.fighter(seat.id).vitals.conditions)) return true;
    return false;
  }

  beginTurn(id: string, moment: Moment): void {
    this.play.reach(id, moment);
    // A reaction comes back with the round, and not with its owner's turn.
    for (const reactor of this.reactors) this.play.reach(reactor, moment);
    this.#pass(id, TURN_BEGINS);
    if (this.play.fighter(id).vitals.uses) runStep(recharge(this.play, id), this.#roll);
  }

  /** Plays what tactics suggest for the rest of a turn, and ends it. */
  finishTurn(id: string, orders?: Orders): void {
    for (const deed of planTurn(this, id, orders).deeds) this.#do(id, deed);
    this.#pass(id, TURN_ENDS);
    this.#watcher?.turnEnded?.(id, this);
  }

  #pass(id: string, due: TimeDue): void {
    const { stats, vitals, effects } = this.play.fighter(id);
    // Most have nothing that counts time.
    if (effects.length + keysOf(vitals.conditions).length > 0) runStep(passTurns(this.play, id, due), this.#roll);
    this.#letFall();
    this.#followBody(id, stats);
  }

  /** Moves a fighter's place to the size that it has now. */
  #followBody(id: string, before: Stats): void {
    const { body } = this.play.fighter(id).stats;
    if (body.space === before.body.space && body.height === before.body.height) return;
    const { ground, places } = this.field;
    const [place, first] = [places[id], this.#fight.field.places[id]];
    const space = this.#fight.fighters.find((fighter) => fighter.id === id)?.stats.body.space;
    if (!ground || !place || !first || space === undefined) return;
    const follows = this.seats.some((seat) => seat.id === id && seat.autoSize);
    const changes = follows
      ? grown(ground.grid, place, body, { footprint: first.footprint, space })
      : { height: body.height };
    this.field = withPlace(this.field, id, changes);
  }

  #do(id: string, deed: Deed): void {
    const { play, field } = this;
    if (isOvertaken(play, id, deed)) return;
    this.#watcher?.begun?.(id, deed, this);
    if (deed.kind === "walk") {
      payWalk(play, id, deed.route.cost);
      const end = deed.route.cells.at(-1);
      this.field = withPlace(field, id, { q: end?.q, r: end?.r, elevation: deed.route.elevation });
      if (this.reactors.length > 0) this.#react(offersOnWalk(this, id, cellsOf(field.places[id], deed.route)));
    } else if (deed.kind === "climb") {
      const attempt = () => plannedAttempt(play, play.fighter(id));
      payClimb(play, id, deed);
      if (runStep(endClimb(play, id, deed, deed.across, attempt), this.#roll))
        this.field = withPlace(field, id, deed.to);
    } else if (deed.kind === "band") {
      const band = bandBetween(field, id, deed.other);
      const next = bandAfter(band, deed.step) ?? band;
      payMove(play, id);
      this.field = withBand(field, id, deed.other, next);
      if (this.reactors.length > 0) this.#react(offersOnBand(this, id, deed.other, band, next));
    } else if (deed.kind === "remedy") runStep(treat(play, id, deed.target, deed.condition), this.#roll);
    else this.#use(id, deed);
    this.#letFall();
  }

  #use(id: string, act: Extract<Act, { means: string }>): void {
    const { play } = this;
    const user = play.fighter(id);
    const wielded = this.stances
      .of(user)
      .kitOf(user)
      .all.find(({ means }) => means.id === act.means);
    if (!wielded) throw new RangeError(`${id} has no means ${act.means}`);
    const before = wielded.lasts ? this.seats.map((seat) => play.fighter(seat.id)) : [];
    if (act.kind === "attack") this.#attack(user, wielded, act);
    else runStep(useOn(play, id, wielded.means, [act.target]), this.#roll);
    for (const { id: other, stats } of before) this.#followBody(other, stats);
  }

  #appraise(user: Fighter, wielded: Wielded, id: string, penalty: number, share: Share | ""): Appraisal {
    const fighter = this.play.fighter(id);
    return appraise(this.play.ruleset, user, wielded, { fighter, stance: this.stances.of(fighter) }, penalty, share);
  }

  /** An attack on one target was declared when it was appraised, all but its price. */
  #declare(user: Fighter, wielded: Wielded, act: AttackAct, penalty: number): Attack {
    const { play } = this;
    const { means, blast } = wielded;
    const { target, point } = act;
    if (blast !== null || means.area || target === user.id) {
      const chosen = chosenIn(act).map((id) => ({ id }));
      return declareAttack(play, user.id, means, findTargets(play, { id: user.id }, means, chosen, this, point));
    }
    const { title, img, check, damage, manoeuvre, delivery, resisting, aims } = this.#appraise(
      user,
      wielded,
      target,
      penalty,
      "",
    ).declared;
    const declared = { title, img, check, damage, manoeuvre, price: priceOf(user, means), delivery, resisting, aims };
    return { cast: [user.id, target], declared, progress: freshProgress(declared) };
  }

  #penaltyOn(user: Fighter, { range }: Wielded, target: string): number {
    const { ground, places } = this.field;
    const own = places[user.id];
    const other = places[target];
    const covered = ground && own && other && !range.ignoresCover && coverBetween(ground, own, own, other) !== "none";
    return standing(range, separationOn(this.field, user.id, target)).penalty + (covered ? LOW_COVER_PENALTY : 0);
  }

  #attack(user: Fighter, wielded: Wielded, act: AttackAct): void {
    const { play } = this;
    const penalty = this.#penaltyOn(user, wielded, act.target);
    const declared = this.#declare(user, wielded, act, penalty);
    const attack = (this.reactors.length > 0 && this.#react(offersBefore(this, declared), declared)) || declared;
    const penaltyOf = ({ target }: AttackOnTarget) => (wielded.means.area ? modifierTotal(target.modifiers) : penalty);
    const answer = (on: AttackOnTarget) =>
      giveAnswer(on, chooseAnswer(on, this.#appraise(user, wielded, on.id, penaltyOf(on), on.target.nearMiss)));
    for (const on of AttackOnTarget.all(play, attack)) if (on) answer(on);
    while (attack.progress.stage !== "done")
      for (const { on } of runStep(advance(play, attack, UNASKED), this.#roll)) answer(on);
    this.#watcher?.attacked?.(attack);
    if (this.reactors.length > 0) this.#react(offersAfter(this, attack), attack);
    this.#reveal(user.id);
  }

  /** Whoever attacks has shown where it is. */
  #reveal(id: string): void {
    if (this.seats.some((seat) => seat.hidden && seat.id === id))
      this.seats = this.seats.map((seat) => (seat.id === id ? { ...seat, hidden: false } : seat));
  }

  /** All choose before any blow is struck, as on a card. Gives the attack with any help that it has met. */
  #react(offers: Offer[], attack: Attack | null = null): Attack | null {
    const { play } = this;
    const reacting = new Reacting(play, attack);
    for (const offer of offers) {
      const ways = waysOpen(play, offer, reacting.attack, reacting.promisedBy(offer.who));
      reacting.reply(offer, chooseWay(play, offer, ways, reacting.attack, this.stances));
    }
    for (const blow of reacting.blows) {
      const [striker = "", foe = ""] = blow.cast;
      const { stats } = play.fighter(foe);
      for (const on of AttackOnTarget.all(play, blow)) if (on) giveAnswer(on, keptProspect(this.stances, on).answer);
      while (blow.progress.stage !== "done")
        for (const { on } of runStep(advance(play, blow, UNASKED), this.#roll)) giveAnswer(on, automaticAnswer(on));
      this.#followBody(foe, stats);
      this.#reveal(striker);
      this.#watcher?.struckBack?.(blow, this);
    }
    return reacting.attack;
  }
}
