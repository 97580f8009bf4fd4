import { exact } from "../rules/arithmetic.ts";
import { metresPerUnit } from "./units.ts";

type Token = TokenDocument.Implementation;

/** How many of a huge token's spaces are measured from: those nearest the other token. */
const MOST_SPACES = 40;

/** Where a token is stored. Its own fields pass through every point on the way while it is animated. */
function placeOf({ _source: { x, y, width, height } }: Token) {
  return { x, y, width, height };
}

export function elevationInMetres(token: Token): number {
  return exact(token._source.elevation * metresPerUnit(token.parent));
}

/** The centres of the spaces that a token occupies. A small one has all of its space, whichever corner it is in. */
export function spacesOf(token: Token, { grid }: Scene.Implementation) {
  const place = placeOf(token);
  const occupied = Math.max(place.width, place.height) > 1 ? token.getOccupiedGridSpaceOffsets(place) : [];
  const offsets = occupied.length > 0 ? occupied : [grid.getOffset(token.getCenterPoint(place))];
  // v14 lists a space once for each layer of the token's depth.
  const flat = new Map(offsets.map(({ i, j }) => [`${i} ${j}`, grid.getCenterPoint({ i, j })]));
  return [...flat.values()];
}

function nearestSpaces(token: Token, scene: Scene.Implementation, other: Token) {
  const toward = other.getCenterPoint(placeOf(other));
  const away = ({ x, y }: { x: number; y: number }) => Math.hypot(x - toward.x, y - toward.y);
  return spacesOf(token, scene)
    .toSorted((a, b) => away(a) - away(b))
    .slice(0, MOST_SPACES);
}

function betweenSpaces(a: Token, b: Token, scene: Scene.Implementation): number {
  const far = nearestSpaces(b, scene, a);
  const lengths = nearestSpaces(a, scene, b).flatMap((from) =>
    far.map((to) => scene.grid.measurePath([from, to], {}).distance),
  );
  return Math.min(...lengths) - scene.grid.distance;
}

/** A token as a box with rounded corners, which is a rectangle or a circle at the two extremes. */
export function outlineOf(token: Token) {
  const place = placeOf(token);
  const { width, height } = token.getSize(place);
  const { ELLIPSE_1, ELLIPSE_2 } = CONST.TOKEN_SHAPES;
  const radius = token.shape === ELLIPSE_1 || token.shape === ELLIPSE_2 ? Math.min(width, height) / 2 : 0;
  return { ...token.getCenterPoint(place), radius, wide: width / 2 - radius, tall: height / 2 - radius };
}

function betweenOutlines(first: Token, second: Token, { grid }: Scene.Implementation): number {
  const [a, b] = [outlineOf(first), outlineOf(second)];
  const across = Math.max(0, Math.abs(a.x - b.x) - a.wide - b.wide);
  const down = Math.max(0, Math.abs(a.y - b.y) - a.tall - b.tall);
  return ((Math.hypot(across, down) - a.radius - b.radius) / grid.size) * grid.distance;
}

/** The empty metres over the ground between two tokens, by their scene's own measure. It needs no canvas. */
export function metresBetween(a: Token, b: Token): number | null {
  const scene = a.parent;
  if (!scene || scene !== b.parent) return null;
  const between = scene.grid.isGridless ? betweenOutlines : betweenSpaces;
  return exact(Math.max(0, between(a, b, scene)) * metresPerUnit(scene));
}
