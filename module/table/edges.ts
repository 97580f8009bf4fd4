/** The ledges on a token's way. */
import { creature, isCreature } from "../data/creature.ts";
import { distance, toward, type Point } from "../fight/field/geometry.ts";
import { edgesAlong, floorAt, type Edge, type Relief } from "../fight/field/heights.ts";
import { elevationInMetres } from "../foundry/measure.ts";
import { mapActs } from "../foundry/settings.ts";
import { ledge, type Ledge } from "../rules/ledges.ts";
import { reliefOf } from "./ground.ts";

type Token = TokenDocument.Implementation;
export type Waypoint = Point & { elevation: number; action: string; intermediate?: boolean };

/** The movement actions that meet ledges. Steps are the way past one, and the rest go over, under or through. */
const ON_FOOT = ["walk", "crawl", "climb", "jump", "swim"];

export interface Crossing {
  kind: Ledge;
  rise: number;
  /** The way to its near side, and the rest of the way from its far side. */
  approach: Waypoint[];
  onward: Waypoint[];
  /** The token's corner on the far side. */
  to: Point;
}

/** Null where the map has no heights, or the GM has turned them off. */
export function reliefAround({ parent: scene }: Token): Relief | null {
  const relief = scene && mapActs() ? reliefOf(scene) : null;
  return relief?.floors.length ? relief : null;
}

/** Without a grid, a creature lands well past the edge if it was going that far, and the ground is level there. */
function landingOf(relief: Relief, { after }: Edge, goal: Point, pixels: number, elevation: number): Point {
  const farther = toward(after, goal, Math.min(pixels, distance(after, goal)));
  return floorAt(relief, farther, elevation) === floorAt(relief, after, elevation) ? farther : after;
}

/** The ledges that a token would meet from where it is. None on a way whose elevation its user has chosen. */
export function crossingsOf(token: Token, waypoints: readonly Waypoint[]): Crossing[] {
  const { actor, _source: source } = token;
  const relief = reliefAround(token);
  if (!relief || !isCreature(actor) || waypoints.some(({ elevation }) => elevation !== source.elevation)) return [];
  const plain = waypoints.filter(({ intermediate }) => !intermediate).map(({ x, y, action }) => ({ x, y, action }));
  const path = token.getCompleteMovementPath([{ x: source.x, y: source.y }, ...plain]);
  const size = { width: source.width, height: source.height };
  const centres = path.map(({ x, y }) => token.getCenterPoint({ x, y, ...size }));
  const half = token.getCenterPoint({ x: 0, y: 0, ...size });
  const cornerAt = ({ x, y }: Point) => ({ x: Math.round(x - half.x), y: Math.round(y - half.y) });
  const bare = ({ x, y, action }: (typeof path)[number]) => ({ x, y, action, elevation: source.elevation });
  const elevation = elevationInMetres(token);

  return edgesAlong(relief, centres, elevation).flatMap((edge): Crossing[] => {
    const { index, rise, before } = edge;
    const [step, goal] = [path[index], centres[index]];
    if (!step || !goal || !ON_FOOT.includes(step.action)) return [];
    const to = cornerAt(landingOf(relief, edge, goal, half.x, elevation));
    const corners = (list: typeof path) => list.filter(({ intermediate }) => !intermediate).map(bare);
    const last = { ...bare(step), ...cornerAt(before) };
    const elsewhere = (from: Point) => (point: Point) => point.x !== from.x || point.y !== from.y;
    return [
      {
        kind: ledge({ rise, height: creature(actor).body.height }),
        rise,
        approach: [...corners(path.slice(1, index)).filter(elsewhere(last)), last].filter(elsewhere(source)),
        onward: corners(path.slice(index)).filter(elsewhere(to)),
        to,
      },
    ];
  });
}
