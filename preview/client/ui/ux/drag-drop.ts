import type { Data } from "../../../shared/objects.ts";
import { CONFIG } from "../../config.ts";

type Action = "dragstart" | "dragend" | "dragover" | "dragenter" | "dragleave" | "drop";

interface DragDropOptions {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Partial<Record<"dragstart" | "drop", (selector: string) => boolean>>;
  callbacks?: Partial<Record<Action, (event: DragEvent) => unknown>>;
}

export function setDragData(event: DragEvent, data: Data): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

export class DragDrop {
  readonly dragSelector: string | null;
  readonly dropSelector: string | null;
  readonly permissions: NonNullable<DragDropOptions["permissions"]>;
  readonly callbacks: NonNullable<DragDropOptions["callbacks"]>;

  constructor({ dragSelector = null, dropSelector = null, permissions = {}, callbacks = {} }: DragDropOptions = {}) {
    this.dragSelector = dragSelector;
    this.dropSelector = dropSelector;
    this.permissions = permissions;
    this.callbacks = callbacks;
  }

  static get implementation(): typeof DragDrop {
    return CONFIG.ux.DragDrop as typeof DragDrop;
  }

  /** Handlers are assigned, not added: binding an element again replaces whatever was bound to it before. */
  bind(html: HTMLElement): this {
    const mayDrag = this.can("dragstart", this.dragSelector);
    for (const element of this.dragSelector ? html.querySelectorAll<HTMLElement>(this.dragSelector) : []) {
      element.draggable = mayDrag;
      this.#assign(element, ["dragstart", "dragend"], mayDrag);
    }
    const { dropSelector } = this;
    const zones =
      !dropSelector || html.matches(dropSelector) ? [html] : html.querySelectorAll<HTMLElement>(dropSelector);
    for (const zone of zones) {
      this.#assign(zone, ["dragover", "dragenter", "dragleave", "drop"], this.can("drop", dropSelector));
    }
    return this;
  }

  #assign(element: HTMLElement, actions: Action[], allowed: boolean): void {
    for (const action of actions) element[`on${action}`] = allowed ? (event) => this.#handle(event, action) : null;
  }

  #handle(event: DragEvent, action: Action): void {
    if (action === "dragover" || action === "drop") event.preventDefault();
    this.callback(event, action);
    if (action === "dragstart" && event.dataTransfer?.items.length) event.stopPropagation();
  }

  callback(event: DragEvent, action: Action): unknown {
    return this.callbacks[action]?.(event);
  }

  can(action: "dragstart" | "drop", selector: string | null): boolean {
    return this.permissions[action]?.(selector ?? "") ?? true;
  }
}
