import { test as base, type Page } from "@playwright/test";
import { browserTabs } from "./browser-tabs.ts";
import { type Driver, gameReady, type JoinOptions, type UserName } from "./driver.ts";
import { expect } from "./expect.ts";
import { FoundryDriver } from "./foundry-driver.ts";
import { nodeTabs } from "./node/tabs.ts";
import { PreviewDriver } from "./preview-driver.ts";

export interface TableOptions {
  generation: number;
  /** "fixture" is the small system that the preview's own tests use. */
  system: "escala" | "fixture";
  /** Starts from the preview's sample world instead of an empty one. */
  sample: boolean;
  /** Whether tests with the tag @node do without the browser. */
  quick: boolean;
}

/** The first GM to join a world posts a welcome card. Without it, every test starts from an empty chat. */
async function clearWelcome(page: Page): Promise<void> {
  await page.waitForFunction(
    () => game.system.id !== "escala" || !game.user.isActiveGM || game.settings.get("escala", "welcomed"),
    null,
    { polling: 20 },
  );
  await page.evaluate(async () => {
    if (game.user.isActiveGM) await game.messages.find(({ type }) => type === "welcome")?.delete();
  });
}

/** One world, and the users' tabs on it. */
export class Table {
  readonly driver: Driver;
  readonly generation: number;
  /** Every tab that has joined. */
  readonly pages: Page[] = [];
  readonly #problems: string[] = [];

  constructor(driver: Driver, generation: number) {
    this.driver = driver;
    this.generation = generation;
  }

  /** Opens a tab as the user and waits for `game.ready`. Joining twice gives that user two tabs. */
  async join(
    user: UserName,
    { keepWelcome = false, ...options }: JoinOptions & { keepWelcome?: boolean } = {},
  ): Promise<Page> {
    const page = await this.driver.newPage(user);
    this.pages.push(page);
    page.on("pageerror", (error) => this.#problems.push(`${user}: ${error.stack || error.message}`));
    page.on("console", (message) => {
      const isProblem =
        message.type() === "error" || (message.type() === "warning" && /deprecated/i.test(message.text()));
      if (isProblem) this.#problems.push(`${user}: ${message.text()} (${message.location().url})`);
    });
    await Promise.race([this.driver.enter(page, user, options), this.#crash(page)]);
    if (!keepWelcome) await clearWelcome(page);
    return page;
  }

  /** A page that throws while it loads never gets ready, so the test fails at once with the reason. */
  #crash(page: Page): Promise<never> {
    return new Promise((_resolve, reject) => page.once("pageerror", reject));
  }

  async leave(page: Page): Promise<void> {
    await page.close();
  }

  async reload(page: Page): Promise<void> {
    await page.reload();
    await gameReady(page);
  }

  /** Waits for an error that the test has provoked, such as the one `ui.notifications.error` logs, and accepts it. */
  async expectError(pattern: RegExp): Promise<void> {
    await expect.poll(() => this.#problems).toContainEqual(expect.stringMatching(pattern));
    this.#problems.splice(0, Infinity, ...this.#problems.filter((problem) => !pattern.test(problem)));
  }

  get problems(): string[] {
    return [...this.#problems];
  }
}

export const test = base.extend<TableOptions & { table: Table }>({
  generation: [13, { option: true }],
  system: ["escala", { option: true }],
  sample: [false, { option: true }],
  quick: [false, { option: true }],

  table: async ({ browser, generation, system, sample, quick }, use, testInfo) => {
    const { FOUNDRY_URL, PREVIEW_URLS = "{}" } = process.env;
    const licensed = FOUNDRY_URL ? new FoundryDriver(browser, FOUNDRY_URL) : undefined;
    const inNode = quick && testInfo.tags.includes("@node");
    const tabs = inNode ? nodeTabs : browserTabs(browser, { quick });
    const driver = licensed ?? new PreviewDriver(tabs, { url: JSON.parse(PREVIEW_URLS)[system], generation, sample });
    try {
      await licensed?.prepareWorld();
      const table = new Table(driver, licensed?.generation ?? generation);
      await use(table);
      const { problems } = table;
      if (!inNode && (problems.length > 0 || testInfo.status !== testInfo.expectedStatus)) {
        await Promise.allSettled(
          table.pages.map((page, n) =>
            page.screenshot({ path: testInfo.outputPath(`tab-${n + 1}.png`), timeout: 3000 }),
          ),
        );
      }
      expect(problems, "No tab may throw, log an error or use a deprecated API").toEqual([]);
    } finally {
      await driver.dispose();
    }
  },
});
