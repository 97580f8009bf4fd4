/** Getting to where something can be used, on a map or on the range board. */
import { exact } from "../../rules/arithmetic.ts";
import { OUT_OF_RANGE, STARTING_BAND } from "../../rules/bands.ts";
import { CLIMB_WAYS } from "../../rules/ledges.ts";
import { movesBegun } from "../../rules/movement.ts";
import type { AttackRange } from "../../rules/reach.ts";
import { turnWarning } from "../../rules/turn.ts";
import { gapFrom, type Place, type Standpoint } from "../field/field.ts";
import { alternates, type Grid } from "../field/grid.ts";
import { metresOver } from "../field/landings.ts";
import { changesHeight, footingOf, Routes, type Crowd } from "../field/routes.ts";
import { ROUNDING, type Stop } from "../field/search.ts";
import { Zone } from "../field/zone.ts";
import { strideOf } from "../fighter.ts";
import { Climber } from "./ledges.ts";
import { nearestOf, type Known, type Outlook } from "./outlook.ts";
import type { Move } from "./plan.ts";
import { penaltyAt, penaltyOnMap, zonesOf, type OnMap, type Reach } from "./reach.ts";

/** Whom a fighter wants to get at, with what. */
export interface Goal extends Reach {
  target: Known;
  /** Given where its worth depends on where it is made from. `closely` asks for the best, and not just whether it has any. */
  worthAt?: (at: Standpoint, closely: boolean) => number;
}

/** Where a fighter would act from. With neither a stop nor bands, it stays where it is. */
export interface Position {
  penalty: number;
  stop: Stop | null;
  /** The bands by which it comes nearer to another, if negative, or withdraws. */
  bands: { other: string; change: number } | null;
}

const STAY: Position = { penalty: 0, stop: null, bands: null };

/** One who cannot get at a crowded foe waits this many metres farther off. */
const QUEUE = 2;
/** The metres beyond which no way is sought before it is needed. */
const MOST_SCOUTED = 100;

/** Zones are kept by range, so each has one for its queue. */
const queues = new WeakMap<AttackRange, AttackRange>();

function queueFor(range: AttackRange): AttackRange {
  let queue = queues.get(range);
  if (!queue) queues.set(range, (queue = { ...range, metres: range.metres + QUEUE }));
  return queue;
}

const worthyFor = ({ worthAt }: Goal) => worthAt && ((at: Standpoint) => worthAt(at, false) !== 0);

const isRanged = ({ key }: AttackRange) => key !== "melee" && key !== "extended";

/** By how much more than its cost a walk can close a gap: a long diagonal in the one may be a short one in the other. */
const slackOn = (grid: Grid) => (alternates(grid) ? grid.metres : 0);

export class Footwork {
  readonly #outlook: Outlook;
  readonly #stride: number;
  readonly #map: OnMap | null;
  #routes: Routes | undefined;
  #climbs: Routes | undefined;
  #climber: Climber | undefined;
  #changesHeight: boolean | undefined;

  constructor(outlook: Outlook) {
    const { field, self } = outlook;
    const own = self.place;
    this.#outlook = outlook;
    this.#stride = strideOf(self.fighter);
    this.#map = field.ground && own ? { ground: field.ground, own } : null;
  }

