/** Finds who may react to an attack or a move. */
import { isDefenceless } from "../../rules/conditions.ts";
import { canBeFree } from "../../rules/motivation.ts";
import { attackRange, standing, type AttackRange } from "../../rules/reach.ts";
import { isTriggered, type ReactionTime } from "../../rules/reactions.ts";
import type { Attack } from "../attack/shape.ts";
import { coverBetween } from "../field/cover.ts";
import { bandBetween, gapFrom, movedTo, type Field, type Place, type Standpoint } from "../field/field.ts";
import type { Seat } from "../fight.ts";
import { belonging, isInUse, type Fighter } from "../fighter.ts";
import { rangeOf, type Means } from "../means.ts";
import type { Play } from "../play.ts";
import type { Offer, Way } from "./offer.ts";

/** A fight as reactions see it. */
export interface Onlookers {
  play: Play;
  field: Field;
  seats: readonly Pick<Seat, "id" | "team" | "hidden">[];
  /** The ids of those who have a reaction with a trigger. */
  reactors: readonly string[];
}

export function hasTriggers({ means }: Fighter): boolean {
  return means.some(({ reaction }) => isTriggered(reaction));
}

/** Where someone is to a reactor: a place on the map, or a band from it. */
type Whereabouts = Place | number;
type Footing = Pick<Way, "penalty" | "covered">;

const NO_FOOTING: Footing = { penalty: 0, covered: false };

const isMelee = ({ key }: Pick<AttackRange, "key">) => key === "melee" || key === "extended";

/** One who may react, with the field as it stands. */
class Reactor {
  constructor(
    readonly fighter: Fighter,
    readonly seat: Onlookers["seats"][number],
    private readonly field: Field,
  ) {}

  whereIs(id: string): Whereabouts {
    const { ground, places } = this.field;
    return (ground && places[this.fighter.id] && places[id]) ?? bandBetween(this.field, this.fighter.id, id);
  }

  /** Null where a range does not get there. */
  #footing(range: AttackRange, at: Whereabouts): Footing | null {
    if (typeof at === "number") {
      const { reachable, penalty } = standing(range, { band: at });
      return reachable ? { penalty, covered: false } : null;
    }
    const { ground, places } = this.field;
    const own = places[this.fighter.id];
    const plain = ground && own && standing(range, gapFrom(ground, own, own, at));
    if (!plain?.reachable || !ground || !own) return null;
    const cover = coverBetween(ground, own, own, at);
    return cover === "full" ? null : { penalty: plain.penalty, covered: cover === "low" };
  }

  /** Within the reach of a weapon that it holds, or else of its body. On the board that is band 0, whatever it holds. */
  reaches(at: Whereabouts, means?: Means): boolean {
    if (typeof at === "number") return at === 0;
    const { stats } = this.fighter;
    const range = means && isMelee(means.range) ? rangeOf(stats, means) : attackRange(stats.body, { key: "melee" });
    return this.#footing(range, at) !== null;
  }

  powersAt(...steps: ReactionTime[]): Means[] {
    return this.fighter.means.filter(({ reaction }) => reaction && steps.includes(reaction.step));
  }

  /** A power that is an attack is its own blow. Any other strikes with a weapon in hand, or else bare-handed. */
  #armsFor(power: Means): Means[] {
    if (power.hostile) return [power];
    const { fighter } = this;
    const held = fighter.means.filter(({ id, kind, range }) => {
      const thing = kind === "weapon" && isMelee(range) && belonging(fighter, id);
      return thing && isInUse(thing) && !thing.copyOf;
    });
    return held.length > 0 ? held : fighter.means.filter(({ kind }) => kind === "unarmed");
  }

  /** A reaction that Motivado could pay for is offered both ways. */
  waysOf({ id, reaction, cost }: Means, means = "", footing = NO_FOOTING): Way[] {
    if (!reaction) return [];
    const way = { power: id, step: reaction.step, means, ...footing, free: false };
    return canBeFree(this.fighter.vitals, cost) ? [way, { ...way, free: true }] : [way];
  }

  /** The ways to strike a foe, where `foeAt` has it for each weapon. */
  blows(powers: Means[], foeAt: (means: Means) => Whereabouts | undefined): Way[] {
    return powers
      .filter(({ reaction }) => reaction?.benefit === "attack")
      .flatMap((power) =>
        this.#armsFor(power).flatMap((means) => {
          const at = foeAt(means);
          const footing = at !== undefined && this.#footing(rangeOf(this.fighter.stats, means), at);
          return footing ? this.waysOf(power, means.id, footing) : [];
        }),
      );
  }

  offer(foe: string, occasion: Offer["occasion"], ways: Way[], target = 0): Offer[] {
    const { id: who, vitals } = this.fighter;
    return ways.length > 0 ? [{ who, foe, occasion, target, round: vitals.turn.round, ways, reply: "" }] : [];
  }
}

