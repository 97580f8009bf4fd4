import { CONFIG } from "../config.ts";
import type { TokenWaypoint } from "../documents/token-path.ts";
import { game } from "../game.ts";
import type { MeasuredWaypoint, Offset, Point } from "../grid/base-grid.ts";
import type { MovementAction } from "../grid/movement-actions.ts";
import { svg } from "../ui/dom.ts";
import { canvas, rulerLayer } from "./canvas.ts";
import { cssColor } from "./pixi.ts";
import { outline } from "./scene-art.ts";
import type { Token } from "./token.ts";

const USER_COLOR = 0x7f9cc9;

export interface RulerWaypoint extends TokenWaypoint {
  index: number;
  stage: "passed" | "planned";
  hidden: boolean;
  unreachable: boolean;
  actionConfig: MovementAction | undefined;
  center: Point;
  /** Totals from the start of the turn's movement; `cost` alone is this step's. */
  measurement: MeasuredWaypoint;
  previous: RulerWaypoint | null;
  next: RulerWaypoint | null;
}

interface Style {
  color?: unknown;
  alpha?: number;
  width?: number;
  radius?: number;
}

interface LabelContext {
  cost: { total: string; units: string };
}

export class TokenRuler {
  static WAYPOINT_LABEL_TEMPLATE = "templates/hud/waypoint-label.hbs";

  readonly token: Token;
  #drawing: SVGElement[] = [];

  constructor(token: Token) {
    this.token = token;
  }

  _getSegmentStyle(_waypoint: RulerWaypoint): Style {
    return { width: 4, color: USER_COLOR, alpha: 1 };
  }

  _getWaypointStyle(waypoint: RulerWaypoint): Style {
    return { radius: waypoint.intermediate ? 0 : 6, color: USER_COLOR, alpha: 1 };
  }

  _getGridHighlightStyle(_waypoint: RulerWaypoint, _offset: Offset): Style {
    return { color: USER_COLOR, alpha: 0.5 };
  }

  /** Foundry's context has more, for its own template. There is no label where a path begins. */
  _getWaypointLabelContext({ previous, measurement }: RulerWaypoint, _state: object): LabelContext | undefined {
    const total = measurement.cost.toLocaleString(game.i18n.lang, { maximumFractionDigits: 2 });
    return previous ? { cost: { total, units: canvas.grid?.units ?? "" } } : undefined;
  }

  clear(): void {
    for (const element of this.#drawing.splice(0)) element.remove();
  }

  /** Shows this turn's movement so far, followed by the planned path. */
  refresh(planned: TokenWaypoint[]): void {
    this.clear();
    const waypoints = this.#measure(planned);
    const last = waypoints.at(-1);
    if (!last) return;
    const lines = waypoints.filter((waypoint) => !waypoint.intermediate);
    const path = svg(
      "g",
      { class: "token-ruler" },
      ...this.#highlights(waypoints),
      ...lines.flatMap((waypoint, n) => this.#segment(waypoint, lines[n - 1])),
    );
    this.#drawing = [path, this.#label(last)];
    rulerLayer.append(...this.#drawing);
  }

  #measure(planned: TokenWaypoint[]): RulerWaypoint[] {
    const { document } = this.token;
    const passed = document.movementHistory;
    const path = [...passed, ...planned.slice(passed.length > 0 ? 1 : 0)];
    const waypoints: RulerWaypoint[] = [];
    for (const [index, measurement] of this.token.measureMovementPath(path).waypoints.entries()) {
      const step = path[index] as TokenWaypoint;
      const previous = waypoints.at(-1) ?? null;
      const waypoint: RulerWaypoint = {
        ...step,
        index,
        stage: index < passed.length ? "passed" : "planned",
        hidden: false,
        unreachable: false,
        actionConfig: CONFIG.Token.movement.actions[step.action],
        center: document.getCenterPoint(step),
        cost: measurement.backward?.cost ?? 0,
        measurement,
        previous,
        next: null,
      };
      if (previous) previous.next = waypoint;
      waypoints.push(waypoint);
    }
    return waypoints;
  }

  #highlights(waypoints: RulerWaypoint[]): SVGElement[] {
    const spaces = new Map<string, SVGElement>();
    for (const waypoint of waypoints) {
      for (const offset of this.token.document.getOccupiedGridSpaceOffsets(waypoint)) {
        const { color, alpha = 0.5 } = this._getGridHighlightStyle(waypoint, offset);
        const d = outline(canvas.grid?.getVertices(offset) ?? []);
        spaces.set(d, svg("path", { class: "highlight", d, fill: cssColor(color, "#000"), opacity: alpha }));
      }
    }
    return [...spaces.values()];
  }

  #segment(to: RulerWaypoint, from: RulerWaypoint | undefined): SVGElement[] {
    const { x, y } = to.center;
    const dot = this._getWaypointStyle(to);
    const point = svg("circle", {
      cx: x,
      cy: y,
      r: dot.radius ?? 0,
      fill: cssColor(dot.color, "#000"),
      opacity: dot.alpha,
    });
    if (!from) return [point];
    const { width, color, alpha } = this._getSegmentStyle(to);
    const ends = { x1: from.center.x, y1: from.center.y, x2: x, y2: y };
    return [
      svg("line", {
        class: "segment",
        ...ends,
        stroke: cssColor(color, "#000"),
        "stroke-width": width,
        opacity: alpha,
      }),
      point,
    ];
  }

  #label(waypoint: RulerWaypoint): SVGElement {
    const { cost } = this._getWaypointLabelContext(waypoint, {}) ?? {};
    const place = { x: waypoint.center.x, y: waypoint.y, dy: "-0.5em" };
    return svg("text", { class: "waypoint-label", ...place }, cost ? `${cost.total} ${cost.units}` : "");
  }
}
