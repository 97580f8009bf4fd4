import DOMPurify from "dompurify";

export type Child = Node | string | null | undefined | false;
type Attributes = Record<string, string | number | boolean | null | undefined>;

function fill<T extends Element>(element: T, attributes: Attributes, children: Child[]): T {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...children.filter((child) => child !== null && child !== undefined && child !== false));
  return element;
}

/** Builds an element. Strings among the children stay text. */
export function h<K extends keyof HTMLElementTagNameMap>(tag: K, attributes: Attributes = {}, ...children: Child[]) {
  return fill(document.createElement(tag), attributes, children);
}

export function svg<K extends keyof SVGElementTagNameMap>(tag: K, attributes: Attributes = {}, ...children: Child[]) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function icon(name: string): HTMLElement {
  return h("i", { class: `fa-solid fa-${name}`, inert: true });
}

export function iconButton(name: string, label: string, attributes: Attributes = {}, classes = ""): HTMLButtonElement {
  const base = { type: "button", class: `${classes} icon fa-solid fa-${name}`.trim() };
  return h("button", { ...base, "aria-label": label, "data-tooltip-text": label, ...attributes });
}

export function parseHTML(html: string): DocumentFragment {
  const template = h("template");
  template.innerHTML = html;
  return document.adoptNode(template.content);
}

/** Drops scripts and inline handlers, and keeps forms and custom elements, as Foundry's cleaner does. */
export function cleanHTML(html: string): string {
  return DOMPurify.sanitize(html, {
    SANITIZE_DOM: false,
    CUSTOM_ELEMENT_HANDLING: { tagNameCheck: /-/, attributeNameCheck: /^(?!on)/ },
  });
}

export function find(root: ParentNode, selector: string): HTMLElement {
  const element = root.querySelector<HTMLElement>(selector);
  if (!element) throw new Error(`No element matches ${selector}`);
  return element;
}

export function closest(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), Math.max(low, high));
}

/** Reports how far the pointer has moved since `start`, until it is released. */
export function followPointer(
  start: PointerEvent,
  onMove: (dx: number, dy: number, event: PointerEvent) => void,
  onRelease?: (event: PointerEvent) => void,
): AbortController {
  const following = new AbortController();
  const { signal } = following;
  const move = (event: PointerEvent) => onMove(event.clientX - start.clientX, event.clientY - start.clientY, event);
  const release = (event: PointerEvent) => {
    following.abort();
    onRelease?.(event);
  };
  window.addEventListener("pointermove", move, { signal });
  window.addEventListener("pointerup", release, { signal });
  return following;
}
