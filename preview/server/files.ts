import { hash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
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

/** Normalising from the top keeps ".." inside the root. */
const inside = (root: string, path: string) => join(root, normalize(`/${decodeURIComponent(path)}`));

/** The names in a folder that fit a pattern in which `*` is any text. */
export async function namesLike(root: string, folder: string, pattern: string): Promise<string[]> {
  const fits = new RegExp(`^${pattern.replaceAll(/[^\w*]/g, "\\$&").replaceAll(/\*+/g, ".*")}$`);
  const names = await readdir(inside(root, folder)).catch(() => []);
  return names.filter((name) => fits.test(name));
}

export async function serveFile(response: ServerResponse, root: string, path: string): Promise<void> {
  const file = inside(root, path);
  const content = await readFile(file).catch(() => undefined);
  if (!content) return void response.writeHead(404).end("Not found");
  const type = TYPES[extname(file)] ?? "text/plain; charset=utf-8";
  const headers = { "content-type": type, "cache-control": "no-cache", etag: `"${hash("sha1", content)}"` };
  if (response.req.headers["if-none-match"] === headers.etag) response.writeHead(304, headers).end();
  else response.writeHead(200, headers).end(content);
}
