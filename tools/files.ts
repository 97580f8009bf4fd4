import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { Failure, errorMessage } from "./failure.ts";

/** The files below a folder, as sorted relative paths with forward slashes. A missing folder has none. */
export function listFiles(folder: string, pattern = /./): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => pattern.test(path) && statSync(join(folder, path)).isFile())
    .toSorted();
}

/** Without the byte-order mark and the line ends that Windows editors add. */
export function readText(path: string): string {
  return new TextDecoder().decode(readFileSync(path)).replaceAll(/\r\n?/g, "\n");
}

export function readJson(path: string): unknown {
  try {
    return JSON.parse(readText(path));
  } catch (error) {
    throw new Failure(`${path}: ${errorMessage(error)}`);
  }
}

export function writeFile(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

export function writeJson(path: string, value: unknown): void {
  writeFile(path, `${JSON.stringify(value, null, 2)}\n`);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
