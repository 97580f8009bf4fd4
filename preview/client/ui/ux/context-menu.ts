import { CONFIG } from "../../config.ts";
import { deprecated, isV14 } from "../../strict.ts";
import { clamp, closest, h, parseHTML } from "../dom.ts";
import { localizeLabel } from "../text.ts";

type Condition = boolean | ((target: HTMLElement) => boolean);

/** v13 reads name, condition and callback; v14 reads label, visible and onClick. */
export interface ContextMenuEntry {
  icon?: string;
  classes?: string;
  name?: string;
  condition?: Condition;
  callback?: (target: HTMLElement) => unknown;
  label?: string;
  visible?: Condition;
  onClick?: (event: Event, target: HTMLElement) => unknown;
}

export interface ContextMenuOptions {
  eventName?: string;
  jQuery?: boolean;
  fixed?: boolean;
  onOpen?: (target: HTMLElement) => void;
  onClose?: (target: HTMLElement) => void;
}

/** An entry of the host's own, in the shape of the generation being played. */
export function menuEntry(
  label: string,
  glyph: string,
  run: (target: HTMLElement) => unknown,
  visible: Condition = true,
): ContextMenuEntry {
  const icon = `<i class="fa-solid fa-${glyph}"></i>`;
  if (isV14()) return { label, icon, visible, onClick: (_event, target) => run(target) };
  return { name: label, icon, condition: visible, callback: run };
}

function readEntry(entry: ContextMenuEntry) {
  const { name, condition, callback, label, visible, onClick } = entry;
  if (isV14()) {
    if (label === undefined || !onClick || (condition !== undefined && visible === undefined)) {
      deprecated("A context menu entry with name, condition or callback", "label, visible and onClick");
    }
    return { label, visible, run: onClick };
  }
  if (name === undefined || !callback) throw new Error("A v13 context menu entry needs a name and a callback");
  return { label: name, visible: condition, run: (_event: Event, target: HTMLElement) => callback(target) };
}

let closeOpenMenu: (() => void) | undefined;

export function closeContextMenu(): boolean {
  const wasOpen = closeOpenMenu !== undefined;
  closeOpenMenu?.();
  return wasOpen;
}

export class ContextMenu {
  menuItems: ContextMenuEntry[];
  readonly #options: ContextMenuOptions;

  constructor(
    container: HTMLElement,
    selector: string,
    menuItems: ContextMenuEntry[],
    options: ContextMenuOptions = {},
  ) {
    if (options.jQuery !== false && !isV14()) deprecated("A ContextMenu that passes jQuery", "{ jQuery: false }");
    this.menuItems = menuItems;
    this.#options = options;
    container.addEventListener(options.eventName ?? "contextmenu", (event) => {
      const target = closest(event, selector);
      if (!target) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      this.#open(target, event as MouseEvent);
    });
  }

  static get implementation(): typeof ContextMenu {
    return CONFIG.ux.ContextMenu as typeof ContextMenu;
  }

  async close(): Promise<void> {
    closeContextMenu();
  }

  #renderEntry(entry: ContextMenuEntry, target: HTMLElement): HTMLElement | null {
    const { label, visible = true, run } = readEntry(entry);
    if (!(typeof visible === "function" ? visible(target) : visible)) return null;
    const { icon = "", classes = "" } = entry;
    const glyph = icon.includes("<") ? parseHTML(icon) : h("i", { class: icon });
    const item = h("li", { class: `context-item ${classes}` }, glyph, h("span", {}, localizeLabel(label)));
    item.addEventListener("click", (event) => {
      closeContextMenu();
      run(event, target);
    });
    return item;
  }

  #open(target: HTMLElement, event: MouseEvent): void {
    closeContextMenu();
    this.#options.onOpen?.(target);
    const items = this.menuItems.map((entry) => this.#renderEntry(entry, target)).filter(Boolean);
    if (items.length === 0) return;
    const menu = h("nav", { id: "context-menu", popover: "manual" }, h("menu", { class: "context-items" }, ...items));
    document.body.append(menu);
    menu.showPopover();
    const box = target.getBoundingClientRect();
    menu.style.left = `${clamp(event.clientX || box.left, 0, innerWidth - menu.offsetWidth)}px`;
    menu.style.top = `${clamp(event.clientY || box.bottom, 0, innerHeight - menu.offsetHeight)}px`;

    const dismiss = (press: Event) => closest(press, "#context-menu") ?? closeContextMenu();
    document.addEventListener("pointerdown", dismiss);
    closeOpenMenu = () => {
      closeOpenMenu = undefined;
      document.removeEventListener("pointerdown", dismiss);
      menu.remove();
      this.#options.onClose?.(target);
    };
  }
}
