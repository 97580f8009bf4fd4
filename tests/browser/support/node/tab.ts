/** One load of the built preview, with the built system, on happy-dom. It has every window and card, and no layout. */
import { compileFunction } from "node:vm";
import type * as HappyDom from "happy-dom";
import { build } from "vite";
import { WebSocket } from "ws";
import { memoised } from "../../../support/memoised.ts";
import { VIEWPORT } from "../driver.ts";
import { GlobalWindow, skipStyles } from "./dom.ts";
import { traffic } from "./traffic.ts";

export interface Surroundings {
  localStorage: HappyDom.Storage;
  sessionStorage: HappyDom.Storage;
  onLog: (type: "error" | "warning", parts: unknown[]) => void;
  onError: (error: unknown) => void;
}

const download = memoised(async (url: string) => {
  const response = await fetch(url);
  return { ok: response.ok, text: await response.text() };
});

/** The preview makes the globals that Foundry has retired throw when read. Here they are simply missing. */
function isOwnGlobal(window: HappyDom.Window, name: string): boolean {
  try {
    return name in window && window[name] !== globalThis[name];
  } catch {
    return false;
  }
}

/** A script that imports others, joined with them into one, since a function's body can import nothing. */
async function wholeScript(url: string): Promise<string> {
  const { text } = await download(url);
  if (!/^import\b/.test(text)) return text;
  const served = {
    name: "served",
    enforce: "pre",
    resolveId: (path, importer) => (/^(http|\.)/.test(path) ? `\0${new URL(path, importer?.slice(1)).href}` : null),
    load: async (id) => (id.startsWith("\0http") ? (await download(id.slice(1))).text : null),
  };
  const { output } = await build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    plugins: [served],
    build: {
      write: false,
      minify: false,
      modulePreload: false,
      rolldownOptions: { input: url, output: { format: "iife", keepNames: true } },
    },
  });
  return output[0].code;
}

/** Gives a function that runs a script with a window's members as its globals. It is compiled once for all tabs. */
const program = memoised(async (url: string) => {
  const text = await wholeScript(url);
  const body = `"use strict";{${text.replaceAll("await import(", "await importScript(")}\n}`;
  const words = [...new Set(text.match(/[\w$]+/g)), "importScript"];
  const compiled = memoised((names: string) => compileFunction(body, names.split(","), { filename: url }));
  return (window: HappyDom.Window) => {
    const names = words.filter((name) => isOwnGlobal(window, name));
    compiled(names.join())(...names.map((name) => window[name]));
  };
});

const templateSpecs = new Map<string, object>();

/** Compiling a template costs more than all its uses in a test, so the tabs share that work. */
function shareTemplates(handlebars): void {
  handlebars.compile = (text: string, options: object) => {
    const key = JSON.stringify(options) + text;
    if (!templateSpecs.has(key))
      templateSpecs.set(key, compileFunction("return ".concat(handlebars.precompile(text, options)))());
    return handlebars.template(templateSpecs.get(key));
  };
}

export class Tab {
  readonly window: HappyDom.Window;
  readonly #hangUps: (() => void)[] = [];

  constructor(url: string, { localStorage, sessionStorage, onLog, onError }: Surroundings) {
    const console = {
      ...globalThis.console,
      error: (...parts) => onLog("error", parts),
      warn: (...parts) => onLog("warning", parts),
      info() {},
    };
    const window = (this.window = new GlobalWindow({ url, console, ...VIEWPORT }));
    const own = {
      globalThis: window,
      localStorage,
      sessionStorage,
      // The preview takes members off this one.
      crypto: { getRandomValues: (values) => crypto.getRandomValues(values) },
      reportError: onError,
      WebSocket: this.#socketClass(),
      fetch: async (path: string) => {
        const { ok, text } = await download(new URL(path, url).href);
        return { ok, text: async () => text, json: async () => JSON.parse(text) };
      },
      importScript: async (address: string) => {
        shareTemplates(window.Handlebars);
        (await program(address))(window);
      },
    };
    for (const [name, value] of Object.entries(own))
      Object.defineProperty(window, name, { value, enumerable: true, configurable: true });
  }

  async load(): Promise<void> {
    const { document, location } = this.window;
    const { text: page } = await download(location.origin);
    document.documentElement.innerHTML = /<body[^]*<\/body>/.exec(page)[0];
    skipStyles(this.window);
    const [, script] = /<script[^>]* src="(.*?)"/.exec(page);
    (await program(new URL(script, location.href).href))(this.window);
  }

  /** A closed page runs no more code. Ours lives on in this process, so it is left to wait for what never comes. */
  async close(): Promise<void> {
    this.window.dispatchEvent(new this.window.Event("pagehide"));
    for (const hangUp of this.#hangUps) hangUp();
    await this.window.happyDOM.close();
  }

  #socketClass() {
    const hangUps = this.#hangUps;
    return class extends WebSocket {
      constructor(address: string) {
        super(address);
        this.on("message", (frame: Buffer) => traffic.received(this, String(frame)));
        hangUps.push(() => {
          traffic.forget(this);
          this.removeAllListeners().on("error", () => {});
          this.close();
          Object.defineProperty(this, "send", { value() {} });
        });
      }

      override send(frame: string): void {
        traffic.sent(this);
        super.send(frame);
      }
    };
  }
}
