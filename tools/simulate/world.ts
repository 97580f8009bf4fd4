/** Opens a world in this process: the preview's documents under the system's own classes, with no window or canvas. */
import { EventEmitter } from "node:events";
import { join } from "node:path";
import { boot } from "../../preview/client/boot.ts";
import { game } from "../../preview/client/game.ts";
import { seedWorld } from "../../preview/server/seed.ts";
import { Store } from "../../preview/server/store.ts";
import type { System } from "../../preview/server/system.ts";
import { Table } from "../../preview/server/table.ts";
import { type Generation, type Manifest, USERS } from "../../preview/shared/protocol.ts";
import type { Translations } from "../build/lang.ts";
import { readJson } from "../files.ts";
import { ROOT } from "../paths.ts";
import { loadSystem } from "./system.js";

/** Takes any use and does nothing. It stands for every window and canvas class. */
export const inert: never = new Proxy(
  function Inert() {
    return new.target ? undefined : inert;
  },
  {
    get: (target, key): unknown =>
      key in target || key === "then" || typeof key === "symbol" ? Reflect.get(target, key) : inert,
  },
) as never;

function connect(system: System, generation: Generation): WebSocket {
  const store = new Store(seedWorld(system, { lang: "en", sample: false }), system.manifest, generation);
  const table = new Table("simulation", store, { changed() {}, reset() {} }, () => Promise.resolve());
  const [client, server] = [new EventEmitter(), new EventEmitter()];
  const send = (data: string) => client.emit("message", { data });
  queueMicrotask(() => table.join(Object.assign(server, { send }) as never, USERS.gm._id, system));
  const addEventListener = client.on.bind(client);
  return { OPEN: 1, readyState: 1, addEventListener, send: (frame: string) => server.emit("message", frame) } as never;
}

/** Sets Foundry's globals, so a process can do it once. The `ready` hook is never called: nothing acts by itself. */
export function openWorld(english: Translations, generation: Generation = 14): Promise<void> {
  const manifest = readJson(join(ROOT, "system.json")) as Manifest;
  return new Promise((resolve, reject) => {
    boot({
      socket: connect({ manifest, packs: {} }, generation),
      generation,
      lang: "en",
      storage: { getItem: () => null, setItem() {} },
      scope: globalThis,
      uiNamespaces: { applications: inert, canvas: inert },
      loadSystem() {
        Object.assign(globalThis, { ESCALA_PARTIALS: [], Handlebars: inert, ui: inert, canvas: { ready: false } });
        Object.assign(Reflect.get(globalThis, "CONFIG") as object, { ui: {}, ux: inert });
        return loadSystem();
      },
      loadTranslations: () => Promise.resolve([english]),
      startUi() {
        game.ready = true;
        return new Promise(() => resolve());
      },
      onReset() {},
    }).catch(reject);
  });
}
