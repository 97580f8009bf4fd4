/** The steps that one body can take over a map, and their prices. They are worked out when first needed, and kept. */
import { exact } from "../../rules/arithmetic.ts";
import { ledge } from "../../rules/ledges.ts";
import { stepCost } from "../../rules/movement.ts";
import type { Place } from "./field.ts";
import { centreAt, extremitiesOf, type Footprint } from "./footprint.ts";
import { inBox, passesNear, type Point, type Segment } from "./geometry.ts";
import { alternates, directionsOn, pixelsTo, stepLength, type Cell, type Grid } from "./grid.ts";
import { difficultyAt, isWalledOff, isWithin, type Gait, type Ground, type Wall } from "./ground.ts";
import { clearanceAt, costOverLowLedges } from "./heights.ts";

/** How a walker takes the edges of raised ground. */
export interface Footing {
  /** The same for equal footings. */
  key: string | number;
  height: number;
  /** Low ledges cost it nothing. */
  eased: boolean;
  /** What passing a higher one is worth in metres of stride. Without it, they are not passed. */
  climb?: (rise: number) => number;
}

export interface Junction extends Cell {
  /** Junctions are numbered from 0, as they are met. */
  index: number;
  /** Where diagonals alternate, a cell has two junctions: this one is reached after an odd number of them. */
  odd: boolean;
  centre: Point;
  onMap: boolean;
  /** A wall runs through the body here. Only one that was put there ever is, and it may walk out. */
  squeezed: boolean;
  walls: Segment[];
  /** Of its feet, and the metres between them and the floor. */
  elevation: number;
  clearance: number;
  difficulty: number;
  steps: Step[] | null;
}

export interface Step {
  to: Junction;
  /** Metres of stride. */
  cost: number;
  /** The cost and a trifle for the real length, so that the straightest of equally cheap routes is taken. */
  rank: number;
}

interface Direction extends Cell {
  /** Its length after an even and after an odd number of diagonals. */
  metres: [number, number];
  flips: boolean;
  trifle: number;
}

const TRIFLE = 1e-8;
/** The side, in cells, of the blocks for which the nearby walls are listed. */
const BLOCK = 8;
/** Without a grid, terrain is looked at in this many points of a step. */
const SAMPLES = 8;
/** Without a grid, each token that was dropped between the lattice's points has a footprint of its own. */
const MOST_FOOTPRINTS = 8;

export const keyOf = (q: number, r: number) => q * 2 ** 20 + r;
const priceOf = (metres: number, difficulty: number) => stepCost(metres, metres * difficulty, false);
const plus = (a: Point, b: Point) => ({ x: a.x + b.x, y: a.y + b.y });

function directionOf(grid: Grid, { q, r }: Cell): Direction {
  const { x, y } = pixelsTo(grid, { q, r });
  return {
    q,
    r,
    metres: [stepLength(grid, { q, r }, false), stepLength(grid, { q, r }, true)],
    flips: alternates(grid) && q * r !== 0,
    trifle: (TRIFLE * Math.hypot(x, y)) / grid.size,
  };
}

export class Network {
  readonly #ground: Ground;
  readonly #footprint: Footprint;
  readonly #elevation: number;
  readonly #gait: Gait;
  readonly #footing: Footing | null;
  readonly #directions: Direction[];
  readonly #extremities: Point[];
  /** The pixels from the body's centre beyond which no wall can hinder a step. */
  readonly #sweep: number;
  readonly #junctions = new Map<number, Junction>();
  readonly #wallsByBlock = new Map<number, Wall[]>();

  constructor(ground: Ground, { footprint, elevation }: Place, gait: Gait, footing: Footing | null) {
    this.#footing = footing;
    this.#ground = ground;
    this.#footprint = footprint;
    this.#elevation = elevation;
    this.#gait = gait;
    this.#directions = directionsOn(ground.grid).map((cell) => directionOf(ground.grid, cell));
    this.#extremities = extremitiesOf(ground.grid, footprint);
    this.#sweep = Math.max(footprint.width, footprint.height) / 2 + ground.grid.size;
  }

  get size(): number {
    return this.#junctions.size;
  }

  junction(q: number, r: number, odd = false): Junction {
    const key = 2 * keyOf(q, r) + Number(odd);
    return this.#junctions.get(key) ?? this.#add(key, q, r, odd);
  }

