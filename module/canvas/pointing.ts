/** Lets the user pick a point of the map. */
import type { Point } from "../fight/field/geometry.ts";

export interface Pointing {
  /** Told each new point under the pointer. */
  hover: (point: Point) => void;
  /** A point that it does not accept leaves the user pointing. */
  accepts: (point: Point) => boolean;
}

/** A right click that moves farther than this pans the map. */
const STILL = 5;

let cancelEarlier: (() => void) | null = null;

function pointUnder({ clientX, clientY, shiftKey, target }: MouseEvent): Point | null {
  const grid = canvas?.scene?.grid;
  if (!canvas?.ready || !grid || !(target as Element).closest?.("#board")) return null;
  const point = canvas.canvasCoordinatesFromClient({ x: clientX, y: clientY });
  const { CENTER, VERTEX } = CONST.GRID_SNAPPING_MODES;
  const snapped =
    shiftKey || grid.isGridless ? [point] : [CENTER, VERTEX].map((mode) => grid.getSnappedPoint(point, { mode }));
  const away = ({ x, y }: Point) => Math.hypot(x - point.x, y - point.y);
  const { x, y } = snapped.reduce((best, other) => (away(other) < away(best) ? other : best));
  return { x, y };
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Gives the point that is clicked, "keyboard" for Enter, or null when it is called off. The page is listened to ahead
 * of the canvas, so that the click selects nothing there.
 */
export function pickPoint({ hover, accepts }: Pointing): Promise<Point | "keyboard" | null> {
  cancelEarlier?.();
  return new Promise((resolve) => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    let [last, rightPress]: [Point | null, PointerEvent | null] = [null, null];
    const finish = (answer: Point | "keyboard" | null) => {
      listening.abort();
      Hooks.off("canvasTearDown", hook);
      document.body.classList.remove("escala-pointing");
      cancelEarlier = null;
      resolve(answer);
    };
    const hook = Hooks.on("canvasTearDown", () => finish(null));
    cancelEarlier = () => finish(null);
    document.body.classList.add("escala-pointing");

    const onMove = (event: PointerEvent) => {
      const point = pointUnder(event);
      if (point && (point.x !== last?.x || point.y !== last.y)) hover((last = point));
    };
    const onPress = (event: PointerEvent) => {
      const point = pointUnder(event);
      rightPress = point && event.button === 2 ? event : null;
      if (!point || event.button !== 0) return;
      swallow(event);
      // The window that it began from may lie over the map, and a double click there must not aim. Nor does a first touch.
      if (!last) hover((last = point));
      else if (accepts(point)) finish(point);
    };
    const onRelease = ({ clientX, clientY }: PointerEvent) => {
      if (rightPress && Math.hypot(clientX - rightPress.clientX, clientY - rightPress.clientY) < STILL) finish(null);
    };
    const onKey = (event: KeyboardEvent) => {
      const typing = (event.target as Element).closest?.("input, textarea, [contenteditable]");
      if (event.repeat || !(event.key === "Escape" || (event.key === "Enter" && !typing))) return;
      swallow(event);
      finish(event.key === "Enter" ? "keyboard" : null);
    };
    window.addEventListener("pointermove", onMove, options);
    window.addEventListener("pointerdown", onPress, options);
    window.addEventListener("pointerup", onRelease, options);
    window.addEventListener("keydown", onKey, options);
  });
}
