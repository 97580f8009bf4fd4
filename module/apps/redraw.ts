import type { Idiomorph } from "idiomorph";
import { onDemand } from "../foundry/on-demand.ts";

let library: typeof Idiomorph | undefined;

/** Must have resolved before anything is redrawn. */
export async function prepareRedraw(): Promise<void> {
  library ??= (await onDemand(import("idiomorph"))).Idiomorph;
}

/** Rows that can move carry a `data-key`; a control is known by its name and data. */
const NAMED = "[data-key], [name], select, input, button:not([tabindex='-1'])";

function ownName(element: HTMLElement): string {
  const { key, tooltipText: _text, keyboardFocus: _claim, ...data } = element.dataset;
  const option = element.matches("[type=checkbox], [type=radio]") ? element.getAttribute("value") : null;
  return key ?? [element.localName, element.getAttribute("name"), option, ...Object.values(data)].join(":");
}

/** A name for each row and control, which is the same whenever it is drawn. */
function namesIn(root: Element): Map<HTMLElement, string> {
  const [names, counts] = [new Map<HTMLElement, string>(), new Map<string, number>()];
  root.querySelectorAll<HTMLElement>(`:is(${NAMED}):not(prose-mirror *)`).forEach((element) => {
    const row = element.parentElement?.closest<HTMLElement>("[data-key]");
    const name = `${(row && names.get(row)) ?? ""}/${ownName(element)}`;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    names.set(element, `${name}.${counts.get(name)}`);
  });
  return names;
}

/** Idiomorph pairs elements by id. Ids must differ between windows, and Foundry puts them in selectors unescaped. */
function identify(root: Element, prefix: string): void {
  for (const [element, name] of namesIn(root)) {
    element.id ||= prefix + name.replace(/\W/g, (sign) => `-${sign.charCodeAt(0)}-`);
  }
}

const prefixes = new WeakMap<Element, string>();

function isBeingTyped(element: Element): boolean {
  const { value, defaultValue } = element as HTMLInputElement;
  return element.matches("input[type=text]:focus") && value !== defaultValue;
}

function isAllSelected(element: Element | null): element is HTMLInputElement {
  if (!element?.matches("input[type=text]")) return false;
  const { selectionStart, selectionEnd, value } = element as HTMLInputElement;
  return selectionStart === 0 && selectionEnd === value.length;
}

/** The lists that store nothing, such as the one beside an Add button, and what the user chose in each. */
function looseChoices(root: Element): [HTMLSelectElement, string][] {
  return [...root.querySelectorAll("select")].flatMap((list) =>
    list.matches("[name], [data-change]") ? [] : [[list, list.value]],
  );
}

/**
 * Brings an element's children up to date in place. Scroll, focus, half-typed text, an open editor and a click under
 * way all outlive it. A control that may vanish while it has the focus names another's id in `data-heir`.
 */
export function redraw(root: Element, content: Element | string): void {
  const fresh =
    typeof content === "string"
      ? Object.assign(root.ownerDocument.createElement("div"), { innerHTML: content })
      : content;
  if (!prefixes.has(root)) {
    prefixes.set(root, `escala-${foundry.utils.randomID()}`);
    identify(root, prefixes.get(root)!);
  }
  identify(fresh, prefixes.get(root)!);

  const focused = root.querySelector<HTMLElement>(":focus");
  const selected = isAllSelected(focused) ? focused : null;
  const choices = looseChoices(root);
  const editors = new Map<Element, Node>();
  const beforeNodeMorphed = (old: Element, next: Node) => {
    if (old.nodeType !== Node.ELEMENT_NODE) return true;
    if (!old.matches("prose-mirror")) return !isBeingTyped(old);
    // Foundry's editor builds its own children, so it is kept whole or replaced whole.
    if (!old.matches("[open], .active, :focus-within")) editors.set(old, next);
    return false;
  };
  const callbacks = { beforeNodeMorphed, beforeAttributeUpdated: (name: string) => name !== "data-keyboard-focus" };
  void library!.morph(root, [...fresh.childNodes], { morphStyle: "innerHTML", callbacks });
  for (const [old, next] of editors) old.replaceWith(next);
  for (const [list, value] of choices) if ([...list.options].some((each) => each.value === value)) list.value = value;
  if (!focused) return;
  const heir = focused.isConnected ? focused : root.ownerDocument.getElementById(focused.dataset.heir ?? "");
  heir?.focus({ preventScroll: true });
  if (heir === selected) selected?.select();
}

/** For an application's `_replaceHTML`. False when there is nothing on screen yet, and Foundry must place the parts. */
export function redrawParts(content: HTMLElement, parts: Record<string, HTMLElement>): boolean {
  return Object.entries(parts).every(([id, fresh]) => {
    const old = content.querySelector(`[data-application-part="${id}"]`);
    if (!old) return false;
    old.className = fresh.className;
    redraw(old, fresh);
    return true;
  });
}

/** Where Foundry itself replaces an element, the keyboard's focus goes to the same control in the new one. */
export function carryFocus(old: Element, fresh: Element, fallback: string): void {
  const focused = old.querySelector<HTMLElement>(":focus-visible");
  if (!focused) return;
  const name = namesIn(old).get(focused);
  const controls = name ? [...namesIn(fresh)] : [];
  const [twin] = controls.find(([control, other]) => other === name && control.matches(":enabled")) ?? [];
  setTimeout(() => {
    const { activeElement, body } = old.ownerDocument;
    if (activeElement === body) (twin ?? fresh.querySelector<HTMLElement>(fallback))?.focus();
  });
}
