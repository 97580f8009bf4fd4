import type { Data } from "../../shared/objects.ts";
import { CONFIG } from "../config.ts";
import type { ActiveEffect } from "../documents/active-effect.ts";
import type { Actor } from "../documents/actor.ts";
import type { Combatant } from "../documents/combatant.ts";
import { measurePath, movementCost, terrainPath } from "../documents/token-path.ts";
import type { Position, TokenWaypoint } from "../documents/token-path.ts";
import type { TokenDocument } from "../documents/token.ts";
import { game } from "../game.ts";
import type { Point } from "../grid/base-grid.ts";
import { Hooks } from "../hooks.ts";
import { isV14 } from "../strict.ts";
import { clamp, h } from "../ui/dom.ts";
import { getProperty } from "../utils/objects.ts";
import { tokenLayer } from "./canvas.ts";
import type { TokenRuler } from "./ruler.ts";

const DISPOSITIONS: Record<number, string> = { [-2]: "secret", [-1]: "hostile", 0: "neutral", 1: "friendly" };

/** When a name or the bars show, by `CONST.TOKEN_DISPLAY_MODES`. */
function displayClass(mode: number, isOwner: boolean): string {
  const owners: Record<number, string> = isOwner ? { 10: "on-control", 20: "on-hover", 40: "always" } : {};
  return { ...owners, 30: "on-hover", 50: "always" }[mode] ?? "never";
}

function showsIcon(effect: ActiveEffect): boolean {
  return isV14() ? effect.showIcon === 2 || (effect.showIcon === 1 && effect.isTemporary) : effect.isTemporary;
}

export class Token {
  readonly document: TokenDocument;
  readonly element: HTMLElement;
  readonly ruler: TokenRuler;
  #controlled = false;

  constructor(document: TokenDocument) {
    this.document = document;
    this.element = h("div", { class: "token", "data-token-id": document.id });
    this.ruler = new (CONFIG.Token.rulerClass as typeof TokenRuler)(this);
  }

  get id(): string {
    return this.document.id;
  }
  get name(): string {
    return this.document.name;
  }
  get actor(): Actor | null {
    return this.document.actor;
  }
  get scene() {
    return this.document.parent;
  }
  get x(): number {
    return this.document.x;
  }
  get y(): number {
    return this.document.y;
  }
  get w(): number {
    return this.document.getSize().width;
  }
  get h(): number {
    return this.document.getSize().height;
  }
  get center(): Point {
    return this.document.getCenterPoint();
  }
  get isOwner(): boolean {
    return this.document.isOwner;
  }
  get isVisible(): boolean {
    return !this.document.hidden || game.user.isGM;
  }
  get visible(): boolean {
    return this.isVisible;
  }
  get controlled(): boolean {
    return this.#controlled;
  }
  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }
  get inCombat(): boolean {
    return this.document.inCombat;
  }
  get combatant(): Combatant | null {
    return this.document.combatant;
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of tokenLayer.controlled) if (other !== this) other.release();
    if (this.isOwner && this.isVisible) this.#setControlled(true);
    return this.#controlled;
  }

  release(): boolean {
    this.#setControlled(false);
    return true;
  }

  #setControlled(controlled: boolean): void {
    if (controlled === this.#controlled) return;
    this.#controlled = this.element.classList.toggle("controlled", controlled);
    Hooks.callAll("controlToken", this, controlled);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const { user } = game;
    if (releaseOthers)
      for (const other of tokenLayer.placeables) if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (targeted === this.isTargeted) return;
    if (targeted) user.targets.add(this);
    else user.targets.delete(this);
    this.element.classList.toggle("targeted", targeted);
    Hooks.callAll("targetToken", user, this, targeted);
  }

  createTerrainMovementPath(waypoints: Partial<TokenWaypoint>[]): TokenWaypoint[] {
    return terrainPath(this.document, waypoints);
  }

  /** Unlike the document's method, this one charges for terrain and for the movement action. */
  measureMovementPath(waypoints: Partial<TokenWaypoint>[], options: Data = {}) {
    return measurePath(this.document, waypoints, movementCost(this.document, options));
  }

  destroy(): void {
    this.release();
    this.setTarget(false, { releaseOthers: false });
    this.ruler.clear();
    this.element.remove();
    if (tokenLayer.hover === this) tokenLayer.hover = null;
  }

  /** Draws the token somewhere else without moving its document, as while it is dragged. */
  showAt({ x, y }: Pick<Position, "x" | "y">): void {
    Object.assign(this.element.style, { left: `${x}px`, top: `${y}px` });
  }

  refresh(): this {
    const { document, element } = this;
    const { src, scaleX, scaleY } = document.texture;
    const combat = game.combat;
    if (!this.isVisible) this.release();
    this.showAt(document);
    // Smaller tokens lie on top, where they can be picked.
    const zIndex = Math.round(100 - document.width * 2);
    Object.assign(element.style, { width: `${this.w}px`, height: `${this.h}px`, zIndex });
    element.hidden = !this.isVisible;
    element.dataset.disposition = DISPOSITIONS[document.disposition];
    element.classList.toggle("concealed", document.hidden);
    element.classList.toggle("has-turn", Boolean(combat?.started && combat.combatant?.token === document));
    const art = h("img", { class: "art", src, alt: "", draggable: "false", style: `scale: ${scaleX} ${scaleY}` });
    const name = h("span", { class: `nameplate ${displayClass(document.displayName, this.isOwner)}` }, this.name);
    element.replaceChildren(art, ...this.#bars(), ...this.#effects(), ...this.#elevation(), name);
    return this;
  }

  #bars(): HTMLElement[] {
    return ["bar1", "bar2"].flatMap((name) => {
      const bar = this.document.getBarAttribute(name);
      if (bar?.type !== "bar" || !bar.max) return [];
      const classes = `bar ${name} ${displayClass(this.document.displayBars, this.isOwner)}`;
      return [h("div", { class: classes, style: `--share: ${clamp(bar.value / bar.max, 0, 1)}` })];
    });
  }

  #effects(): HTMLElement[] {
    const effects = (this.actor?.appliedEffects ?? []).filter((effect) => effect.img && showsIcon(effect));
    const overlay = effects.findLast((effect) => getProperty(effect, "flags.core.overlay"));
    const image = (effect: ActiveEffect) =>
      h("img", { class: effect === overlay && "overlay", src: effect.img, alt: effect.name, draggable: "false" });
    return [
      h("div", { class: "statuses" }, ...effects.filter((effect) => effect !== overlay).map(image)),
      ...(overlay ? [image(overlay)] : []),
    ];
  }

  #elevation(): HTMLElement[] {
    const { elevation, level, parent } = this.document;
    if (!elevation || !parent) return [];
    const amount = elevation.toLocaleString(game.i18n.lang, { signDisplay: "always" });
    const storey = parent.levels && parent.levels.size > 1 && parent.levels.get(level ?? "")?.name;
    return [h("span", { class: "elevation" }, `${amount} ${parent.grid.units}`, storey && ` · ${storey}`)];
  }
}