  /** What some move actions pay for, with what is left of one that was begun. */
  #metres(moves: number): number {
    const walked = this.#outlook.self.fighter.vitals.turn.metres;
    return this.#stride > 0 ? (movesBegun(0, walked, this.#stride) + moves) * this.#stride - walked : 0;
  }

  #crowd(): Crowd {
    const { self, everyone } = this.#outlook;
    const foes: Place[] = [];
    const friends: Place[] = [];
    for (const other of everyone) {
      const { place } = other;
      if (place && other !== self && other.standing) (other.relation === "foe" ? foes : friends).push(place);
    }
    return { foes, friends };
  }

  #routesOn({ ground, own }: OnMap): Routes {
    if (this.#routes) return this.#routes;
    const { eases } = this.#outlook.self.fighter;
    const footing = footingOf(own, eases.includes("ledges"));
    return (this.#routes = new Routes(ground, own, eases.includes("fly") ? "fly" : "walk", this.#crowd(), footing));
  }

  /** Whether no walk could bring someone who is so many metres above or below within range. */
  #isOutOfHeight(up: number, { metres }: AttackRange): boolean {
    if (Math.abs(up) < metres) return false;
    return !(this.#changesHeight ??= this.#map !== null && changesHeight(this.#map.ground, this.#map.own));
  }

  #penaltyFrom(at: Standpoint, goal: Goal, there: Place): number | null {
    const penalty = this.#map && penaltyOnMap(this.#map, at, goal, there);
    return penalty === null || goal.worthAt?.(at, at === this.#map?.own) === 0 ? null : penalty;
  }

  /** The metres by which it would be beyond the foe that comes closest, who with `charging` may move first. */
  #marginAt(at: Standpoint, charging: boolean): number {
    let least = Infinity;
    for (const { place, fighter } of this.#outlook.foes) {
      if (!place || !this.#map) continue;
      const gap = gapFrom(this.#map.ground, this.#map.own, at, place);
      const { reach } = fighter.stats.body;
      if (Math.abs(gap.up) < reach) least = Math.min(least, gap.across - reach - (charging ? strideOf(fighter) : 0));
    }
    return least;
  }

  /** The first of those that are beyond a charge, or else the nearest to that. */
  #safestOf(stops: Stop[]): Stop | null {
    const margins = stops.map(({ at }) => Math.min(0, this.#marginAt(at, true)));
    return stops[margins.indexOf(margins.reduce((a, b) => Math.max(a, b), -Infinity))] ?? null;
  }

  #onBoard(goal: Goal, band: number, moves: number): Position | null {
    let cramped: Position | null = null;
    for (let steps = 0; steps <= (this.#stride > 0 && band < OUT_OF_RANGE ? moves : 0); steps++) {
      for (const change of steps === 0 ? [0] : [-steps, steps]) {
        const penalty = band + change < 0 ? null : penaltyAt(goal, { band: band + change });
        if (penalty === null) continue;
        const position = { penalty, stop: null, bands: steps === 0 ? null : { other: goal.target.fighter.id, change } };
        if (penalty === 0) return position;
        cramped ??= position;
      }
    }
    return cramped;
  }

  /** The nearest position to act from: without a penalty if there is one, and for an archer out of every foe's reach. */
  toward(goal: Goal, moves: number | null): Position | null {
    const { range, target } = goal;
    if (target === this.#outlook.self) return STAY;
    const { apart, place: there } = target;
    if ("band" in apart) return this.#onBoard(goal, apart.band, moves ?? 0);
    if (!this.#map || !there) return null;
    const metres = moves === null ? 0 : this.#metres(moves);
    const least = apart.across - range.metres - slackOn(this.#map.ground.grid);
    if (this.#isOutOfHeight(apart.up, range) || least >= metres) return null;

    const wary = isRanged(range);
    const here = this.#penaltyFrom(this.#map.own, goal, there);
    if (here === 0 && (metres <= 0 || !wary || this.#marginAt(this.#map.own, false) >= 0)) return STAY;
    if (metres <= 0) return here === null ? null : { penalty: here, stop: null, bands: null };

    const routes = this.#routesOn(this.#map);
    const { clean, possible } = zonesOf(this.#map, goal, there);
    const worthy = worthyFor(goal);
    const stop =
      (wary ? routes.findIn(clean, metres, (at) => this.#marginAt(at, false) >= 0 && (worthy?.(at) ?? true)) : null) ??
      routes.findIn(clean, metres, worthy) ??
      (range.cramped.map || this.#map.ground.walls.length > 0 ? routes.findIn(possible, metres, worthy) : null);
    return stop && { penalty: this.#penaltyFrom(stop.at, goal, there) ?? 0, stop, bands: null };
  }

  /** Of the stops as good as a position, the one that is safest from a charge. */
  safest(goal: Goal, position: Position, moves: number): Position {
    const there = goal.target.place;
    if (!this.#map || !there || !position.stop) return position;
    const stops = this.#routesOn(this.#map).within(this.#metres(moves));
    const { penalty } = position;
    return {
      penalty,
      stop: this.#safestOf(stops.filter(({ at }) => this.#penaltyFrom(at, goal, there) === penalty)),
      bands: null,
    };
  }

  /** The penalty on a goal from a position that was chosen for another; null where it cannot be had from there. */
  penaltyFrom({ stop, bands }: Position, goal: Goal): number | null {
    const { target } = goal;
    if (target === this.#outlook.self) return 0;
    const { apart, place } = target;
    if ("band" in apart)
      return penaltyAt(goal, { band: apart.band + (bands?.other === target.fighter.id ? bands.change : 0) });
    return this.#map && place ? this.#penaltyFrom(stop?.at ?? this.#map.own, goal, place) : null;
  }

  movesTo({ stop, bands }: Position, metres = Infinity): Move[] {
    if (bands) {
      const { other, change } = bands;
      return Array.from({ length: Math.abs(change) }, () => ({ kind: "band", other, step: Math.sign(change) }));
    }
    const route = stop && this.#routes?.routeTo(stop, metres);
    return route?.cells.length ? [{ kind: "walk", route }] : [];
  }

  /** The cheapest stop from which a goal can be had at all. */
  #nearestFor(goal: Goal, there: Place, routes: Routes, metres: number): Stop | null {
    return this.#map && routes.findIn(zonesOf(this.#map, goal, there).possible, metres, worthyFor(goal));
  }

  /** As much of the way to a goal as some moves pay for. Null where no way leads there. */
  approach(goal: Goal, moves: number): Move[] | null {
    const { range, target } = goal;
    const { apart, place: there } = target;
    if ("band" in apart) {
      const position = this.#onBoard(goal, apart.band, OUT_OF_RANGE);
      return position && (position.bands && position.bands.change < 0 ? this.movesTo(position).slice(0, moves) : []);
    }
    if (!this.#map || !there) return null;
    if (this.#penaltyFrom(this.#map.own, goal, there) !== null) return [];
    if (this.#stride === 0) return null;
    const routes = this.#isOutOfHeight(apart.up, range) ? null : this.#routesOn(this.#map);
    const within = (wanted: Goal) => routes && this.#nearestFor(wanted, there, routes, Infinity);
    const walked = within(goal);
    const detour = !walked || walked.cost > apart.across + this.#stride;
    const climbed = detour ? this.#overLedges(goal, there, moves, walked?.cost ?? Infinity) : null;
    if (climbed) return climbed;
    const waits = !walked && !goal.worthAt && Math.abs(apart.up) < range.metres;
    const stop = waits ? within({ target, blast: null, range: queueFor(range) }) : walked;
    return stop ? this.movesTo({ penalty: 0, stop, bands: null }, this.#metres(moves)) : null;
  }

  /** This turn's part of a way that climbs or drops, if one is worth less than some metres of walking. */
  #overLedges(goal: Goal, there: Place, moves: number, toBeat: number): Move[] | null {
    if (!this.#map || this.#map.ground.floors.length === 0) return null;
    const { ground, own } = this.#map;
    const { play, self } = this.#outlook;
    const climber = (this.#climber ??= new Climber(play, self.fighter));
    const routes = (this.#climbs ??= new Routes(ground, own, "walk", this.#crowd(), climber));
    const end = this.#nearestFor(goal, there, routes, toBeat);
    const { foot, landing } = (end && routes.firstClimb(end)) ?? {};
    if (!foot || !landing) return null;

    const metres = this.#metres(moves);
    const route = routes.routeTo(foot, metres);
    const walk: Move[] = route.cells.length > 0 ? [{ kind: "walk", route }] : [];
    const { q, r, elevation, centre } = landing.at;
    const rise = exact(elevation - foot.at.elevation);
    const way = climber.wayPast(rise);
    if (!way || foot.cost > metres + ROUNDING || !routes.isFree(foot) || !routes.isFree(landing)) return walk;
    const { cost, check } = CLIMB_WAYS[way];
    const across = metresOver(ground.grid, foot.at.centre, centre);
    const { turn, conditions } = self.fighter.vitals;
    const fresh = walk.length === 0 && !conditions.prone && !turnWarning(turn, play.ruleset.turn, "full");
    // A wall that is taller than a turn's walk is still climbed, from its foot.
    const fits = fresh || (typeof cost === "number" && route.cost + across + cost * Math.abs(rise) <= metres);
    const chance = check ? climber.chance : null;
    return fits ? [...walk, { kind: "climb", rise, way, to: { q, r, elevation }, across, chance }] : walk;
  }

  /** Seeks the way to the nearest foe a metre farther at a time, with a pause after each. */
  *scout(): Generator<void, void> {
    const there = nearestOf(this.#outlook.foes)?.place;
    if (!this.#map || !there) return;
    const { ground, own } = this.#map;
    const routes = this.#routesOn(this.#map);
    const beside = new Zone((at) => gapFrom(ground, own, at, there).across === 0);
    for (let metres = 1; metres <= MOST_SCOUTED && !routes.findIn(beside, metres); metres++) yield;
  }

  /** Gets beyond a charge, or as far toward that as some moves go. */
  retreat(moves: number): Move[] {
    const nearest = nearestOf(this.#outlook.foes);
    if (!nearest || this.#stride === 0) return [];
    const { apart } = nearest;
    if ("band" in apart) {
      const change = Math.min(moves, STARTING_BAND - apart.band);
      return change > 0 ? this.movesTo({ penalty: 0, stop: null, bands: { other: nearest.fighter.id, change } }) : [];
    }
    if (!this.#map || this.#marginAt(this.#map.own, true) >= 0) return [];
    const stop = this.#safestOf(this.#routesOn(this.#map).within(this.#metres(moves)));
    return this.movesTo({ penalty: 0, stop, bands: null });
  }
}
