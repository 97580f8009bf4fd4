/** The events that a browser sends for what a user does. */

/** Fields that were typed in, and so report a change when they lose the focus. */
const edited = new WeakSet<Element>();

export function fire(element: Element, type: string, init: object = {}, kind = "Event"): void {
  const window = element.ownerDocument.defaultView;
  element.dispatchEvent(new window[kind](type, { bubbles: true, cancelable: true, ...init }));
}

export function blur(element: HTMLElement): void {
  if (edited.delete(element)) fire(element, "change");
  element.blur();
}

function focus(element: Element): void {
  const { activeElement } = element.ownerDocument;
  const next = element.closest<HTMLElement>("a[href], button, input, select, textarea, [tabindex]");
  if (activeElement === next) return;
  if (activeElement) blur(activeElement);
  next?.focus();
}

export function click(element: Element, { modifiers = [], detail = 1 } = {}): void {
  const shiftKey = modifiers.includes("Shift");
  const shift = (type: string) => shiftKey && fire(element, type, { key: "Shift", code: "ShiftLeft" }, "KeyboardEvent");
  const mouse = (type: string) => fire(element, type, { shiftKey, detail, button: 0 }, "PointerEvent");
  const { body } = element.ownerDocument;
  shift("keydown");
  mouse("pointerdown");
  focus(element);
  mouse("pointerup");
  mouse("click");
  if (shiftKey) fire(body, "keyup", { key: "Shift", code: "ShiftLeft" }, "KeyboardEvent");
}

/** Only the keys of the map, such as "Shift+KeyT". What a key does in a window is the browser's own work. */
export function pressOnMap({ body }: Document, keys: string): void {
  const code = /^(?:Shift\+)?(Key[A-Z])$/.exec(keys)?.[1];
  if (!code) throw new Error(`The key ${keys} needs a browser. Take @node off the test's title.`);
  const init = { code, key: code.at(-1).toLowerCase(), shiftKey: code !== keys };
  for (const type of ["keydown", "keyup"]) fire(body, type, init, "KeyboardEvent");
}

export function fill(input: HTMLInputElement, text: string): void {
  focus(input);
  if (input.value !== text) edited.add(input);
  input.value = text;
  fire(input, "input");
}

export function choose(list: HTMLSelectElement, wanted: string | { label: string }): void {
  const option = [...list.options].find(
    ({ value, textContent }) => value === wanted || textContent.trim() === (wanted.label ?? wanted),
  );
  if (!option) throw new Error(`The list has no option ${JSON.stringify(wanted)}.`);
  list.value = option.value;
  fire(list, "input");
  fire(list, "change");
}
