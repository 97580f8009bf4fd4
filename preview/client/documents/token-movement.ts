/** Any update of a token's place or size is a movement: it can be vetoed, and is recorded during combat. */
import { asData, type Data, randomID } from "../../shared/objects.ts";
import { game } from "../game.ts";
import type { TokenDocument } from "./token.ts";
import {
  clearPath,
  measurePath,
  movementCost,
  type Position,
  positionOf,
  terrainPath,
  type TokenWaypoint,
} from "./token-path.ts";

export const MOVEMENT_FIELDS = ["x", "y", "elevation", "width", "height", "shape"] as const;

interface Section {
  waypoints: TokenWaypoint[];
  distance: number;
  cost: number;
  spaces: number;
  diagonals: number;
}

export interface Movement extends Data {
  origin: Position;
  destination: Position;
  passed: Section;
  recorded: boolean;
}

function section(token: TokenDocument, waypoints: TokenWaypoint[]): Section {
  const { distance, cost, spaces, diagonals } = measurePath(token, waypoints);
  return { waypoints, distance, cost, spaces, diagonals };
}

/** Returns the movement that the changes make, if any, and adds it to the history that they store. */
export function planMovement(token: TokenDocument, changes: Data, options: Data): Movement | undefined {
  const origin = positionOf(token._source as Data & Position);
  const request = asData(asData(options.movement)[token.id]);
  const wanted = [
    origin,
    ...((request.waypoints ?? [positionOf({ ...origin, ...changes })]) as Partial<TokenWaypoint>[]),
  ];
  // Foundry knows the walls of the scene in view only.
  const open = token.rendered && !asData(request.constrainOptions).ignoreWalls ? clearPath(token, wanted) : wanted;
  const route = open.slice(1);
  if (open !== wanted) Object.assign(changes, positionOf({ ...origin, ...open.at(-1) }));
  const destination = positionOf({ ...origin, ...changes });
  if (route.length < 2 && MOVEMENT_FIELDS.every((key) => origin[key] === destination[key])) return undefined;

  const id = randomID();
  const path = terrainPath(token, [origin, ...route]);
  const { waypoints: measured, distance, cost, spaces, diagonals } = measurePath(token, path, movementCost(token));
  const stamped = path.map((waypoint, index) => ({
    ...waypoint,
    cost: measured[index]?.backward?.cost ?? 0,
    userId: game.userId,
    movementId: id,
  }));
  const history = token.movementHistory;
  const recorded = request.method !== "undo" && token._shouldRecordMovementHistory();
  if (recorded) changes._movementHistory = [...history, ...stamped.slice(history.length ? 1 : 0)];

  const { waypoints: _earlier, ...totals } = section(token, history);
  return {
    id,
    chain: [],
    origin,
    destination,
    passed: { waypoints: stamped.slice(1), distance, cost, spaces, diagonals },
    pending: section(token, []),
    history: { recorded: section(token, history), unrecorded: section(token, []), ...totals },
    constrained: open !== wanted,
    recorded,
    method: request.method ?? "api",
  };
}
