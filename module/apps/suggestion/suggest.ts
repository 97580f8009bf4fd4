import { creature, isCreature } from "../../data/creature.ts";
import type { Ground } from "../../fight/field/ground.ts";
import type { Fight } from "../../fight/fight.ts";
import { Play } from "../../fight/play.ts";
import { layGroundwork } from "../../fight/tactics/groundwork.ts";
import type { Situation } from "../../fight/tactics/outlook.ts";
import type { Deed, Orders, Plan } from "../../fight/tactics/plan.ts";
import { Stances } from "../../fight/tactics/stance.ts";
import { planTurn } from "../../fight/tactics/suggest.ts";
import { inOneReading } from "../../foundry/reading.ts";
import { actingAs } from "../../foundry/whereabouts.ts";
import { same } from "../../rules/changes.ts";
import { fightAround, type Present } from "../../table/fight.ts";
import { targetsOf } from "../../table/targets.ts";

type Seat = Combatant.Implementation;

/** A plan, with all that it was made from. */
export interface Suggestion {
  seat: Seat;
  name: string;
  round: number;
  fight: Fight;
  /** By the ids that the fight and the plan use. */
  present: Map<string, Present>;
  orders: Orders;
  plan: Plan;
}

/** What the GM has chosen for it to use. That lasts for one turn. */
let chosen: { seat: Seat; round: number | undefined; means: string } | null = null;

export function chooseMeans(seat: Seat, means: string): void {
  chosen = { seat, round: seat.parent?.round, means };
}

export function forgetMeans(): void {
  chosen = null;
}

/** The GM's target and chosen attack, which are for whoever has the turn. One that has gone since is let go. */
function ordersFor(seat: Seat, actor: Actor.Implementation, { fighters: [own, ...others] }: Fight): Orders {
  if (seat !== seat.parent?.combatant) return {};
  const wanted = chosen?.seat === seat && chosen.round === seat.parent.round ? chosen.means : "";
  const targets = targetsOf(actor).map((target) => target.actor.uuid);
  return {
    means: own?.means.find(({ id }) => id === wanted)?.id,
    target: targets.find((uuid) => others.some(({ id }) => id === uuid)),
  };
}

/** Odds and routes are most of a plan's work. They hang on these, which are kept for as long as they hold. */
const kept = new WeakMap<Combat.Implementation, { stances: Stances; ground: Ground | null }>();

function situationIn(combat: Combat.Implementation, { ruleset, fighters, field, seats }: Fight): Situation {
  const last = kept.get(combat);
  const stances = last?.stances.ruleset === ruleset ? last.stances : new Stances(ruleset);
  const ground = last && JSON.stringify(last.ground) === JSON.stringify(field.ground) ? last.ground : field.ground;
  kept.set(combat, { stances, ground });
  return { play: Play.of(ruleset, fighters), field: { ...field, ground }, seats, stances };
}

/** The slow part of a combatant's suggestion, in pieces. */
export function* prepare(seat: Seat): Generator<void, void> {
  const { actor, parent: combat } = seat;
  if (!combat || !isCreature(actor)) return;
  const situation = situationIn(combat, fightAround(seat, combat).fight);
  yield;
  yield* layGroundwork(situation, actor.uuid);
}

/** What a combatant would do with the rest of its turn. Null for one that is no creature, or is never to be suggested for. */
export function suggest(seat: Seat): Promise<Suggestion | null> {
  return actingAs(seat, () => {
    const { actor, parent: combat } = seat;
    if (!combat || !isCreature(actor) || creature(actor).manner === "never") return null;
    const { fight, present } = inOneReading(() => fightAround(seat, combat));
    const orders = ordersFor(seat, actor, fight);
    const plan = planTurn(situationIn(combat, fight), actor.uuid, orders);
    return { seat, name: seat.name ?? actor.name, round: combat.round, fight, present, orders, plan };
  });
}

/** Whether two suggestions would have the same things done. Their odds may differ. */
export function agree(a: Suggestion, b: Suggestion): boolean {
  const deeds = ({ plan }: Suggestion) => plan.deeds.map((deed: Deed) => ({ ...deed, odds: null, healing: null }));
  return a.seat === b.seat && a.round === b.round && same(deeds(a), deeds(b));
}
