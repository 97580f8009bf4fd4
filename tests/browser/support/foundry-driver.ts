import type { Browser, BrowserContext, Page } from "@playwright/test";
import { Driver, gameReady, type JoinOptions, type UserName, VIEWPORT } from "./driver.ts";

const USERS = {
  gm: { name: "Gamemaster", role: 4 },
  gm2: { name: "Gamemaster 2", role: 4 },
  player: { name: "Player", role: 1 },
  player2: { name: "Player 2", role: 1 },
};

/** A world is emptied only if its id says that it is for tests: "test", "escala-test", "test-2". */
export function assertTestWorld({ world, system }: { world: string; system: string }): void {
  if (system !== "escala") throw new Error(`The world "${world}" uses the system "${system}". Launch an Escala world.`);
  if (!/(^|[-_])tests?($|[-_])/.test(world)) {
    throw new Error(
      `The tests delete everything in the world, so its id must have the word "test", as in "escala-test". "${world}" was left as it is.`,
    );
  }
}

async function logIn(page: Page, url: string, name: string): Promise<void> {
  await page.goto(`${url}/join`);
  if (!page.url().endsWith("/join")) throw new Error(`${url} has no world launched. Launch the test world first.`);
  const list = page.locator('select[name="userid"]');
  const typed = page.locator('input[name="username"]');
  await list.or(typed).first().waitFor();
  if (await list.isVisible()) await list.selectOption({ label: name });
  else {
    await typed.fill(name);
    await page.locator("#autocomplete li").getByText(name, { exact: true }).click();
  }
  await page.locator('input[name="password"]').fill(name === USERS.gm.name ? (process.env.FOUNDRY_PASSWORD ?? "") : "");
  await page.locator('button[name="join"]').click();
  await gameReady(page);
}

async function emptyWorld(users: { name: string; role: number }[]): Promise<void> {
  const { combats, messages, scenes, actors, items, journal, tables, macros, folders } = game;
  for (const collection of [combats, messages, scenes, actors, items, journal, tables, macros, folders]) {
    await collection.documentClass.deleteDocuments([], { deleteAll: true });
  }
  for (const setting of game.settings.storage.get("world").filter(({ key }) => key.startsWith("escala.")))
    await setting.delete();
  for (const user of game.users)
    await user.update({ flags: {}, hotbar: {}, character: null }, { diff: false, recursive: false });
  await User.createDocuments(users.filter(({ name }) => !game.users.getName(name)));
  await game.togglePause(false, { broadcast: true });
}

/** Written from Foundry's public documentation. It has not been run against a licensed server. */
export class FoundryDriver extends Driver {
  readonly #browser: Browser;
  readonly #url: string;
  /** The join page refuses a user who is connected, so a second tab reuses the first one's session. */
  readonly #sessions = new Map<UserName, BrowserContext>();
  generation = 0;

  constructor(browser: Browser, url: string) {
    super();
    this.#browser = browser;
    this.#url = url.replace(/\/$/, "");
  }

  async prepareWorld(): Promise<void> {
    const page = await this.newPage("gm");
    await logIn(page, this.#url, USERS.gm.name);
    assertTestWorld(await page.evaluate(() => ({ world: game.world.id, system: game.system.id })));
    this.generation = await page.evaluate(() => game.release.generation);
    await page.evaluate(emptyWorld, Object.values(USERS));
    await page.close();
  }

  async newPage(user: UserName): Promise<Page> {
    const context = this.#sessions.get(user) ?? (await this.#browser.newContext({ viewport: VIEWPORT }));
    this.#sessions.set(user, context);
    return context.newPage();
  }

  async enter(page: Page, user: UserName, { lang = "en", theme = "dark" }: JoinOptions): Promise<void> {
    await page.emulateMedia({ colorScheme: theme });
    await page.addInitScript((language) => localStorage.setItem("core.language", JSON.stringify(language)), lang);
    await page.goto(`${this.#url}/game`);
    if (page.url().endsWith("/game")) await gameReady(page);
    else await logIn(page, this.#url, USERS[user].name);
    await page.evaluate(() => {
      foundry.nue.Tour.activeTour?.exit();
      ui.notifications.clear();
      ui.sidebar.expand();
    });
    await this.closeWindows(page);
  }

  async dispose(): Promise<void> {
    await Promise.all(Array.from(this.#sessions.values(), (context) => context.close()));
  }
}
