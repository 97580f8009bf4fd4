import { CONST } from "../const.ts";
import {
  BaseGrid,
  type Coordinates,
  type GridConfig,
  interpolate,
  layerAt,
  type Offset,
  type Point,
  type Ruler,
} from "./base-grid.ts";

const { EXACT, APPROXIMATE, RECTILINEAR, ALTERNATING_1, ALTERNATING_2, ILLEGAL } = CONST.GRID_DIAGONALS;

/** Here an offset is a pixel. */
export class GridlessGrid extends BaseGrid {
  readonly type = 0;

  getCenterPoint(coordinates: Coordinates): Point {
    if ("i" in coordinates) return this.elevate({ x: coordinates.j, y: coordinates.i }, coordinates, 0);
    return { ...coordinates };
  }

  override getTopLeftPoint(coordinates: Coordinates): Point {
    return this.getCenterPoint(coordinates);
  }

  getAdjacentOffsets(): Offset[] {
    return [];
  }

  getVertices(): Point[] {
    return [];
  }

  protected cellAt({ x, y }: Point): Offset {
    return { i: Math.floor(y), j: Math.floor(x) };
  }

  protected stepsBetween(_from: Offset, to: Offset): Offset[] {
    return [to];
  }

  protected createRuler(): Ruler {
    return Math.hypot;
  }
}

export class SquareGrid extends BaseGrid {
  readonly type = 1;
  readonly diagonals: number;

  constructor(config: GridConfig) {
    super(config);
    this.diagonals = config.diagonals ?? CONST.GRID_DIAGONALS.EQUIDISTANT;
  }

  getCenterPoint(coordinates: Coordinates): Point {
    const offset = this.getOffset(coordinates);
    return this.elevate({ x: (offset.j + 0.5) * this.size, y: (offset.i + 0.5) * this.size }, offset, 0.5);
  }

  getAdjacentOffsets(coordinates: Coordinates): Offset[] {
    const { i, j } = this.getOffset(coordinates);
    const around = [-1, 0, 1].flatMap((di) => [-1, 0, 1].map((dj) => ({ i: i + di, j: j + dj })));
    return around.filter((o) => (o.i !== i || o.j !== j) && (this.diagonals !== ILLEGAL || o.i === i || o.j === j));
  }

  getVertices(coordinates: Coordinates): Point[] {
    const { x, y } = this.getTopLeftPoint(coordinates);
    const [right, bottom] = [x + this.size, y + this.size];
    return [
      { x, y },
      { x: right, y },
      { x: right, y: bottom },
      { x, y: bottom },
    ];
  }

  protected cellAt({ x, y }: Point): Offset {
    return { i: Math.floor(y / this.size), j: Math.floor(x / this.size) };
  }

  protected stepsBetween(from: Offset, to: Offset): Offset[] {
    const count = Math.max(
      Math.abs(to.i - from.i),
      Math.abs(to.j - from.j),
      Math.abs((to.k ?? 0) - (from.k ?? to.k ?? 0)),
    );
    const steps: Offset[] = [];
    for (let step = 1; step <= count; step++) {
      const last = steps.at(-1) ?? from;
      const [i, j] = [interpolate(from.i, to.i, step, count), interpolate(from.j, to.j, step, count)];
      const next = { i: Math.round(i), j: Math.round(j), ...layerAt(from, to, step, count) };
      if (this.diagonals === ILLEGAL && next.i !== last.i && next.j !== last.j) steps.push({ ...last, j: next.j });
      steps.push(next);
    }
    return steps;
  }

  protected createRuler(): Ruler {
    let halves = this.diagonals === ALTERNATING_2 ? 1 : 0;
    return (...span) => {
      const [long = 0, middle = 0, short = 0] = span.map(Math.abs).sort((a, b) => b - a);
      if (this.diagonals === EXACT) return long + (Math.SQRT2 - 1) * middle + (Math.sqrt(3) - Math.SQRT2) * short;
      if (this.diagonals === APPROXIMATE) return long + middle / 2 + short / 4;
      if (this.diagonals === RECTILINEAR || this.diagonals === ILLEGAL) return long + middle + short;
      if (this.diagonals !== ALTERNATING_1 && this.diagonals !== ALTERNATING_2) return long;
      const before = Math.floor(halves / 2);
      halves += middle + short / 2;
      return long + Math.floor(halves / 2) - before;
    };
  }
}

interface Cube {
  q: number;
  r: number;
}

const ROW_PITCH = Math.sqrt(3) / 2;

