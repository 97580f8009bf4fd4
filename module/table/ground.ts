/** Reads a scene's grid, walls and regions from its documents, so that it need not be the one on the canvas. */
import type { Segment, Shape } from "../fight/field/geometry.ts";
import { DIAGONAL_RULES, type Grid } from "../fight/field/grid.ts";
import type { Floor, Gait, Ground, Terrain } from "../fight/field/ground.ts";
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

/** A wall that blocks from one side only is avoided from both. */
function wallsOf({ walls }: Scene.Implementation): Segment[] {
  return walls.contents
    .filter(({ move, door, ds }) => move && !(door && ds === CONST.WALL_DOOR_STATES.OPEN))
    .map(({ c: [x1, y1, x2, y2] }) => ({ from: { x: x1, y: y1 }, to: { x: x2, y: y2 } }));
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

export function groundOf(scene: Scene.Implementation): Ground {
  const inMetres = (units: number) => exact(units * metresPerUnit(scene));
  const terrain: Terrain[] = [];
  const floors: Floor[] = [];
  for (const region of scene.regions) {
    const [bottom, top] = [inMetres(region.elevation.bottom ?? -Infinity), inMetres(region.elevation.top ?? Infinity)];
    if (bottom > 0) floors.push({ shapes: shapesOf(region), elevation: bottom, bottom, top: bottom + 1e-6 });
    for (const behavior of region.behaviors) {
      if (behavior.disabled || String(behavior.type) !== "modifyMovementCost") continue;
      const difficulty = { walk: difficultyOf(behavior, "walk"), fly: difficultyOf(behavior, "fly") };
      terrain.push({ shapes: shapesOf(region), bottom, top, difficulty });
    }
  }
  const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height } = scene.dimensions;
  return { grid: gridOf(scene), bounds: { x, y, width, height }, walls: wallsOf(scene), terrain, floors };
}
