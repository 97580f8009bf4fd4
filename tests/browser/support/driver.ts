import type { Locator, Page } from "@playwright/test";
import { expect } from "./expect.ts";

export type UserName = "gm" | "gm2" | "player" | "player2";
export type SidebarTab =
  | "chat"
  | "combat"
  | "scenes"
  | "actors"
  | "items"
  | "journal"
  | "tables"
  | "compendium"
  | "settings";

export interface JoinOptions {
  lang?: "en" | "pt-BR";
  theme?: "light" | "dark";
}

/** In the scene's pixels. */
interface Point {
  x: number;
  y: number;
}

export const VIEWPORT = { width: 1440, height: 900 };

export async function gameReady(page: Page): Promise<void> {
  await page.waitForFunction(() => globalThis.game?.ready, null, { polling: 20, timeout: 45_000 });
}

/** The server answers a tab in order, so after a round trip it has heard every write that came before. */
export async function caughtUp(page: Page): Promise<void> {
  await page.evaluate(() => game.time.sync().then(() => {}));
}

/**
 * What a user does with the host's own interface. The preview copies Foundry's markup where it is known,
 * so the two hosts differ only in how a user gets in. Tokens are named by id or UUID.
 */
export abstract class Driver {
  /** A blank tab that will become this user's. */
  abstract newPage(user: UserName): Promise<Page>;
  abstract enter(page: Page, user: UserName, options: JoinOptions): Promise<void>;
  abstract dispose(): Promise<void>;

  async openSidebar(page: Page, tab: SidebarTab): Promise<Locator> {
    const panel = page.locator(`#sidebar #${tab}`);
    const isOpen = await page.evaluate((name) => ui.sidebar.expanded && ui.sidebar.tabGroups.primary === name, tab);
    if (!isOpen) await page.locator(`#sidebar-tabs [data-tab="${tab}"]`).click();
    await expect(panel).toBeVisible();
    return panel;
  }

  /** Returns the actor's UUID, with its sheet open. */
  async createActor(page: Page, { name, type }: { name: string; type: string }): Promise<string> {
    const before = await page.evaluate(() => game.actors.map(({ id }) => id));
    await (await this.openSidebar(page, "actors")).locator('.directory-header [data-action="createEntry"]').click();
    const dialog = page.locator("dialog.dialog");
    await dialog.locator('[name="name"]').fill(name);
    await dialog.locator('[name="type"]').selectOption(type);
    await dialog.locator('[data-action="ok"]').click();
    const opened = await page.waitForFunction(
      (known) => game.actors.find((actor) => !known.includes(actor.id) && actor.sheet.rendered)?.uuid,
      before,
    );
    return opened.jsonValue();
  }

  /** Creates and activates a scene without padding, so that its top left corner is 0, 0. Returns its id. */
  async createScene(page: Page, data: object = {}): Promise<string> {
    const scene = {
      name: "Test scene",
      width: 2000,
      height: 1400,
      padding: 0,
      tokenVision: false,
      active: true,
      ...data,
    };
    const id = await page.evaluate(async (source) => (await Scene.create(source)).id, scene);
    await page.waitForFunction((sceneId) => canvas.ready && canvas.scene.id === sceneId, id);
    return id;
  }

  /** `pack` is an id such as "escala.creatures-en". */
  async openCompendium(page: Page, pack: string): Promise<Locator> {
    await (await this.openSidebar(page, "compendium")).locator(`[data-pack="${pack}"] .entry-name`).click();
    const browser = page.locator(`#compendium-${pack.replaceAll(".", "_")}`);
    await expect(browser).toBeVisible();
    return browser;
  }

  /** Drags an actor, from a pack or else from the directory, and returns the new token's id. */
  async dragToMap(page: Page, { pack, name }: { pack?: string; name: string }, to: Point): Promise<string> {
    const list = pack ? await this.openCompendium(page, pack) : await this.openSidebar(page, "actors");
    // The pack's window goes over the sidebar, clear of the map.
    if (pack) await page.evaluate((id) => void game.packs.get(id).apps[0].setPosition({ left: innerWidth }), pack);
    await list.locator('input[type="search"]').fill(name);
    const before = await page.evaluate(() => canvas.scene.tokens.map(({ id }) => id));
    await list.locator("[data-entry-id]").getByText(name, { exact: true }).first().hover();
    await page.mouse.down();
    const { x, y } = await this.#onScreen(page, to);
    await page.mouse.move(x, y, { steps: 3 });
    await page.mouse.up();
    const placed = await page.waitForFunction(
      (known) => canvas.tokens.placeables.find(({ id }) => !known.includes(id))?.id,
      before,
    );
    if (pack) await list.locator('[data-action="close"]').click();
    else await list.locator('input[type="search"]').clear();
    return placed.jsonValue();
  }

