/** What a user could tell of an element, as far as that can be known without styles. */
import { computeAccessibleName, getRole } from "dom-accessibility-api";

export type Wanted = string | RegExp;

const HIDING =
  '[hidden], .hidden, .tab[data-tab]:not(.active), input[type="hidden"], details:not([open]) > :not(summary)';
const NO_STYLE = {
  getComputedStyle: () => ({ getPropertyValue: () => "" }),
  computedStyleSupportsPseudoElements: false,
};

export const squeezed = (text: string) => text.replaceAll(/\s+/g, " ").trim();
export const isVisible = (element: Element) => !element.closest(HIDING);
export const isDisabled = (element: Element) =>
  Boolean(element.closest(':is(button, input, select, textarea, fieldset)[disabled], [aria-disabled="true"]'));
export const isChecked = (element: HTMLInputElement) =>
  element.checked ?? element.getAttribute("aria-checked") === "true";

/** As in Playwright's queries, a string matches any part, in either case, unless it is to be exact. */
export function reads(text: string, wanted: Wanted, exact = false): boolean {
  if (wanted instanceof RegExp) return wanted.test(text);
  if (exact) return squeezed(text) === squeezed(wanted);
  return squeezed(text).toLowerCase().includes(squeezed(wanted).toLowerCase());
}

export function select(root: ParentNode, selector: string): Element[] {
  const found = [...root.querySelectorAll(selector.replace(/:visible$/, ""))];
  return selector.endsWith(":visible") ? found.filter(isVisible) : found;
}

export function byRole(root: ParentNode, role: string, { name, exact, includeHidden = false } = {}): Element[] {
  return select(root, "*").filter(
    (element) =>
      getRole(element) === role &&
      (includeHidden || isVisible(element)) &&
      (name === undefined || reads(squeezed(computeAccessibleName(element, NO_STYLE)), name, exact)),
  );
}

/** The innermost elements that hold a text. */
export function byText(root: ParentNode, text: Wanted, { exact } = {}): Element[] {
  const holds = (element: Element) => reads(element.textContent, text, exact);
  return select(root, "*").filter((element) => holds(element) && ![...element.children].some(holds));
}

export function byLabel(root: ParentNode, text: Wanted, { exact } = {}): Element[] {
  return select(root, "[aria-label], input, select, textarea").filter((element) => {
    const labels = element.ariaLabel
      ? [element.ariaLabel]
      : Array.from(element.labels ?? [], (label) => label.textContent);
    return labels.some((label) => reads(label, text, exact));
  });
}
