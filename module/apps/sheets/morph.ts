type Control = HTMLInputElement | HTMLSelectElement;

export function isControl(element: Element): element is Control {
  return element.matches("input, select");
}

/** Elements with the same key are one element, drawn twice. Rows that can move carry a `data-key`. */
function keyOf(element: Element): string {
  const [key, name, action] = ["data-key", "name", "data-action"].map((each) => element.getAttribute(each));
  // A named control may give itself classes, as Foundry's editor does.
  return [element.tagName, name ?? element.classList[0], key, action].join();
}

function isBeingTyped(element: Element): boolean {
  const { value, defaultValue } = element as HTMLInputElement;
  return element.matches("input[type=text]:focus") && value !== defaultValue;
}

function morph(old: Element, fresh: Element): Element {
  // Foundry's editor builds its own children.
  if (old.matches("prose-mirror")) return old.matches("[open], .active, :focus-within") ? old : fresh;
  if (isBeingTyped(old)) return old;

  // A control that stores nothing, such as the list beside an Add button, keeps what the user chose.
  const { value, checked } = (old.matches("[name], [data-change]") ? fresh : old) as HTMLInputElement;
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value: text } of fresh.attributes)
    if (old.getAttribute(name) !== text) old.setAttribute(name, text);

  const spare = Map.groupBy(old.children, keyOf);
  const children = [...fresh.childNodes].map((node) => {
    const twin = node.nodeType === Node.ELEMENT_NODE && spare.get(keyOf(node as Element))?.shift();
    return twin ? morph(twin, node as Element) : node;
  });
  const kept = new Set(children);
  for (const node of Array.from(old.childNodes)) if (!kept.has(node)) node.remove();
  let next = old.firstChild;
  for (const node of children) {
    if (node === next) next = node.nextSibling;
    else old.insertBefore(node, next);
  }

  if (old.matches("[type=checkbox]")) Object.assign(old, { checked });
  else if (isControl(old) && old.value !== value) old.value = value;
  return old;
}

/**
 * Brings a sheet up to date in place, where Foundry would replace it. Scroll, focus, half-typed text, an open editor
 * and a click under way all outlive a change that someone else makes. False when there is nothing on screen yet.
 */
export function redraw(content: HTMLElement, parts: Record<string, HTMLElement>): boolean {
  const old = content.querySelector("[data-application-part=sheet]");
  if (!old || !parts.sheet) return false;
  const focused = content.querySelector<HTMLElement>(":focus");
  morph(old, parts.sheet);
  focused?.focus({ preventScroll: true });
  return true;
}