  async selectToken(page: Page, token: string): Promise<void> {
    const id = await this.#hoverToken(page, token);
    await page.mouse.down();
    await page.mouse.up();
    await page.waitForFunction((tokenId) => canvas.tokens.get(tokenId).controlled, id);
  }

  /** Drags a token's centre to a point and waits for the move. `whileHeld` runs while the ruler shows. */
  async dragToken(page: Page, token: string, to: Point, whileHeld?: () => Promise<unknown>): Promise<void> {
    const id = await this.#hoverToken(page, token);
    const from = await page.evaluate((tokenId) => canvas.tokens.get(tokenId).document.getCenterPoint(), id);
    await page.mouse.down();
    const { x, y } = await this.#onScreen(page, to);
    await page.mouse.move(x, y, { steps: 3 });
    await whileHeld?.();
    await page.mouse.up();
    await page.waitForFunction(
      ([tokenId, start]) => {
        const now = canvas.tokens.get(tokenId).document.getCenterPoint();
        return now.x !== start.x || now.y !== start.y;
      },
      [id, from],
    );
  }

  /** Presses T over a token that is not targeted yet; with `add`, earlier targets stay. */
  async targetToken(page: Page, token: string, { add = false } = {}): Promise<void> {
    const id = await this.#hoverToken(page, token);
    await page.evaluate(() => document.activeElement?.blur());
    await page.keyboard.press(add ? "Shift+KeyT" : "KeyT");
    await page.waitForFunction((tokenId) => canvas.tokens.get(tokenId).isTargeted, id);
  }

  async openTokenHud(page: Page, token: string): Promise<Locator> {
    await this.#hoverToken(page, token);
    await page.mouse.down({ button: "right" });
    await page.mouse.up({ button: "right" });
    await expect(page.locator("#token-hud")).toBeVisible();
    return page.locator("#token-hud");
  }

  async addToCombat(page: Page, ...tokens: string[]): Promise<void> {
    for (const token of tokens) {
      await page.evaluate(() => canvas.tokens.releaseAll());
      await (await this.openTokenHud(page, token)).locator('[data-action="combat"]').click();
      await page.waitForFunction((id) => canvas.tokens.get(id).inCombat, token.split(".").at(-1));
      await page.evaluate(() => canvas.tokens.hud.close());
    }
  }

  async rollAllInitiative(page: Page): Promise<void> {
    await (await this.openSidebar(page, "combat")).locator('[data-action="rollAll"]').click();
    await page.waitForFunction(() => game.combat.turns.every(({ initiative }) => initiative !== null));
  }

  async beginCombat(page: Page): Promise<void> {
    await (await this.openSidebar(page, "combat")).locator('[data-action="startCombat"]').click();
    await page.waitForFunction(() => game.combat.started);
  }

  nextTurn(page: Page): Promise<void> {
    return this.#stepTurn(page, "nextTurn");
  }

  previousTurn(page: Page): Promise<void> {
    return this.#stepTurn(page, "previousTurn");
  }

  /** The messages in the chat log, oldest first. */
  messages(page: Page): Locator {
    return page.locator("#sidebar .chat-log > .chat-message");
  }

  notifications(page: Page): Locator {
    return page.locator("#notifications .notification");
  }

  async closeWindows(page: Page): Promise<void> {
    await page.evaluate(async () => {
      for (const app of Array.from(foundry.applications.instances.values()))
        if (app.hasFrame) await app.close({ animate: false });
    });
  }

  async #stepTurn(page: Page, action: string): Promise<void> {
    const before = await page.evaluate(() => `${game.combat.round}.${game.combat.turn}`);
    await (await this.openSidebar(page, "combat")).locator(`.combat-controls [data-action="${action}"]`).click();
    await page.waitForFunction((turn) => `${game.combat.round}.${game.combat.turn}` !== turn, before);
  }

  /** A window over the point would take the click, so that is reported instead of timing out. */
  async #onScreen(page: Page, point: Point): Promise<Point> {
    const { x, y, cover } = await page.evaluate((onMap) => {
      const client = canvas.clientCoordinatesFromCanvas(onMap);
      return {
        x: client.x,
        y: client.y,
        cover: document.elementFromPoint(client.x, client.y)?.closest(".application")?.id,
      };
    }, point);
    if (cover)
      throw new Error(`The window #${cover} covers ${point.x}, ${point.y} on the map. Call closeWindows first.`);
    return { x, y };
  }

  async #hoverToken(page: Page, token: string): Promise<string> {
    await caughtUp(page);
    const id = token.split(".").at(-1) ?? token;
    const center = await page.waitForFunction((tokenId) => canvas.tokens?.get(tokenId)?.document.getCenterPoint(), id);
    const { x, y } = await this.#onScreen(page, await center.jsonValue());
    await page.mouse.move(x, y, { steps: 2 });
    return id;
  }
}
