import { asData } from "../../shared/objects.ts";
import { CONST } from "../const.ts";

export function debounce<A extends unknown[]>(callback: (...args: A) => unknown, delay: number): (...args: A) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return function (this: unknown, ...args) {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export function escapeHTML(value: unknown): string {
  return String(value).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

export function isNewerVersion(version: string | number, than: string | number): boolean {
  return String(version).localeCompare(String(than), "en", { numeric: true }) > 0;
}

export function isSubclass(child: unknown, parent: abstract new (...args: never[]) => unknown): boolean {
  return child === parent || (typeof child === "function" && child.prototype instanceof parent);
}

interface SortOptions<T> {
  target?: T | null;
  siblings?: T[];
  sortKey?: string;
  sortBefore?: boolean;
}

/** The updates that put `source` next to `target`: one if there is room between the neighbours, or else all. */
export function performIntegerSort<T>(
  source: T,
  { target = null, siblings = [], sortKey = "sort", sortBefore }: SortOptions<T> = {},
): { target: T; update: Record<string, number> }[] {
  const step = CONST.SORT_INTEGER_DENSITY;
  const sortOf = (entry: unknown) => Number(asData(entry)[sortKey] ?? 0);
  const before = sortBefore ?? sortOf(source) > sortOf(target);
  const sorted = siblings.toSorted((a, b) => sortOf(a) - sortOf(b));
  const found = sorted.findIndex((sibling) => sibling === target);
  const index = found < 0 ? sorted.length : found + (before ? 0 : 1);
  const [previous, next] = [sorted[index - 1], sorted[index]];
  const low = previous ? sortOf(previous) : next ? sortOf(next) - 2 * step : 0;
  const high = next ? sortOf(next) : low + 2 * step;
  if (high - low > 1) return [{ target: source, update: { [sortKey]: Math.round((low + high) / 2) } }];
  return sorted
    .toSpliced(index, 0, source)
    .map((entry, i) => ({ target: entry, update: { [sortKey]: (i + 1) * step } }));
}

/** Runs tasks in order, one at a time. */
export class Semaphore {
  #tail: Promise<unknown> = Promise.resolve();

  constructor(readonly max = 1) {
    if (max !== 1) throw new Error("The preview's Semaphore runs only one task at a time.");
  }

  add<A extends unknown[], R>(task: (...args: A) => R | Promise<R>, ...args: A): Promise<R> {
    const result = this.#tail.then(() => task(...args));
    this.#tail = result.catch(() => undefined);
    return result;
  }
}

export function saveDataToFile(data: string, type: string, filename: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([data], { type }));
  link.download = filename;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 1000);
}

export function readTextFromFile(file: File): Promise<string> {
  return file.text();
}

export function getRoute(path: string): string {
  return `/${path.replace(/^\/+/, "")}`;
}

export interface ParsedUuid {
  uuid: string;
  pack: string | null;
  /** Document names and ids in turn, from the outermost document in. */
  path: string[];
}

export function splitUuid(uuid: string): ParsedUuid {
  const parts = uuid.replace(/#.*/, "").split(".");
  if (parts[0] !== "Compendium") return { uuid, pack: null, path: parts };
  return { uuid, pack: parts.slice(1, 3).join("."), path: parts.slice(3) };
}
