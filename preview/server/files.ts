import { hash } from "node:crypto";
import { readFile } from "node:fs/promises";
import type { ServerResponse } from "node:http";
import { extname, join, normalize } from "node:path";

const TYPES: Record<string, string | undefined> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mjs": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

export async function serveFile(response: ServerResponse, root: string, path: string): Promise<void> {
  // Normalising from the top keeps ".." inside the root.
  const file = join(root, normalize(`/${decodeURIComponent(path)}`));
  const content = await readFile(file).catch(() => undefined);
  if (!content) return void response.writeHead(404).end("Not found");
  const type = TYPES[extname(file)] ?? "text/plain; charset=utf-8";
  const headers = { "content-type": type, "cache-control": "no-cache", etag: `"${hash("sha1", content)}"` };
  if (response.req.headers["if-none-match"] === headers.etag) response.writeHead(304, headers).end();
  else response.writeHead(200, headers).end(content);
}
