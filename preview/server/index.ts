import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { posix } from "node:path";
import { fileURLToPath } from "node:url";
import { WebSocketServer } from "ws";
import type { ServerMessage } from "../shared/protocol.ts";
import { namesLike, serveFile } from "./files.ts";
import { systemReader } from "./system.ts";
import { Worlds } from "./worlds.ts";

const HOST = "127.0.0.1";

export interface PreviewOptions {
  systemDir: string;
  /** 0 takes any free port. */
  port?: number;
  clientDir?: string;
  /** Where the default world is kept between runs. Without it, worlds end with the server. */
  stateDir?: string;
}

export interface Preview {
  url: string;
  close(): Promise<void>;
}

/** A page on another site can reach loopback through the user's browser; it is told apart by its origin. */
function isOwnPage({ headers: { host, origin } }: IncomingMessage): boolean {
  return origin === undefined || (origin === `http://${host}` && /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host ?? ""));
}

export async function startPreview({ systemDir, port = 0, clientDir, stateDir }: PreviewOptions): Promise<Preview> {
  const client = clientDir ?? fileURLToPath(new URL("../../lib/preview", import.meta.url));
  const readSystem = systemReader(systemDir);
  const prefix = `/systems/${(await readSystem()).manifest.id}/`;
  const worlds = new Worlds(stateDir);

  const locate = (path: string): [root: string, path: string] =>
    path.startsWith(prefix) ? [systemDir, path.slice(prefix.length)] : [client, path];

  const serveWildcard = async (response: ServerResponse, pattern: string) => {
    const folder = pattern.slice(0, pattern.lastIndexOf("/") + 1);
    const names = await namesLike(...locate(posix.join("/", folder)), pattern.slice(folder.length));
    response
      .writeHead(200, { "content-type": "application/json" })
      .end(JSON.stringify(names.map((name) => folder + name)));
  };

  const server = createServer((request, response) => {
    const [path = "/", query] = (request.url ?? "/").split("?");
    const served =
      path === "/wildcard"
        ? serveWildcard(response, new URLSearchParams(query).get("pattern") ?? "")
        : serveFile(response, ...locate(path === "/" ? "index.html" : path));
    served.catch(() => response.writeHead(400).end());
  });
  await once(server.listen(port, HOST), "listening");

  const sockets = new WebSocketServer({
    server,
    path: "/socket",
    verifyClient: ({ req }: { req: IncomingMessage }) => isOwnPage(req),
  });
  sockets.on("connection", (socket, request) => {
    socket.on("error", () => socket.terminate());
    readSystem()
      .then((system) => {
        if (socket.readyState === socket.OPEN)
          worlds.join(socket, new URL(request.url ?? "", "http://preview").searchParams, system);
      })
      .catch((error: unknown) => {
        const refusal: ServerMessage = { type: "refused", reason: error instanceof Error ? error.message : "" };
        socket.send(JSON.stringify(refusal));
      });
  });

  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}/`,
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
