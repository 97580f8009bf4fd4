import type { RegionShape } from "../documents/region.ts";
import type { Scene } from "../documents/scene.ts";
import type { Point } from "../grid/base-grid.ts";
import { h, svg } from "../ui/dom.ts";
import { getProperty } from "../utils/objects.ts";
import type { WallDocument } from "../documents/wall.ts";
import { game } from "../game.ts";

const MOST_HEXES = 20_000;

export function outline(points: Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}Z`;
}

function gridPath({ grid, dimensions: { width, height } }: Scene): string {
  const steps = (length: number) => Array.from({ length: Math.floor(length / grid.size) + 1 }, (_, n) => n * grid.size);
  if (grid.type === 0) return "";
  if (grid.type === 1)
    return [...steps(width).map((x) => `M${x} 0V${height}`), ...steps(height).map((y) => `M0 ${y}H${width}`)].join("");
  const last = grid.getOffset({ x: width, y: height });
  const count = Math.min((last.i + 2) * (last.j + 2), MOST_HEXES);
  const hex = (n: number) => outline(grid.getVertices({ i: Math.floor(n / (last.j + 2)), j: n % (last.j + 2) }));
  return Array.from({ length: count }, (_, n) => hex(n)).join("");
}

export function shapeElement(shape: RegionShape): SVGElement | null {
  switch (shape.type) {
    case "rectangle":
      return svg("rect", { x: shape.x, y: shape.y, width: shape.width, height: shape.height });
    case "circle":
      return svg("circle", { cx: shape.x, cy: shape.y, r: shape.radius });
    case "ellipse":
      return svg("ellipse", { cx: shape.x, cy: shape.y, rx: shape.radiusX, ry: shape.radiusY });
    case "polygon":
      return svg("polygon", { points: shape.points.join(" ") });
    default:
      return null;
  }
}

/** Players are shown the walls too, since there is no vision to tell of them. A secret door is a wall to them. */
function wallElement(wall: WallDocument): SVGElement {
  const [x1, y1, x2, y2] = wall.c;
  const door = wall.door === 1 || (wall.door > 0 && game.user.isGM);
  const classes = ["wall", door && "door", wall.isOpen && "open", !wall.move && "passable"].filter(Boolean).join(" ");
  const line = (name: string) => svg("line", { class: name, x1, y1, x2, y2 });
  return svg("g", { class: classes, "data-wall-id": wall.id }, line("grip"), line("drawn"));
}

/** The background, the regions, the grid and the walls, cut to the scene without its padding. */
export function drawScene(scene: Scene): HTMLElement {
  const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height } = scene.dimensions;
  const source = getProperty(scene._source, "background.src");
  const regions = scene.regions.contents.map(({ id, color, shapes }) =>
    svg("g", { class: "region", color, "data-region-id": id }, ...shapes.map(shapeElement)),
  );
  const art = svg(
    "svg",
    { width, height, viewBox: `${x} ${y} ${width} ${height}`, "aria-hidden": "true" },
    typeof source === "string" && svg("image", { href: source, x, y, width, height, preserveAspectRatio: "none" }),
    ...regions,
    svg("path", { class: "grid-lines", d: gridPath(scene) }),
    ...scene.walls.contents.map(wallElement),
  );
  return h("div", { class: "scene-art", style: `left: ${x}px; top: ${y}px` }, art);
}
