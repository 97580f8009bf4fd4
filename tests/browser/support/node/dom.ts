/** happy-dom, with what the preview and the system use of a browser and it lacks or gets wrong. */
import { createRequire } from "node:module";
import type * as HappyDom from "happy-dom";
import { VIEWPORT } from "../driver.ts";

// An import would take each of its hundreds of files through Playwright's loader, which costs seconds.
const happyDom: typeof HappyDom = createRequire(import.meta.url)("happy-dom");
const { Element, HTMLElement, HTMLSelectElement, Node, PropertySymbol } = happyDom;
export const { GlobalWindow, Storage } = happyDom;

// Every browser that Foundry supports has this, and Node has it from version 21.
Map.groupBy ??= (entries, keyOf) => {
  const groups = new Map();
  for (const entry of entries) groups.set(keyOf(entry), [...(groups.get(keyOf(entry)) ?? []), entry]);
  return groups;
};

function reflect(attribute: string): PropertyDescriptor {
  return {
    configurable: true,
    get() {
      return this.getAttribute(attribute);
    },
    set(value) {
      if (value === null) this.removeAttribute(attribute);
      else this.setAttribute(attribute, value);
    },
  };
}

for (const name of ["Busy", "Invalid", "Label", "Live", "Pressed"])
  Object.defineProperty(Element.prototype, `aria${name}`, reflect(`aria-${name.toLowerCase()}`));

// DOMPurify reads every node's name through this getter, which happy-dom leaves blank.
Object.defineProperty(Node.prototype, "nodeName", {
  get() {
    return this.tagName ?? { 3: "#text", 8: "#comment", 9: "#document", 11: "#document-fragment" }[this.nodeType];
  },
});

// happy-dom selects a list's second option when the markup selects any but the first.
HTMLSelectElement.prototype[PropertySymbol.updateSelectedness] = function (chosen) {
  if (this.multiple) return;
  const options = [...this.querySelectorAll("option")];
  const selected = chosen ?? options.findLast((option) => option.selected) ?? options[0];
  for (const option of options) option[PropertySymbol.selectedness] = option === selected;
  this[PropertySymbol.selectedIndex] = options.indexOf(selected);
};

// Nothing is laid out, and the map has the whole screen.
Object.defineProperties(HTMLElement.prototype, {
  clientWidth: { value: VIEWPORT.width },
  clientHeight: { value: VIEWPORT.height },
});

Object.assign(HTMLElement.prototype, {
  animate() {},
  showPopover() {},
  hidePopover() {},
  attachInternals() {
    return Object.defineProperty({}, "form", { get: () => this.closest("form") });
  },
});

/** Styles and fonts count as loaded at once. */
export function skipStyles({ document, Event }: HappyDom.Window): void {
  document.elementFromPoint = () => null;
  document.fonts = { load: async () => [] };
  const append = document.head.append.bind(document.head);
  document.head.append = (element) =>
    element.matches("style") ? element.dispatchEvent(new Event("load")) : append(element);
}
