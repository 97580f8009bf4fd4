/** Where a token of a given size lies on a grid. */
import { CONST } from "../const.ts";
import type { BaseGrid, Offset, Point } from "./base-grid.ts";

export interface Footprint {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function pixelSize(grid: BaseGrid, { width, height }: Footprint): { width: number; height: number } {
  const overlapping = (count: number) => (count <= 1 ? count : 0.75 * count + 0.25);
  return {
    width: (grid.sizeX > grid.size ? overlapping(width) : width) * grid.sizeX,
    height: (grid.sizeY > grid.size ? overlapping(height) : height) * grid.sizeY,
  };
}

export function centerOf(grid: BaseGrid, footprint: Footprint): Point {
  const { width, height } = pixelSize(grid, footprint);
  return { x: footprint.x + width / 2, y: footprint.y + height / 2 };
}

export function snappedPosition(grid: BaseGrid, footprint: Footprint): Point {
  const { x, y, width, height } = footprint;
  if (grid.isGridless) return { x, y };
  if (grid.isSquare) {
    const step = Number.isInteger(width) && Number.isInteger(height) ? grid.size : grid.size / 2;
    return { x: Math.round(x / step) * step, y: Math.round(y / step) * step };
  }
  const center = centerOf(grid, footprint);
  const { CENTER, VERTEX } = CONST.GRID_SNAPPING_MODES;
  const snapped = grid.getSnappedPoint(center, { mode: Math.ceil(width) % 2 ? CENTER : VERTEX });
  return { x: x + snapped.x - center.x, y: y + snapped.y - center.y };
}

/** On hexagons, a token n wide takes the 1, 3, 7, 12, 19… cells nearest its centre. */
export function occupiedOffsets(grid: BaseGrid, footprint: Footprint): Offset[] {
  if (grid.isGridless) return [];
  const [columns, rows] = [Math.ceil(footprint.width), Math.ceil(footprint.height)];
  const block = (first: Offset, height: number, width: number) =>
    Array.from({ length: height * width }, (_, n) => ({
      i: first.i + Math.floor(n / width),
      j: first.j + (n % width),
    }));
  if (grid.isSquare) {
    const inset = (extent: number) => (Number.isInteger(extent) ? grid.size / 2 : grid.size / 4);
    const first = grid.getOffset({ x: footprint.x + inset(footprint.width), y: footprint.y + inset(footprint.height) });
    return block(first, rows, columns);
  }
  const center = centerOf(grid, footprint);
  const middle = grid.getOffset(center);
  const away = (offset: Offset) => {
    const { x, y } = grid.getCenterPoint(offset);
    return Math.hypot((x - center.x) / columns, (y - center.y) / rows);
  };
  const nearby = block({ i: middle.i - rows, j: middle.j - columns }, 2 * rows + 1, 2 * columns + 1);
  return nearby.sort((a, b) => away(a) - away(b)).slice(0, Math.ceil(0.75 * rows * columns));
}