function cubeDistance(dq: number, dr: number): number {
  return Math.max(Math.abs(dq), Math.abs(dr), Math.abs(dq + dr));
}

function roundCube({ q, r }: Cube): Cube {
  const [rq, rr, rs] = [Math.round(q), Math.round(r), Math.round(-q - r)];
  const [eq, er, es] = [Math.abs(rq - q), Math.abs(rr - r), Math.abs(rs + q + r)];
  if (eq > er && eq > es) return { q: -rr - rs, r: rr };
  return { q: rq, r: er > es ? -rq - rs : rr };
}

/** Worked out for rows of hexagons, in axial coordinates; a grid of columns is the same with its axes swapped. */
export class HexagonalGrid extends BaseGrid {
  readonly type: number;
  readonly columns: boolean;
  readonly even: boolean;

  constructor(config: GridConfig) {
    super(config);
    this.type = config.type ?? CONST.GRID_TYPES.HEXODDR;
    this.columns = this.type >= CONST.GRID_TYPES.HEXODDQ;
    this.even = this.type % 2 === 1;
    this[this.columns ? "sizeX" : "sizeY"] = this.size / ROW_PITCH;
  }

  #swap<T>(along: T, across: T): [T, T] {
    return this.columns ? [across, along] : [along, across];
  }

  #shift(row: number): number {
    return this.even ? Math.ceil(row / 2) : Math.floor(row / 2);
  }

  #toCube({ i, j }: Offset): Cube {
    const [place, r] = this.#swap(j, i);
    return { q: place - this.#shift(r), r };
  }

  #fromCube({ q, r }: Cube): Offset {
    const [j, i] = this.#swap(q + this.#shift(r) + 0, r + 0);
    return { i, j };
  }

  getCenterPoint(coordinates: Coordinates): Point {
    const offset = this.getOffset(coordinates);
    const { q, r } = this.#toCube(offset);
    const [x, y] = this.#swap((q + r / 2 + 0.5) * this.size, (r * ROW_PITCH + 0.5 / ROW_PITCH) * this.size);
    return this.elevate({ x, y }, offset, 0.5);
  }

  getAdjacentOffsets(coordinates: Coordinates): Offset[] {
    const { q, r } = this.#toCube(this.getOffset(coordinates));
    const around = [-1, 0, 1].flatMap((dq) =>
      [-1, 0, 1].filter((dr) => dr !== dq).map((dr) => ({ q: q + dq, r: r + dr })),
    );
    return around.map((cube) => this.#fromCube(cube));
  }

  getVertices(coordinates: Coordinates): Point[] {
    const { x, y } = this.getCenterPoint(coordinates);
    const radius = this.size / Math.sqrt(3);
    return Array.from({ length: 6 }, (_, corner) => {
      const angle = (Math.PI / 3) * (corner + (this.columns ? 0 : 0.5));
      return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
    });
  }

  protected cellAt({ x, y }: Point): Offset {
    const [along, across] = this.#swap(x / this.size, y / this.size);
    const r = (across - 0.5 / ROW_PITCH) / ROW_PITCH;
    return this.#fromCube(roundCube({ q: along - 0.5 - r / 2, r }));
  }

  protected stepsBetween(from: Offset, to: Offset): Offset[] {
    const [a, b] = [this.#toCube(from), this.#toCube(to)];
    const count = Math.max(cubeDistance(b.q - a.q, b.r - a.r), Math.abs((to.k ?? 0) - (from.k ?? to.k ?? 0)));
    return Array.from({ length: count }, (_, index) => {
      // The nudge settles which cell a line along an edge belongs to.
      const cube = {
        q: interpolate(a.q, b.q, index + 1, count) + 1e-6,
        r: interpolate(a.r, b.r, index + 1, count) + 1e-6,
      };
      return { ...this.#fromCube(roundCube(cube)), ...layerAt(from, to, index + 1, count) };
    });
  }

  protected createRuler(): Ruler {
    return (dx, dy, dz) => {
      const [along, across] = this.#swap(dx, dy);
      const dr = across / ROW_PITCH;
      return Math.max(Number(cubeDistance(along - dr / 2, dr).toFixed(8)), Math.abs(dz));
    };
  }
}

export function createGrid(config: GridConfig): BaseGrid {
  if (config.type === CONST.GRID_TYPES.GRIDLESS) return new GridlessGrid(config);
  return config.type === CONST.GRID_TYPES.SQUARE ? new SquareGrid(config) : new HexagonalGrid(config);
}
