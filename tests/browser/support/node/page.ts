import { EventEmitter } from "node:events";
import { setImmediate as nextTask } from "node:timers/promises";
import { format } from "node:util";
import { compileFunction } from "node:vm";
import { memoised } from "../../../support/memoised.ts";
import { Storage } from "./dom.ts";
import { pressOnMap } from "./input.ts";
import { NodeLocator } from "./locator.ts";
import { Mouse } from "./mouse.ts";
import { Tab } from "./tab.ts";
import { eventually, needingNoBrowser } from "./wait.ts";

/** A test's function sees the page's globals and none of the test's variables, as it does in a browser. */
const inPage = memoised((source: string) =>
  compileFunction(`with (window) return (${source.replace(/;\s*$/, "")})`, ["window"]),
);

/** What passes between a test and a page is a copy. */
function copied(value: unknown): unknown {
  if (Array.isArray(value)) return Array.from(value, copied);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, copied(member)]));
}

/** The part of Playwright's Page that needs no browser. */
export class NodePage {
  readonly events = new EventEmitter();
  readonly storage = { localStorage: new Storage(), sessionStorage: new Storage() };
  readonly root = new NodeLocator(needingNoBrowser(this), "", (root) => [root]);
  readonly mouse = new Mouse(this);
  readonly keyboard = needingNoBrowser({ press: async (keys) => pressOnMap(this.document, keys) });
  tab: Tab | null = null;

  constructor() {
    return this.root.owner;
  }

  get document(): Document {
    return this.tab.window.document;
  }

  on = (event, listener) => this.events.on(event, listener);
  once = (event, listener) => this.events.once(event, listener);
  locator = this.root.locator;
  getByRole = this.root.getByRole;
  getByText = this.root.getByText;
  getByLabel = this.root.getByLabel;

  async goto(url: string): Promise<void> {
    await this.close();
    this.tab = new Tab(url, {
      ...this.storage,
      onError: (error) => this.events.emit("pageerror", error),
      onLog: (type, parts) =>
        this.events.emit("console", { type: () => type, text: () => format(...parts), location: () => ({ url }) }),
    });
    await this.tab.load();
  }

  reload = () => this.goto(this.document.location.href);

  async close(): Promise<void> {
    await this.tab?.close();
    this.tab = null;
  }

  async call(run: Function | string, ...inputs: unknown[]): Promise<unknown> {
    const found = inPage(String(run))(this.tab.window);
    return copied(await (typeof run === "function" ? found(...inputs) : found));
  }

  async evaluate(run: Function | string, input?: unknown): Promise<unknown> {
    await nextTask();
    return this.call(run, copied(input));
  }

  async waitForFunction(run: Function, input?: unknown) {
    const test = inPage(String(run))(this.tab.window);
    const value = await eventually(
      async () => (await test(copied(input))) || Promise.reject(new Error(`Never true: ${String(run)}`)),
    );
    return { jsonValue: async () => copied(value) };
  }
}
