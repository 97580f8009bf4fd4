import { inspect } from "node:util";
import { isChecked, isDisabled, isVisible, squeezed, type Wanted } from "./elements.ts";
import type { NodeLocator } from "./locator.ts";
import { eventually, needingNoBrowser } from "./wait.ts";

const equals = (text: string, wanted: Wanted) => (wanted instanceof RegExp ? wanted.test(text) : text === wanted);
const isText = (text: string, wanted: Wanted) =>
  wanted instanceof RegExp ? wanted.test(text) : squeezed(text) === squeezed(wanted);
const holdsText = (text: string, wanted: Wanted) =>
  wanted instanceof RegExp ? wanted.test(text) : squeezed(text).includes(squeezed(wanted));
const textsOf = (locator: NodeLocator) => locator.elements().map(({ textContent }) => textContent);

/** Playwright's assertions, by its rules. One that throws, for want of its one element, fails even after `not`. */
const CHECKS = {
  toHaveCount: (locator, count) => locator.elements().length === count,
  toBeVisible: (locator) => locator.elements().length > 0 && isVisible(locator.element()),
  toBeHidden: (locator) => !CHECKS.toBeVisible(locator),
  toBeDisabled: (locator) => isDisabled(locator.element()),
  toBeEnabled: (locator) => !isDisabled(locator.element()),
  toBeChecked: (locator) => isChecked(locator.element()),
  toBeEmpty: (locator) => isText(locator.element().textContent, ""),
  toHaveValue: (locator, wanted) => equals(locator.element().value, wanted),
  toHaveClass: (locator, wanted) => equals(locator.element().className, wanted),
  toHaveAttribute(locator, name, wanted = /^/) {
    const value = locator.element().getAttribute(name);
    return value !== null && equals(value, wanted);
  },
  toHaveText(locator, wanted) {
    if (!Array.isArray(wanted)) return isText(locator.element().textContent, wanted);
    const texts = textsOf(locator);
    return texts.length === wanted.length && texts.every((text, index) => isText(text, wanted[index]));
  },
  toContainText(locator, wanted) {
    if (!Array.isArray(wanted)) return holdsText(locator.element().textContent, wanted);
    const missing = [...wanted];
    for (const text of textsOf(locator)) if (missing.length > 0 && holdsText(text, missing[0])) missing.shift();
    return missing.length === 0;
  },
};

export function expectLocator(locator: NodeLocator) {
  const matchers = (outcome: boolean) =>
    Object.entries(CHECKS).map(([name, check]) => [
      name,
      (...wanted: unknown[]) =>
        eventually(() => {
          if (check(locator, ...wanted) === outcome) return;
          const expected = `${outcome ? "" : "not "}${name} ${inspect(wanted)}`;
          throw new Error(
            `Expected ${locator.description} ${expected}, but it reads ${inspect(textsOf(locator).map(squeezed))}.`,
          );
        }),
    ]);
  return needingNoBrowser({
    ...Object.fromEntries(matchers(true)),
    not: needingNoBrowser(Object.fromEntries(matchers(false))),
  });
}