/** Those of other teams who could react to what someone does. Nobody reacts to one who is hidden. */
function reactorsTo({ play, field, seats, reactors }: Onlookers, id: string): Reactor[] {
  const foe = seats.find((seat) => seat.id === id);
  if (!foe || foe.hidden) return [];
  return seats.flatMap((seat) => {
    const fighter = seat.team !== foe.team && reactors.includes(seat.id) && play.find(seat.id);
    return fighter && !isDefenceless(fighter.vitals.conditions) ? new Reactor(fighter, seat, field) : [];
  });
}

/** The ids of an attack's targets. None where it sets nothing off: it is a reaction, or loose damage. */
function targetsIn({ cast, declared }: Attack): string[] {
  return declared.reaction || !declared.check ? [] : declared.aims.map(({ place }) => cast[place] ?? "");
}

/** Whether a target is a reactor's ally, within its reach. One who is hidden is left alone, or the card would tell of it. */
function watchesOver({ seats }: Onlookers, reactor: Reactor, id: string): boolean {
  const { team, id: own } = reactor.seat;
  const isAlly = seats.some((seat) => seat.id === id && seat.team === team && !seat.hidden);
  return isAlly && id !== own && team !== "bystander" && reactor.reaches(reactor.whereIs(id));
}

/** The help that its targets' allies may give before an attack is rolled. */
export function offersBefore(onlookers: Onlookers, attack: Attack): Offer[] {
  const [[attacker = ""], targets] = [attack.cast, targetsIn(attack)];
  const { damage, area, aims, resisting } = attack.declared;
  return reactorsTo(onlookers, attacker).flatMap((reactor) => {
    const powers = reactor.seat.hidden ? [] : reactor.powersAt("ally");
    return targets.flatMap((id, index) => {
      if (powers.length === 0 || !watchesOver(onlookers, reactor, id)) return [];
      const helps = powers.filter(({ reaction }) => {
        const { benefit = "attack", amount = 0 } = reaction ?? {};
        if (benefit === "guard") return !area && !aims[index]?.nearMiss;
        if (benefit === "protection" || benefit === "negate") return damage && (amount > 0 || benefit === "negate");
        return !resisting?.undodgeable && (benefit === "success" || (benefit === "bonus" && amount > 0));
      });
      return reactor.offer(
        attacker,
        "before",
        helps.flatMap((power) => reactor.waysOf(power)),
        index,
      );
    });
  });
}

/** The blows that may answer an attack. They are found for a hit and a miss alike, since its roll can be amended. */
export function offersAfter(onlookers: Onlookers, attack: Attack): Offer[] {
  const [[attacker = ""], targets] = [attack.cast, targetsIn(attack)];
  return reactorsTo(onlookers, attacker).flatMap((reactor) => {
    const own = targets.indexOf(reactor.fighter.id);
    // To take a blow for an ally is a reaction, and so sets off no other.
    const struck = own >= 0 && attack.progress.fates[own]?.aid?.benefit !== "guard";
    const avenging = reactor.powersAt("ally");
    const powers = [
      ...(struck ? reactor.powersAt("hit", "missed", "attacked") : []),
      ...(avenging.length > 0 && targets.some((id) => watchesOver(onlookers, reactor, id)) ? avenging : []),
    ];
    const ways = reactor.blows(powers, () => reactor.whereIs(attacker));
    return reactor.offer(attacker, "after", ways, Math.max(0, own));
  });
}

/** `pathTo` gives each point of the move, its start first, as one reactor measures it. */
function offersOnMove(onlookers: Onlookers, mover: string, pathTo: (reactor: Reactor) => Whereabouts[]): Offer[] {
  if (onlookers.seats.some(({ id, team }) => id === mover && team === "bystander")) return [];
  return reactorsTo(onlookers, mover).flatMap((reactor) =>
    (["enters", "leaves"] as const).flatMap((step) => {
      const powers = reactor.seat.team === "bystander" ? [] : reactor.powersAt(step);
      const path = powers.length > 0 ? pathTo(reactor) : [];
      const ways = reactor.blows(powers, (means) => {
        const within = path.map((at) => reactor.reaches(at, means));
        const neighbour = step === "enters" ? -1 : 1;
        return path.find((_, index) => within[index] && within[index + neighbour] === false);
      });
      return reactor.offer(mover, "move", ways);
    }),
  );
}

/** A walk over the map, by each cell that is stood on. Where the mover is on the field does not matter. */
export function offersOnWalk(onlookers: Onlookers, mover: string, cells: readonly Standpoint[]): Offer[] {
  const { places } = onlookers.field;
  const own = places[mover];
  const path = own ? cells.map((cell) => movedTo(own, cell)) : [];
  return offersOnMove(onlookers, mover, ({ fighter }) => (places[fighter.id] ? path : []));
}

/** A move on the range board, which changes the band to one other. */
export function offersOnBand(onlookers: Onlookers, mover: string, other: string, from: number, to: number): Offer[] {
  return offersOnMove(onlookers, mover, ({ fighter }) => (fighter.id === other ? [from, to] : []));
}
