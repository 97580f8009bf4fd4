/** The GM's tools for drawing walls, doors and regions, and everyone's hand on a door. */
import { CONST } from "../const.ts";
import type { Scene } from "../documents/scene.ts";
import { game } from "../game.ts";
import type { Point } from "../grid/base-grid.ts";
import { closest, followPointer, h, iconButton, svg } from "../ui/dom.ts";
import { t } from "../ui/text.ts";
import { ui } from "../ui/ui.ts";
import { board, canvas, rulerLayer } from "./canvas.ts";

const ICONS = {
  tokens: "arrow-pointer",
  wall: "grip-lines-vertical",
  door: "door-closed",
  region: "draw-polygon",
  erase: "eraser",
};
type Tool = keyof typeof ICONS;

let tool: Tool = "tokens";

export function toolbar(): HTMLElement {
  const tools = Object.keys(ICONS) as Tool[];
  const buttons = tools.map((key) => iconButton(ICONS[key], t(`${key}Tool`), { "data-tool": key }));
  const choose = (chosen: Tool) => {
    board.dataset.tool = tool = chosen;
    for (const button of buttons) button.ariaPressed = String(button.dataset.tool === chosen);
  };
  for (const [index, key] of tools.entries()) buttons[index]?.addEventListener("click", () => choose(key));
  choose(tool);
  return h("div", { class: "map-tools", role: "group", "aria-label": t("mapTools") }, ...buttons);
}

/** On squares it snaps to the nearest corner, unless Shift is held. */
function pointOf({ clientX, clientY, shiftKey }: PointerEvent, { grid }: Scene): Point {
  const { x, y } = canvas.canvasCoordinatesFromClient({ x: clientX, y: clientY });
  const step = grid.isSquare && !shiftKey ? grid.size : 1;
  return { x: Math.round(x / step) * step, y: Math.round(y / step) * step };
}

function boxBetween(a: Point, b: Point) {
  return { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y) };
}

async function finishRegion(scene: Scene, box: ReturnType<typeof boxBetween>, clicked: string): Promise<void> {
  const data = { name: t("Region"), color: "#d7ae73", shapes: [{ type: "rectangle", ...box }] };
  const [region] = box.width * box.height > 0 ? await scene.createEmbeddedDocuments("Region", [data]) : [];
  await (region ?? scene.regions.get(clicked))?.sheet?.render({ force: true });
}

function draw(start: PointerEvent, scene: Scene): void {
  const from = pointOf(start, scene);
  const clicked = closest(start, "[data-region-id]")?.dataset.regionId ?? "";
  const sketch = rulerLayer.appendChild(svg("g", { class: "sketch" }));
  const show = (_dx: number, _dy: number, event: PointerEvent) => {
    const to = pointOf(event, scene);
    const ends = { x1: from.x, y1: from.y, x2: to.x, y2: to.y };
    sketch.replaceChildren(tool === "region" ? svg("rect", boxBetween(from, to)) : svg("line", ends));
  };
  followPointer(start, show, (event) => {
    const to = pointOf(event, scene);
    sketch.remove();
    if (tool === "region") void finishRegion(scene, boxBetween(from, to), clicked);
    else if (to.x !== from.x || to.y !== from.y)
      void scene.createEmbeddedDocuments("Wall", [{ c: [from.x, from.y, to.x, to.y], door: Number(tool === "door") }]);
  });
}

/** True if a press on the map was for a tool or a door. */
export function useTool(event: PointerEvent): boolean {
  const { scene } = canvas;
  if (closest(event, ".map-tools")) return true;
  if (!scene || event.button !== 0) return false;
  const wall = scene.walls.get(closest(event, "[data-wall-id]")?.dataset.wallId ?? "");
  const { CLOSED, OPEN, LOCKED } = CONST.WALL_DOOR_STATES;
  if (tool === "erase")
    void (wall ?? scene.regions.get(closest(event, "[data-region-id]")?.dataset.regionId ?? ""))?.delete();
  else if (tool !== "tokens") draw(event, scene);
  else if (!wall || !closest(event, ".door")) return false;
  else if (wall.ds === LOCKED && !game.user.isGM) ui.notifications.warn(t("doorLocked"));
  else void wall.update({ ds: wall.isOpen ? CLOSED : OPEN });
  return true;
}
