import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { WebSocket } from "ws";
import { USERS, type WorldData } from "../shared/protocol.ts";
import { migrateToV14 } from "./migrate.ts";
import { seedWorld } from "./seed.ts";
import { Store } from "./store.ts";
import type { System } from "./system.ts";
import { Table } from "./table.ts";

const DEFAULT_WORLD = "preview";

function choice<T extends string>(query: URLSearchParams, name: string, allowed: readonly [T, ...T[]]): T {
  const value = allowed.find((option) => option === (query.get(name) ?? allowed[0]));
  if (!value) throw new Error(`"${name}" in the address must be one of: ${allowed.join(", ")}.`);
  return value;
}

function save(file: string, data: WorldData): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.new`, JSON.stringify(data));
  renameSync(`${file}.new`, file);
}

/** Every world on one server. Each generation has its own, since they store effects differently. */
export class Worlds {
  readonly #tables = new Map<string, Table>();

  /** With a `stateDir`, the default world outlives the server. Named worlds never do. */
  constructor(readonly stateDir?: string) {}

  join(socket: WebSocket, query: URLSearchParams, built: System): void {
    const user = USERS[choice(query, "user", ["gm", "gm2", "player", "player2"])];
    const generation = choice(query, "generation", ["13", "14"]) === "14" ? 14 : 13;
    const system = generation === 14 ? migrateToV14(built) : built;
    const worldId = query.get("world") ?? DEFAULT_WORLD;
    const key = `${worldId}-v${generation}`;
    let table = this.#tables.get(key);
    if (!table) {
      const file =
        this.stateDir && worldId === DEFAULT_WORLD ? join(this.stateDir, `${system.manifest.id}-${key}.json`) : "";
      const seed = () => seedWorld(system, { lang: query.get("lang") ?? "en", sample: query.get("sample") !== "0" });
      const data = file && existsSync(file) ? (JSON.parse(readFileSync(file, "utf8")) as WorldData) : seed();
      table = new Table(worldId, new Store(data, system.manifest, generation), {
        changed: () => {
          if (file && this.#tables.get(key)?.store.data === data) save(file, data);
        },
        reset: () => {
          this.#tables.delete(key);
          if (file) rmSync(file, { force: true });
        },
      });
      this.#tables.set(key, table);
    }
    table.join(socket, user._id, system);
  }
}
