import type { ApplicationV2 } from "./api/application.ts";
import type { Config, Doc, DocumentClass, Game, HookRegistry, RollClass, Utils } from "./host-types.ts";
import type { ChatLog } from "./sidebar/chat-log.ts";
import type { CombatTracker } from "./sidebar/combat-tracker.ts";
import type { Hotbar } from "./sidebar/hotbar.ts";
import type { Sidebar } from "./sidebar/sidebar.ts";
import { Notifications } from "./ux/notifications.ts";

export { deprecated, isV14 } from "../strict.ts";

interface Globals {
  game: Game;
  CONFIG: Config;
  Hooks: HookRegistry;
  Roll: RollClass;
  foundry: { utils: Utils };
  fromUuid(uuid: string, options?: { relative?: Doc }): Promise<Doc | null>;
  getDocumentClass(name: string): DocumentClass;
}

/** The interface reaches the game as a module would, through Foundry's globals, and so sees a system's subclasses. */
export const host = globalThis as unknown as Globals;

interface Ui {
  notifications: Notifications;
  windows: Record<string, never>;
  activeWindow?: ApplicationV2;
  sidebar?: Sidebar;
  chat?: ChatLog;
  combat?: CombatTracker;
  hotbar?: Hotbar;
}

export const ui: Ui = { notifications: new Notifications(), windows: {} };

export const OWNERSHIP = { NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;

export function isData(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** Runs `listener` after any document of the named kinds is created, updated or deleted without `render: false`. */
export function onDocumentChange(names: string[], listener: (document: Doc) => void): void {
  const onHook = (document: Doc, ...rest: unknown[]) => {
    const options = rest.at(-2);
    if (!isData(options) || options.render !== false) listener(document);
  };
  for (const name of names) {
    for (const verb of ["create", "update", "delete"]) host.Hooks.on(`${verb}${name}`, onHook);
  }
}

/** Makes one call of the many that a batch of changes asks for. */
export function coalesce(task: () => unknown): () => void {
  let pending = false;
  return () => {
    if (pending) return;
    pending = true;
    queueMicrotask(() => {
      pending = false;
      task();
    });
  };
}
