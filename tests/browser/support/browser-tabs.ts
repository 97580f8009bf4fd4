import type { Browser, Page } from "@playwright/test";
import { VIEWPORT } from "./driver.ts";

/** Where a driver gets its tabs. */
export interface Tabs {
  open(): Promise<Page>;
  release(page: Page): Promise<void>;
}

/** Opening a tab costs as much as loading the game in it, so tests hand theirs on. */
const idle: Page[] = [];

/** Runs before each page's own scripts. */
function forgetOtherWorlds(): void {
  const world = new URLSearchParams(location.search).get("world");
  if (!world || window.name === world) return;
  window.name = world;
  sessionStorage.clear();
  for (const key of Object.keys(localStorage)) if (!key.startsWith("template ")) localStorage.removeItem(key);
}

/** Fetching and compiling templates is a third of a test's work. With this, a tab does each once in a run. */
function rememberTemplates(): void {
  const fetch = window.fetch.bind(window);
  window.fetch = async (path, options) => {
    if (typeof path !== "string" || !path.endsWith(".hbs")) return fetch(path, options);
    if (localStorage[`template ${path}`] === undefined) {
      const response = await fetch(path, options);
      if (!response.ok) return response;
      localStorage[`template ${path}`] = await response.text();
    }
    return { ok: true, text: async () => localStorage[`template ${path}`] };
  };
  const set = (value) => {
    Object.defineProperty(window, "Handlebars", { value });
    value.compile = (text, options) => {
      const spec = (localStorage[`template ${JSON.stringify(options)} ${text}`] ??= value.precompile(text, options));
      return value.template(window.eval(`(${spec})`));
    };
  };
  Object.defineProperty(window, "Handlebars", { set, configurable: true });
}

export function browserTabs(browser: Browser, { quick }: { quick: boolean }): Tabs {
  return {
    async open() {
      const used = idle.shift();
      if (used) return used;
      // Each has a context of its own, as background tabs run slowly.
      const page = await browser.newPage({ viewport: VIEWPORT });
      page.setDefaultTimeout(15_000);
      await page.addInitScript(forgetOtherWorlds);
      if (quick) await page.addInitScript(rememberTemplates);
      return page;
    },

    async release(page) {
      if (page.isClosed()) return;
      await page.removeAllListeners("console", { behavior: "ignoreErrors" });
      await page.removeAllListeners("pageerror", { behavior: "ignoreErrors" });
      await page.unrouteAll({ behavior: "ignoreErrors" });
      await page.mouse.move(0, 0);
      idle.push(page);
    },
  };
}
