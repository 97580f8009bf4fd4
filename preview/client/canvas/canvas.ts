import { CONFIG } from "../config.ts";
import type { Scene } from "../documents/scene.ts";
import type { TokenDocument } from "../documents/token.ts";
import type { BaseGrid, Point } from "../grid/base-grid.ts";
import { Hooks } from "../hooks.ts";
import { clamp, h, svg } from "../ui/dom.ts";
import { drawScene } from "./scene-art.ts";
import { TokenHUD } from "./token-hud.ts";
import type { Token } from "./token.ts";
import type { Level } from "../documents/level.ts";
import { deprecated, isV14 } from "../strict.ts";
import { Container, cssColor } from "./pixi.ts";

const MARGIN = 48;

export const stage = h("div", { class: "stage" });
export const board = h("div", { id: "board" }, stage);

export class TokenLayer {
  readonly element = h("div", { class: "token-layer" });
  readonly #tokens = new Map<string, Token>();
  readonly hud = new TokenHUD(this, board);
  hover: Token | null = null;

  get placeables(): Token[] {
    return [...this.#tokens.values()];
  }
  get controlled(): Token[] {
    return this.placeables.filter((token) => token.controlled);
  }
  get ownedTokens(): Token[] {
    return this.placeables.filter((token) => token.actor?.isOwner);
  }

  get(id: string): Token | undefined {
    return this.#tokens.get(id);
  }

  releaseAll(): number {
    return this.controlled.filter((token) => token.release()).length;
  }

  setTargets(ids: Iterable<string>, { mode = "replace" } = {}): void {
    const chosen = new Set(ids);
    for (const token of this.placeables) {
      if (chosen.has(token.id)) token.setTarget(mode !== "release", { releaseOthers: false });
      else if (mode === "replace") token.setTarget(false, { releaseOthers: false });
    }
  }

  add(document: TokenDocument): void {
    const token = new (CONFIG.Token.objectClass as typeof Token)(document);
    this.#tokens.set(document.id, token);
    this.element.append(token.element);
    token.refresh();
  }

  remove(id: string): void {
    this.#tokens.get(id)?.destroy();
    this.#tokens.delete(id);
  }
}

/** The layer exists for the host even when `canvas.tokens` does not. */
export const tokenLayer = new TokenLayer();
export const rulerLayer = svg("svg", { class: "ruler-layer", "aria-hidden": "true" });
const outlines = new Container();
rulerLayer.append(outlines.element);

async function createScrollingText(
  origin: Point,
  content: string,
  { fill, fontSize = 28, duration = 2000 }: { fill?: unknown; fontSize?: number; duration?: number } = {},
) {
  const text = h("div", { class: "scrolling-text", "aria-hidden": "true" }, content);
  Object.assign(text.style, {
    left: `${origin.x}px`,
    top: `${origin.y}px`,
    color: cssColor(fill, "#fff"),
    fontSize: `${fontSize}px`,
  });
  stage.append(text);
  text.animate({ translate: ["-50% -50%", "-50% -350%"], opacity: [1, 1, 0] }, { duration, fill: "forwards" });
  await new Promise((resolve) => setTimeout(resolve, duration));
  text.remove();
}

const interfaceGroup = { createScrollingText };

export class Canvas {
  /** Stays false under `core.noCanvas`, and then there are no layers either. */
  initialized = false;
  ready = false;
  scene: Scene | null = null;
  /** The point of the scene at the centre of the board, and the zoom. */
  readonly view = { x: 0, y: 0, scale: 1 };
  /** HTML over the map, in the scene's pixels. */
  readonly hud = { element: h("div", { id: "hud" }) };
  #art: HTMLElement = h("div");

  get id(): string | null {
    return this.scene?.id ?? null;
  }
  get grid(): BaseGrid | null {
    return this.scene?.grid ?? null;
  }
  get dimensions(): Scene["dimensions"] | null {
    return this.scene?.dimensions ?? null;
  }
  get tokens(): TokenLayer | undefined {
    return this.initialized ? tokenLayer : undefined;
  }
  get regions(): Container | undefined {
    return this.initialized ? outlines : undefined;
  }
  get templates(): { preview: Container } | undefined {
    if (isV14()) deprecated("canvas.templates", "canvas.regions");
    return this.initialized ? { preview: outlines } : undefined;
  }
  /** The preview views every level at once, and names the first. */
  get level(): Level | undefined {
    return this.scene?.levels?.contents[0];
  }
  get interface() {
    return this.ready ? interfaceGroup : undefined;
  }

  async draw(scene: Scene | null = this.scene): Promise<this> {
    if (!this.initialized) return this;
    if (this.ready) Hooks.callAll("canvasTearDown", this);
    this.ready = false;
    for (const { id } of tokenLayer.placeables) tokenLayer.remove(id);
    this.scene = scene;
    stage.replaceChildren();
    board.classList.toggle("blank", !scene);
    if (!scene) return this;
    Hooks.callAll("canvasInit", this);
    stage.style.setProperty("--space", `${scene.grid.size}px`);
    stage.append(this.#art, rulerLayer, tokenLayer.element, this.hud.element);
    this.hud.element.replaceChildren();
    this.drawArt();
    for (const token of scene.tokens) tokenLayer.add(token);
    this.fit();
    this.ready = true;
    Hooks.callAll("canvasReady", this);
    return this;
  }

  drawArt(): void {
    if (!this.scene) return;
    const art = drawScene(this.scene);
    this.#art.replaceWith(art);
    this.#art = art;
  }

  fit(): void {
    if (!this.dimensions) return;
    const { sceneX, sceneY, sceneWidth, sceneHeight } = this.dimensions;
    const scale = Math.min(
      (board.clientWidth - MARGIN) / sceneWidth,
      (board.clientHeight - 3 * MARGIN) / sceneHeight,
      1,
    );
    this.pan({ x: sceneX + sceneWidth / 2, y: sceneY + sceneHeight / 2, scale });
  }

  pan({ x = this.view.x, y = this.view.y, scale = this.view.scale } = {}): void {
    const zoom = clamp(scale, 0.05, 3);
    Object.assign(this.view, { x, y, scale: zoom });
    stage.style.transform = `scale(${zoom}) translate(${-x}px, ${-y}px)`;
    stage.style.setProperty("--pixel", `${1 / zoom}px`);
    Hooks.callAll("canvasPan", this, this.view);
  }

  async animatePan(view: Partial<Canvas["view"]> = {}): Promise<boolean> {
    this.pan(view);
    return true;
  }

  clientCoordinatesFromCanvas({ x, y }: Point): Point {
    const origin = stage.getBoundingClientRect();
    return { x: origin.x + x * this.view.scale, y: origin.y + y * this.view.scale };
  }

  canvasCoordinatesFromClient({ x, y }: Point): Point {
    const origin = stage.getBoundingClientRect();
    return { x: (x - origin.x) / this.view.scale, y: (y - origin.y) / this.view.scale };
  }
}

export const canvas = new Canvas();
