import type { Place } from "../../module/fight/field/field.ts";
import { standOf } from "../../module/fight/field/footprint.ts";
import type { Ground } from "../../module/fight/field/ground.ts";

const SIZE = 100;

/** A map of 1 m spaces. Walls and areas are given in those, as [x1, y1, x2, y2]; raised ground adds its height. */
export function aGround({
  kind = "squares",
  diagonals = "equidistant",
  side = 12,
  walls = [],
  mud = [],
  raised = [],
} = {}): Ground {
  const point = (x, y) => ({ x: x * SIZE, y: y * SIZE });
  const area = ([x1, y1, x2, y2]) => ({ ...point(x1, y1), width: (x2 - x1) * SIZE, height: (y2 - y1) * SIZE });
  return {
    grid: { kind, size: SIZE, metres: 1, diagonals, origin: point(0.5, 0.5) },
    bounds: area([0, 0, side, side]),
    walls: walls.map(([x1, y1, x2, y2]) => ({ from: point(x1, y1), to: point(x2, y2) })),
    terrain: mud.map((corners) => ({
      shapes: [{ kind: "box", hole: false, ...area(corners) }],
      bottom: -Infinity,
      top: Infinity,
      difficulty: { walk: 2, fly: 1 },
    })),
    floors: raised.map(([x1, y1, x2, y2, elevation]) => ({
      shapes: [{ kind: "box", hole: false, ...area([x1, y1, x2, y2]) }],
      elevation,
      bottom: -Infinity,
      top: Infinity,
    })),
  };
}

/** A human's place, or a wider creature's. On hexagons it takes the one nearest that point. */
export function aPlace({ grid }: Ground, x: number, y: number, { wide = 1, elevation = 0, height = 1.7 } = {}): Place {
  const box = { x: x * SIZE, y: y * SIZE, width: wide * SIZE, height: wide * SIZE, round: false };
  const spaces = Array.from({ length: wide * wide }, (_, n) => ({
    x: box.x + (n % wide) * SIZE,
    y: box.y + Math.floor(n / wide) * SIZE,
  }));
  return { ...standOf(grid, box, spaces), elevation, height };
}
