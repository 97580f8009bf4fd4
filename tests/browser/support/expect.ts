import { expect as playwright } from "@playwright/test";
import { NodeLocator } from "./node/locator.ts";
import { expectLocator } from "./node/matchers.ts";

/** The preview answers within milliseconds, and Playwright's own first pause is a hundred. */
const POLL_MS = [10, 20, 40, 80, 160];

function poll(read, options: string | object = {}) {
  return playwright.poll(read, {
    intervals: POLL_MS,
    ...(typeof options === "string" ? { message: options } : options),
  });
}

/** Playwright's `expect`, which also takes the locators of a tab that runs in Node. */
export const expect: typeof playwright = new Proxy(playwright, {
  apply: (target, _this, [value, ...rest]) =>
    value instanceof NodeLocator ? expectLocator(value) : target(value, ...rest),
  get: (target, key) => (key === "poll" ? poll : target[key]),
});
