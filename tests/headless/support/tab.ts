import { format } from "node:util";
import { newHandlebars, readTemplate, runPreview, runSystem, texts } from "./programs.ts";
import { DrawnCard, inert, uiNamespaces } from "./screen.ts";
import type { World } from "./world.ts";

export type UserName = "gm" | "gm2" | "player" | "player2";

function newStorage() {
  const stored = new Map();
  return { getItem: (key) => stored.get(key) ?? null, setItem: (key, value) => stored.set(key, value) };
}

/** One user's browser tab, with the canvas switched off. Foundry's globals are its members: `tab.game`, `tab.Actor`. */
export class Tab {
  open = true;
  readonly notifications: string[] = [];
  readonly #onHide: (() => void)[] = [];
  /** What has come in while it is frozen. */
  #backlog: (() => void)[] | null = null;
  readonly #world: World;
  readonly #socket;

  constructor(
    world: World,
    readonly user: UserName,
    /** Kept through a reload. */
    readonly sessionStorage = newStorage(),
  ) {
    this.#world = world;
    this.#socket = world.connect(this);
  }

  #browser() {
    const { clock, chance, errors } = this.#world;
    const log = (...parts) => void errors.push(`${this.user}: ${format(...parts)}`);
    return {
      globalThis: this,
      document: inert,
      console: { error: log, warn: log, info: inert },
      Handlebars: newHandlebars(),
      Date: class extends Date {
        static override now = () => clock.now;
      },
      setTimeout: (run, delay = 0, ...rest) => clock.at(clock.now + delay, () => this.run(() => run(...rest))),
      clearTimeout: (timer) => clock.cancel(timer),
      crypto: { getRandomValues: (values) => values.map(() => chance.between(0, 2 ** 30)) },
      fetch: async (path) => ({ ok: true, text: () => readTemplate(path) }),
      sessionStorage: this.sessionStorage,
      addEventListener: (type, listener) => type === "pagehide" && this.#onHide.push(listener),
    };
  }

  async load(): Promise<void> {
    const browser = this.#browser();
    const { boot, host, handlebars, registerHelpers } = runPreview(browser);
    const notify = (text) => void this.notifications.push(text);
    const ui = { notifications: { info: notify, warn: notify, error: notify } };
    Object.assign(host, {
      notify: (_level, text) => notify(text),
      renderChatMessage: async (message) => {
        const card = new DrawnCard(message.alias);
        this.Hooks.callAll("renderChatMessageHTML", message, card, {});
        return card;
      },
      renderTemplate: handlebars.renderTemplate,
    });
    registerHelpers();
    this.addEventListener = browser.addEventListener;
    const own = new Set(Object.keys(this));
    await boot({
      socket: this.#socket,
      generation: this.#world.generation,
      lang: "en",
      storage: newStorage(),
      scope: this,
      uiNamespaces: uiNamespaces(handlebars),
      loadSystem: async () => {
        Object.assign(this.CONFIG, { ui: {}, ux: inert });
        this.CONFIG.Dice.randomUniform = this.#world.chance.uniform;
        const globals = Object.fromEntries(Object.entries(this).filter(([name]) => !own.has(name)));
        runSystem({ ...browser, ...globals, ui, canvas: { ready: false } });
      },
      loadTranslations: async () => [texts],
      startUi: async () => {},
    });
  }

  get frozen(): boolean {
    return this.#backlog !== null;
  }

  /** Runs a timer, or takes a message, as soon as the tab can. */
  run(task: () => void): void {
    if (this.#backlog) this.#backlog.push(task);
    else if (this.open) task();
  }

  /** Keeps it busy, as a long script does. It stays connected, and then hears all that it missed, in order. */
  freeze(milliseconds: number): void {
    if (this.#backlog) return;
    const { clock } = this.#world;
    const backlog = (this.#backlog = []);
    const thaw = () => {
      const task = backlog.shift();
      if (!task) return void (this.#backlog = null);
      clock.at(clock.now, thaw);
      if (this.open) task();
    };
    clock.at(clock.now + milliseconds, thaw);
  }

  /** A crash gives the page no notice. */
  close({ crash = false } = {}): void {
    if (!this.open) return;
    if (!crash) for (const listener of this.#onHide) listener();
    this.open = false;
    this.#socket.close();
  }

  /** A card as this user sees it now. */
  draw(id: string): Promise<DrawnCard> {
    return this.game.messages.get(id).renderHTML();
  }

  /** Sets the next dice that this tab rolls, each as [faces, face]. */
  forceDice(dice: [faces: number, face: number][]): void {
    const queue = [...dice];
    this.CONFIG.Dice.randomUniform = () => {
      const [faces, face] = queue.shift() ?? [];
      return faces ? 1 - (face - 0.5) / faces : this.#world.chance.uniform();
    };
  }
}
