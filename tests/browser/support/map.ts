import type { Page } from "@playwright/test";
import { expect } from "./expect.ts";
import { tokenOf } from "./space.ts";

/** A region of raised ground between two corners, in squares of 100 pixels. */
export function raised(height: unknown, [x1, y1, x2, y2]: number[], more: object = {}): object {
  const shapes = [{ type: "rectangle", x: x1 * 100, y: y1 * 100, width: (x2 - x1) * 100, height: (y2 - y1) * 100 }];
  return { name: "Roof", shapes, behaviors: [{ type: "raisedGround", system: { height } }], ...more };
}

export function wall(corners: number[], more: object = {}): object {
  return { c: corners.map((squares) => squares * 100), ...more };
}

/** Waits for a creature's token to be at a column, a row and an elevation. */
export async function expectAt(page: Page, actor: string, place: number[]): Promise<void> {
  const read = () =>
    page.evaluate((uuid) => {
      const found = fromUuidSync(uuid);
      const { x, y, elevation } = (found.token ?? found.getDependentTokens()[0])._source;
      return [x / 100, y / 100, elevation];
    }, actor);
  await expect.poll(read).toEqual(place);
}

export async function pointAt(page: Page, x: number, y: number): Promise<void> {
  const point = await page.evaluate((at) => canvas.clientCoordinatesFromCanvas(at), { x: x * 100, y: y * 100 });
  await page.mouse.move(point.x, point.y);
}

/** Drags a creature's centre to a point, in squares. It may not get there. `whileHeld` runs while the ruler shows. */
export async function drag(page: Page, actor: string, [x, y]: number[], whileHeld?: () => Promise<unknown>) {
  const from = await page.evaluate((uuid) => fromUuidSync(uuid).getCenterPoint(), await tokenOf(page, actor));
  await pointAt(page, from.x / 100, from.y / 100);
  await page.mouse.down();
  await pointAt(page, x, y);
  await whileHeld?.();
  await page.mouse.up();
}
