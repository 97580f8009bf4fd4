import { type Context, type Document, overlay } from "./context.ts";
import { buildPrototypeToken } from "./creatures.ts";
import { stableId } from "./ids.ts";
import type { Source } from "./sources.ts";

type Scene = Source<"scene">;

const SQUARE_PIXELS = 100;
const ALWAYS_VISIBLE = 2;
const DIFFICULT_TERRAIN = { walk: 2 };

function buildToken(context: Context, scene: Scene, token: Scene["tokens"][number], index: number): Document[] {
  const creature = context.find("creature", token.creature);
  if (!creature) return [];
  if (!context.adventure?.creatures.includes(creature.slug)) {
    context.report(`broken link: the adventure does not list the creature "${creature.slug}"`);
  }
  if (token.x >= scene.width || token.y >= scene.height) context.report(`tokens.${index} lies outside the scene`);

  const _id = stableId(scene.id, "token", String(index));
  const prototype = buildPrototypeToken(context.in(creature.file), creature);
  const placed = {
    ...prototype,
    name: token.name ? context.text(token.name) : prototype.name,
    actorId: creature.id,
    x: Math.round(token.x * SQUARE_PIXELS),
    y: Math.round(token.y * SQUARE_PIXELS),
    elevation: token.elevation,
    hidden: token.hidden,
    delta: { _id, system: {}, items: [], effects: [], flags: {} },
  };
  return [{ ...overlay(placed, context.data(token.data)), _id }];
}

function buildRegion(context: Context, scene: Scene, region: Scene["regions"][number], index: number): Document {
  const _id = stableId(scene.id, "region", String(index));
  const name = context.text(region.name);
  const shapes = region.areas.map(({ x, y, width, height }) => ({
    type: "rectangle",
    x: x * SQUARE_PIXELS,
    y: y * SQUARE_PIXELS,
    width: width * SQUARE_PIXELS,
    height: height * SQUARE_PIXELS,
    rotation: 0,
    hole: false,
  }));
  const slowing = {
    _id: stableId(_id, "difficult"),
    name,
    type: "modifyMovementCost",
    system: { difficulties: DIFFICULT_TERRAIN },
    _stats: context.stats(),
  };
  const raising = { ...slowing, _id: stableId(_id, "raised"), type: "raisedGround", system: { height: region.raised } };
  const base = {
    name,
    color: region.color,
    shapes,
    visibility: ALWAYS_VISIBLE,
    ...(region.elevation !== undefined && { elevation: { bottom: region.elevation, top: null } }),
    behaviors: [...(region.difficult ? [slowing] : []), ...(region.raised === undefined ? [] : [raising])],
  };
  return { ...overlay(base, context.data(region.data)), _id };
}

/** One Wall for each stretch between two corners. */
function buildWalls(
  context: Context,
  scene: Scene,
  { through, door, data }: Scene["walls"][number],
  index: number,
): Document[] {
  const corners = through.map(({ x, y }) => [Math.round(x * SQUARE_PIXELS), Math.round(y * SQUARE_PIXELS)]);
  return corners.slice(1).map((corner, stretch) => ({
    ...overlay({ c: [corners[stretch], corner].flat(), ...(door && { door: 1 }) }, context.data(data)),
    _id: stableId(scene.id, "wall", String(index), String(stretch)),
  }));
}

export function buildScene(context: Context, scene: Scene): Document {
  const base = {
    name: context.text(scene.name),
    width: scene.width * SQUARE_PIXELS,
    height: scene.height * SQUARE_PIXELS,
    // Without padding, a square's position is the same on the canvas as on the picture.
    padding: 0,
    grid: { type: 1, size: SQUARE_PIXELS, distance: 1, units: "m" },
    background: { src: scene.background ? `systems/${context.build.manifest.id}/${scene.background}` : null },
    navigation: true,
    tokenVision: false,
    journal: scene.journal ? context.target(`journal:${scene.journal}`)?.id : null,
    tokens: scene.tokens.flatMap((token, index) => buildToken(context, scene, token, index)),
    regions: scene.regions.map((region, index) => buildRegion(context, scene, region, index)),
    walls: scene.walls.flatMap((wall, index) => buildWalls(context, scene, wall, index)),
    _stats: context.stats(),
  };
  return { ...overlay(base, context.data(scene.data)), _id: scene.id };
}
