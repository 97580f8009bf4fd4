import { randomUUID } from "node:crypto";
import type { BrowserContext, Page } from "@playwright/test";
import { Driver, gameReady, type JoinOptions, type UserName } from "./driver.ts";

interface PreviewWorld {
  url: string;
  generation: number;
  sample: boolean;
}

/** Each test gets a world of its own, in a browser context that all tests share for the sake of its cache. */
export class PreviewDriver extends Driver {
  readonly #context: BrowserContext;
  readonly #world: PreviewWorld;
  readonly #id = randomUUID();

  constructor(context: BrowserContext, world: PreviewWorld) {
    super();
    this.#context = context;
    this.#world = world;
  }

  newPage(): Promise<Page> {
    return this.#context.newPage();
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

  async dispose(): Promise<void> {
    await Promise.all(this.#context.pages().map((page) => page.close()));
  }
}
