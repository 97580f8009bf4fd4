/** Runs the preview's server, and clients without an interface, in Node. Each client has modules of its own. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join as joinPath } from "node:path";
import { afterAll, afterEach, beforeAll, beforeEach, expect, vi } from "vitest";
import { WebSocket } from "ws";
import { startPreview } from "../../../preview/server/index.ts";
import { runSystem, TRANSLATIONS, writeSystem } from "./system.ts";

export const GENERATIONS = [13, 14];

export function useBench() {
  const systemDir = mkdtempSync(joinPath(tmpdir(), "bench-"));
  const sockets = [];
  const errors = [];
  let preview;
  let worlds = 0;

  beforeAll(async () => {
    await writeSystem(systemDir);
    preview = await startPreview({ systemDir });
  });
  beforeEach(() => {
    worlds++;
    vi.spyOn(console, "error").mockImplementation((...parts) => errors.push(parts.join(" ")));
  });
  afterEach(() => {
    for (const socket of sockets.splice(0)) socket.close();
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await preview.close();
    rmSync(systemDir, { recursive: true });
  });

  /** Resolves with the client's globals. */
  async function join({ url = preview.url, generation = 13, ...query } = {}) {
    vi.resetModules();
    const { boot } = await import("../../../preview/client/boot.ts");
    const search = new URLSearchParams({ world: `test-${worlds}`, sample: "0", generation, ...query });
    const socket = new WebSocket(`${url.replace("http", "ws")}socket?${search}`);
    sockets.push(socket);
    const stored = new Map();
    const scope = { log: [] };
    await boot({
      socket,
      generation,
      lang: "en",
      storage: { getItem: (key) => stored.get(key) ?? null, setItem: (key, value) => stored.set(key, value) },
      scope,
      uiNamespaces: {},
      loadSystem: async () => runSystem(scope),
      loadTranslations: async () => [TRANSLATIONS],
      startUi: async () => {},
      onReset: () => scope.log.push("reset"),
    });
    return scope;
  }

  return { join, errors, systemDir, url: () => preview.url };
}

/** The server answers in order, so after a round trip a client has heard everything that came before. */
export async function catchUp(...clients): Promise<void> {
  for (const { game } of clients) await game.packs.get("bench.creatures").getDocuments({ name: "" });
}

export function makeHero(client, data = {}) {
  return client.Actor.create({ name: "Ana", type: "hero", ...data });
}

export async function placeToken(client, actor, data = {}) {
  const [token] = await client.game.scenes.active.createEmbeddedDocuments("Token", [
    await actor.getTokenDocument(data),
  ]);
  return token;
}

/** Makes the next dice, all with this many faces, show these results. */
export function forceDice(client, faces: number, results: number[]): void {
  const queue = [...results];
  client.CONFIG.Dice.randomUniform = () => 1 - (queue.shift() - 0.5) / faces;
}
