/** Measures a token's movement. */
import type { Data } from "../../shared/objects.ts";
import { CONFIG } from "../config.ts";
import type { CostFunction, MeasuredPath } from "../grid/base-grid.ts";
import { centerOf, type Footprint } from "../grid/footprint.ts";
import type { MovementAction } from "../grid/movement-actions.ts";
import { isV14 } from "../strict.ts";
import type { TokenDocument } from "./token.ts";

export interface Position extends Footprint {
  elevation: number;
  shape: number;
}

export interface TokenWaypoint extends Position {
  action: string;
  terrain: { difficulty: number } | null;
  snapped: boolean;
  explicit: boolean;
  checkpoint: boolean;
  intermediate: boolean;
  cost?: number;
  userId?: string;
  movementId?: string;
}

export function positionOf({ x, y, elevation, width, height, shape }: Position): Position {
  return { x, y, elevation, width, height, shape };
}

function actionConfig(action: string): MovementAction {
  const config = CONFIG.Token.movement.actions[action];
  if (!config) throw new Error(`"${action}" is not in CONFIG.Token.movement.actions.`);
  return config;
}

/** What a waypoint leaves out comes from the one before it, and for the first from the token. */
export function fillWaypoints(token: TokenDocument, waypoints: Partial<TokenWaypoint>[]): TokenWaypoint[] {
  let previous = { ...positionOf(token), action: token.movementAction };
  return waypoints.map((waypoint) => {
    const unmarked = { terrain: null, snapped: false, explicit: false, checkpoint: false, intermediate: false };
    const filled = { ...unmarked, ...previous, ...waypoint };
    previous = { ...positionOf(filled), action: filled.action };
    return filled;
  });
}

/** The point that stands for a token on the grid: the middle of its first cell. */
function anchorOf({ grid }: TokenDocument, position: Position) {
  const firstCell = { ...position, width: Math.min(position.width, 1), height: Math.min(position.height, 1) };
  const { x, y } = centerOf(grid, grid.isSquare ? firstCell : position);
  // An even number of hexagons is centred on a vertex, where rounding would choose a different cell at each step.
  const aside = grid.isHexagonal && Math.ceil(position.width) % 2 === 0 ? grid.size / 5 : 0;
  return { x: x + aside, y: y + aside / 4, elevation: position.elevation };
}

/** Adds a waypoint for each grid space on the way. */
export function completePath(token: TokenDocument, waypoints: Partial<TokenWaypoint>[]): TokenWaypoint[] {
  const { grid } = token;
  const filled = fillWaypoints(token, waypoints);
  return filled.flatMap((to, index) => {
    const from = filled[index - 1];
    if (!from || grid.isGridless || actionConfig(to.action).teleport) return [to];
    const cells = grid.getDirectPath([anchorOf(token, from), anchorOf(token, to)]).slice(1, -1);
    const end = grid.getCenterPoint(anchorOf(token, to));
    const between = cells.map((cell) => {
      const { x, y } = grid.getCenterPoint(cell);
      const place = { x: Math.round(to.x + x - end.x), y: Math.round(to.y + y - end.y) };
      const elevation = from.elevation === to.elevation ? to.elevation : (cell.k ?? 0) * grid.distance;
      return { ...to, ...place, elevation, explicit: false, checkpoint: false, intermediate: true };
    });
    return [...between, to];
  });
}

/** As much of a path as walls let a token go: up to the last whole space, or without a grid to just before the wall. */
export function clearPath(token: TokenDocument, waypoints: Partial<TokenWaypoint>[]): Partial<TokenWaypoint>[] {
  const walls = token.parent?.walls.contents ?? [];
  const path = walls.length > 0 ? completePath(token, waypoints) : [];
  for (const [index, to] of path.entries()) {
    const from = path[index - 1];
    if (!from || actionConfig(to.action).walls === null) continue;
    const [start, end] = [token.getCenterPoint(from), token.getCenterPoint(to)];
    const met = Math.min(...walls.map((wall) => wall._stops(start, end, token.level)));
    if (met === Infinity) continue;
    const before = path.slice(0, index).filter(({ intermediate }) => !intermediate);
    if (!token.grid.isGridless) return from.intermediate ? [...before, { ...from, intermediate: false }] : before;
    const share = Math.max(0, met - 2 / Math.hypot(end.x - start.x, end.y - start.y));
    const along = (axis: "x" | "y") => Math.round(from[axis] + (to[axis] - from[axis]) * share);
    return [...before, { ...to, x: along("x"), y: along("y") }];
  }
  return waypoints;
}

const GRIDLESS_SAMPLES = 100;

/** Gives each step the terrain that it enters. Without a grid, a leg gets its average difficulty. */
export function terrainPath(token: TokenDocument, waypoints: Partial<TokenWaypoint>[]): TokenWaypoint[] {
  const regions = token.parent?.regions.contents ?? [];
  const difficultyAt = (place: TokenWaypoint) =>
    regions.reduce(
      (total, region) => (token.testInsideRegion(region, place) ? total * region._difficulty(place.action) : total),
      1,
    );
  const path = completePath(token, waypoints);
  return path.map((to, index) => {
    const from = path[index - 1];
    if (!from || to.movementId) return to;
    const count = token.grid.isGridless ? GRIDLESS_SAMPLES : 1;
    const samples = Array.from({ length: count }, (_, n) => {
      const share = count === 1 ? 1 : (n + 0.5) / count;
      return difficultyAt({ ...to, x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    });
    const difficulty = samples.reduce((sum, sample) => sum + sample) / count;
    return { ...to, terrain: difficulty === 1 ? null : { difficulty } };
  });
}

/** Terrain first, then the action's own cost: what a token on the canvas measures with. */
export function movementCost(token: TokenDocument, options: Data = {}): CostFunction {
  return (from, to, distance, segment) => {
    const { action, terrain } = segment as Data & TokenWaypoint;
    const config = actionConfig(action);
    const cost = distance * (terrain?.difficulty ?? 1);
    const priced = config.getCostFunction?.(token, options)(cost, from, to, distance, segment);
    return priced ?? cost * (isV14() ? (config.costMultiplier ?? 1) : 1);
  };
}

export function measurePath(
  token: TokenDocument,
  waypoints: Partial<TokenWaypoint>[],
  cost?: CostFunction,
): MeasuredPath {
  const legs = fillWaypoints(token, waypoints).map((waypoint) => {
    const config = actionConfig(waypoint.action);
    return {
      ...waypoint,
      ...anchorOf(token, waypoint),
      actionConfig: config,
      teleport: config.teleport,
      measure: config.measure,
    };
  });
  return token.grid.measurePath(legs, { cost });
}