  #add(key: number, q: number, r: number, odd: boolean): Junction {
    const centre = centreAt(this.#ground.grid, this.#footprint, { q, r });
    const body = this.#extremities.map((point) => plus(centre, point));
    const above = clearanceAt(this.#ground, centre, this.#elevation);
    const [elevation, clearance] = this.#footing ? [exact(this.#elevation - above), 0] : [this.#elevation, above];
    const walls = this.#wallsAround(q, r).filter(
      (wall) => passesNear(wall, centre, this.#sweep) && (!wall.span || isWithin(wall.span, elevation)),
    );
    const onMap = inBox(this.#ground.bounds, centre) && body.every((point) => inBox(this.#ground.bounds, point));
    const squeezed = body.some((point) => isWalledOff(walls, point, centre));
    const difficulty = difficultyAt(this.#ground, centre, elevation, this.#gait);
    const junction = {
      q,
      r,
      index: this.size,
      odd,
      centre,
      onMap,
      squeezed,
      walls,
      elevation,
      clearance,
      difficulty,
      steps: null,
    };
    this.#junctions.set(key, junction);
    return junction;
  }

  stepsFrom(from: Junction): Step[] {
    if (from.steps) return from.steps;
    const around = this.#directions.map(({ q, r, flips }) => this.junction(from.q + q, from.r + r, from.odd !== flips));
    // As on the ruler: a grid charges for the space that is entered, and a map without one for each stretch.
    const mixed = this.#ground.grid.kind === "none" && around.some(({ difficulty }) => difficulty !== from.difficulty);
    const steps: Step[] = [];
    this.#directions.forEach(({ metres: lengths, trifle }, index) => {
      const to = around[index];
      if (!to || to.difficulty === Infinity || !this.#isOpen(from, to)) return;
      const metres = lengths[from.odd ? 1 : 0];
      const level = mixed ? this.#priceAlong(from.centre, to.centre, metres) : priceOf(metres, to.difficulty);
      const cost =
        to.elevation === from.elevation ? level : this.#priceOver(to.elevation - from.elevation, metres, level);
      if (cost < Infinity) steps.push({ to, cost, rank: cost + trifle });
    });
    return (from.steps = steps);
  }

  #wallsAround(q: number, r: number): Wall[] {
    const { grid, walls } = this.#ground;
    const middle = (cell: number) => (Math.floor(cell / BLOCK) + 0.5) * BLOCK;
    const block = { q: middle(q), r: middle(r) };
    const key = keyOf(block.q, block.r);
    const known = this.#wallsByBlock.get(key);
    if (known) return known;
    const centre = centreAt(grid, this.#footprint, block);
    const corner = pixelsTo(grid, { q: BLOCK / 2, r: BLOCK / 2 });
    const near = walls.filter((wall) => passesNear(wall, centre, Math.max(corner.x, corner.y) + this.#sweep));
    this.#wallsByBlock.set(key, near);
    return near;
  }

  /** A walker needs the floor underfoot, and a flier only room. What is under the ground goes where it likes. */
  #isAtHeight(from: Junction, to: Junction): boolean {
    if (to.clearance < 0) return from.clearance < 0;
    return to.clearance === 0 || this.#gait === "fly";
  }

  #isOpen(from: Junction, to: Junction): boolean {
    if (from.onMap && !to.onMap) return false;
    if (!this.#isAtHeight(from, to)) return false;
    // A ledge is passed at its top.
    const { walls } = to.elevation > from.elevation ? to : from;
    if (walls.length === 0) return true;
    if (isWalledOff(walls, from.centre, to.centre)) return false;
    if (from.squeezed) return true;
    const scrapes = (point: Point) => isWalledOff(walls, plus(from.centre, point), plus(to.centre, point));
    return !to.squeezed && !this.#extremities.some(scrapes);
  }

  #priceOver(rise: number, metres: number, cost: number): number {
    const { height = 0, eased, climb } = this.#footing ?? {};
    if (ledge({ rise, height }) !== "low") return cost + (climb?.(exact(rise)) ?? Infinity);
    return eased ? cost : costOverLowLedges(this.#ground.grid, metres, cost);
  }

  #priceAlong(from: Point, to: Point, metres: number): number {
    let total = 0;
    for (let sample = 0.5; sample < SAMPLES; sample++) {
      const share = sample / SAMPLES;
      const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
      total += priceOf(metres, difficultyAt(this.#ground, point, this.#elevation, this.#gait));
    }
    return total / SAMPLES;
  }
}

type Networks = Map<number | string, Partial<Record<Gait, Network>>>;

/** A footprint that is read again from its token is another object, with the same contents. */
const networks = new WeakMap<Ground, { byObject: WeakMap<Footprint, Networks>; byContents: Map<string, Networks> }>();

function networksOf(ground: Ground, footprint: Footprint): Networks {
  let kept = networks.get(ground);
  if (!kept) networks.set(ground, (kept = { byObject: new WeakMap(), byContents: new Map() }));
  let known = kept.byObject.get(footprint);
  if (known) return known;
  const contents = JSON.stringify(footprint);
  known = kept.byContents.get(contents) ?? new Map();
  if (kept.byContents.size >= MOST_FOOTPRINTS) kept.byContents.clear();
  kept.byContents.set(contents, known);
  kept.byObject.set(footprint, known);
  return known;
}

export function networkFor(ground: Ground, place: Place, gait: Gait, footing: Footing | null = null): Network {
  const byElevation = networksOf(ground, place.footprint);
  const key = footing ? `${place.elevation} ${footing.key}` : place.elevation;
  let byGait = byElevation.get(key);
  if (!byGait) byElevation.set(key, (byGait = {}));
  return (byGait[gait] ??= new Network(ground, place, gait, footing));
}
