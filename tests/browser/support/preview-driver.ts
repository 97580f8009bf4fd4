import { randomUUID } from "node:crypto";
import { on } from "node:events";
import type { Page } from "@playwright/test";
import { WebSocket } from "ws";
import type { Tabs } from "./browser-tabs.ts";
import { Driver, gameReady, type JoinOptions, type UserName } from "./driver.ts";

interface PreviewWorld {
  url: string;
  generation: number;
  sample: boolean;
}

/** Each test gets a world of its own. */
export class PreviewDriver extends Driver {
  readonly #tabs: Tabs;
  readonly #pages: Page[] = [];
  readonly #world: PreviewWorld;
  readonly #id = randomUUID();

  constructor(tabs: Tabs, world: PreviewWorld) {
    super();
    this.#tabs = tabs;
    this.#world = world;
  }

  async newPage(): Promise<Page> {
    const page = await this.#tabs.open();
    this.#pages.push(page);
    return page;
  }

  async enter(page: Page, user: UserName, { lang = "en", theme = "dark" }: JoinOptions): Promise<void> {
    const { url, generation, sample } = this.#world;
    const query = new URLSearchParams({
      user,
      lang,
      theme,
      world: this.#id,
      generation: String(generation),
      sample: sample ? "1" : "0",
    });
    await page.goto(new URL(`?${query}`, url).href, { waitUntil: "commit" });
    await gameReady(page);
  }

  /** Puts sources, by document name, in the world as an earlier run left them: no client cleans or checks them. */
  async store(world: Record<string, object[]>): Promise<void> {
    const query = new URLSearchParams({ world: this.#id, generation: String(this.#world.generation), sample: "0" });
    const socket = new WebSocket(new URL(`socket?${query}`, this.#world.url.replace("http", "ws")));
    const writes = Object.entries(world);
    for await (const [frame] of on(socket, "message")) {
      const { type, requestId, error } = JSON.parse(String(frame));
      if (error) throw new Error(error);
      if (type !== "welcome" && !requestId) continue;
      const [documentName, entries] = writes.shift() ?? [];
      if (!documentName) break;
      const write = { action: "create", documentName, parentUuid: null, entries, options: {} };
      socket.send(JSON.stringify({ type: "write", requestId: 1, write }));
    }
    socket.close();
  }

  async dispose(): Promise<void> {
    for (const page of this.#pages) await this.#tabs.release(page);
  }
}
