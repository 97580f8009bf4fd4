/** Reads a scene's grid, walls and regions from its documents, so that it need not be the one on the canvas. */
import { raisedGroundOf } from "../data/raised-ground.ts";
import type { Shape } from "../fight/field/geometry.ts";
import { DIAGONAL_RULES, type Grid } from "../fight/field/grid.ts";
import { isWithin, type Floor, type Gait, type Ground, type Terrain, type Wall } from "../fight/field/ground.ts";
import type { Relief } from "../fight/field/heights.ts";
import { levelsOf, limitsOf, type Level } from "../foundry/levels.ts";
import { mapActs } from "../foundry/settings.ts";
import { metresPerSquare, metresPerUnit } from "../foundry/units.ts";
import { exact } from "../rules/arithmetic.ts";

type Region = RegionDocument.Implementation;

function gridOf(scene: Scene.Implementation): Grid {
  const { grid } = scene;
  const { x, y } = grid.getCenterPoint({ i: 0, j: 0 });
  const hexagons = "columns" in grid && grid.columns ? "hexColumns" : "hexRows";
  return {
    kind: grid.isGridless ? "none" : grid.isSquare ? "squares" : hexagons,
    size: grid.size,
    metres: metresPerSquare(scene),
    diagonals: DIAGONAL_RULES["diagonals" in grid ? Number(grid.diagonals) : 0] ?? "equidistant",
    origin: { x, y },
  };
}

/** The scene's levels, in metres. */
function storeysOf(scene: Scene.Implementation): Level[] {
  const inMetres = (units: number) => exact(units * metresPerUnit(scene));
  return levelsOf(scene).map(({ id, bottom, top }) => ({ id, bottom: inMetres(bottom), top: inMetres(top) }));
}

export function isClosedDoor({ move, door, ds }: WallDocument.Implementation): boolean {
  return Boolean(move && door && ds !== CONST.WALL_DOOR_STATES.OPEN);
}

/** A wall that blocks from one side only counts from both. */
function wallsOf(scene: Scene.Implementation, doorsOpen: boolean): Wall[] {
  const storeys = storeysOf(scene);
  return scene.walls.contents
    .filter((wall) => (wall.door ? isClosedDoor(wall) && !doorsOpen : wall.move))
    .flatMap((wall): Wall[] => {
      const [x1, y1, x2, y2] = wall.c;
      const segment = { from: { x: x1, y: y1 }, to: { x: x2, y: y2 } };
      const spans = limitsOf(wall, storeys);
      return spans.length > 0 ? spans.map((span) => ({ ...segment, span })) : [segment];
    });
}

function plainShape(shape: Region["shapes"][number]): Shape | null {
  const { hole } = shape;
  if ("rotation" in shape && shape.rotation) return null;
  switch (shape.type) {
    case "rectangle":
      return { kind: "box", hole, x: shape.x, y: shape.y, width: shape.width, height: shape.height };
    case "circle":
      return { kind: "ellipse", hole, x: shape.x, y: shape.y, radiusX: shape.radius, radiusY: shape.radius };
    case "ellipse":
      return { kind: "ellipse", hole, x: shape.x, y: shape.y, radiusX: shape.radiusX, radiusY: shape.radiusY };
    case "polygon":
      return { kind: "polygon", hole, rings: [[...shape.points]] };
    default:
      return null;
  }
}

/** Turned shapes, and those that v14 adds, are taken as Foundry has outlined them. */
function shapesOf(region: Region): Shape[] {
  const plain = region.shapes.map(plainShape);
  if (plain.every((shape) => shape !== null)) return plain;
  return [{ kind: "polygon", hole: false, rings: region.polygons.map(({ points }) => [...points]) }];
}

/** The types lack core's behaviour for terrain. It stores null for ground that cannot be crossed. */
function difficultyOf(behavior: RegionBehavior.Implementation, gait: Gait): number {
  const stored: unknown = foundry.utils.getProperty(behavior, `system.difficulties.${gait}`);
  return stored === null ? Infinity : Number(stored ?? 1);
}

/** Raised ground is solid, unless it is part of upper levels only: those below them pass under it. */
function raisedFloors(scene: Scene.Implementation, storeys: Level[]): Floor[] {
  return scene.regions.contents.flatMap((region) =>
    raisedGroundOf(region).flatMap(({ height: elevation, disabled }) => {
      if (disabled || region.shapes.length === 0) return [];
      const lowest = Math.min(...limitsOf(region, storeys).map(({ bottom }) => bottom));
      const bottom =
        lowest === Infinity || storeys.every((storey) => storey.bottom >= lowest)
          ? -Infinity
          : Math.min(lowest, elevation);
      return [{ shapes: shapesOf(region), elevation, bottom, top: Infinity }];
    }),
  );
}

/** A level that no raised ground reaches has a floor all over. */
function storeyFloors(
  { dimensions: { width, height } }: Scene.Implementation,
  storeys: Level[],
  raised: Floor[],
): Floor[] {
  const shapes: Shape[] = [{ kind: "box", hole: false, x: 0, y: 0, width, height }];
  return storeys
    .filter((storey) => storeys.length > 1 && Number.isFinite(storey.bottom) && !isWithin(storey, 0))
    .filter((storey) => raised.every(({ elevation }) => !isWithin(storey, elevation)))
    .map(({ bottom, top }) => ({ shapes, elevation: bottom, bottom, top }));
}

/** Any other region that begins overhead bears those who are exactly at its bottom, and is nothing to the rest. */
function plainFloors(scene: Scene.Implementation): Floor[] {
  return scene.regions.contents.flatMap((region) => {
    const elevation = exact((region.elevation.bottom ?? 0) * metresPerUnit(scene));
    const bears = elevation > 0 && raisedGroundOf(region).length === 0;
    return bears ? [{ shapes: shapesOf(region), elevation, bottom: elevation, top: elevation + 1e-7 }] : [];
  });
}

export function reliefOf(scene: Scene.Implementation): Relief {
  const storeys = storeysOf(scene);
  const raised = mapActs() ? raisedFloors(scene, storeys) : [];
  return { grid: gridOf(scene), floors: [...raised, ...storeyFloors(scene, storeys, raised), ...plainFloors(scene)] };
}

export function groundOf(scene: Scene.Implementation, { doorsOpen = false } = {}): Ground {
  const inMetres = (units: number) => exact(units * metresPerUnit(scene));
  const terrain: Terrain[] = [];
  for (const region of scene.regions) {
    const [bottom, top] = [inMetres(region.elevation.bottom ?? -Infinity), inMetres(region.elevation.top ?? Infinity)];
    for (const behavior of region.behaviors) {
      if (behavior.disabled || String(behavior.type) !== "modifyMovementCost") continue;
      const difficulty = { walk: difficultyOf(behavior, "walk"), fly: difficultyOf(behavior, "fly") };
      terrain.push({ shapes: shapesOf(region), bottom, top, difficulty });
    }
  }
  const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height } = scene.dimensions;
  return { ...reliefOf(scene), bounds: { x, y, width, height }, walls: wallsOf(scene, doorsOpen), terrain };
}
