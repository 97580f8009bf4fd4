import { asData, type Data, deepClone, deepEquals, isPlainObject } from "../../shared/objects.ts";
import { deprecated, isV14 } from "../strict.ts";
import { ForcedDeletion, ForcedReplacement } from "./operators.ts";

const UNSAFE_KEYS = new Set(["__proto__", "constructor", "prototype"]);

export function getType(value: unknown): string {
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value;
  if (isPlainObject(value)) return "Object";
  return [Array, Set, Map, Promise, Error].find((type) => value instanceof type)?.name ?? "Unknown";
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isPlainObject(value) && Object.keys(value).length === 0;
}

export function duplicate<T>(original: T): T {
  return JSON.parse(JSON.stringify(original)) as T;
}

export function getProperty(object: unknown, path: string): unknown {
  if (path in asData(object)) return asData(object)[path];
  return path.split(".").reduce<unknown>((target, key) => asData(target)[key], object);
}

export function hasProperty(object: unknown, path: string): boolean {
  if (path in asData(object)) return true;
  const keys = path.split(".");
  const last = keys.pop() ?? "";
  return last in asData(keys.reduce<unknown>((target, key) => asData(target)[key], object));
}

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => UNSAFE_KEYS.has(key))) return false;
  const last = keys.pop() ?? "";
  const target = keys.reduce((parent, key) => asData((parent[key] ??= {})), asData(object));
  if (last in target && target[last] === value) return false;
  target[last] = value;
  return true;
}

export function deleteProperty(object: object, path: string): boolean {
  if (!hasProperty(object, path)) return false;
  const keys = path.split(".");
  const last = keys.pop() ?? "";
  return delete keys.reduce((parent, key) => asData(parent[key]), asData(object))[last];
}

function expand(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(expand);
  return isPlainObject(value) ? expandObject(value) : value;
}

export function expandObject(flat: object): Data {
  const expanded: Data = {};
  for (const [path, value] of Object.entries(flat)) setProperty(expanded, path, expand(value));
  return expanded;
}

export function flattenObject(nested: object): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(asData(nested))) {
    if (!isPlainObject(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, leaf] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = leaf;
  }
  return flat;
}

export function diffObject(original: object, other: object, { inner = false } = {}): Data {
  const diff: Data = {};
  for (const [key, value] of Object.entries(asData(other))) {
    if (inner && !(key in original)) continue;
    const before = asData(original)[key];
    if (isPlainObject(before) && isPlainObject(value)) {
      const nested = diffObject(before, value, { inner });
      if (!isEmpty(nested)) diff[key] = nested;
    } else if (!deepEquals(before, value)) diff[key] = value;
  }
  return diff;
}

export interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
  performDeletions?: boolean;
  applyOperators?: boolean;
}

function mergeInto(target: Data, other: Data, options: MergeOptions): void {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true } = options;
  const operate = isV14() ? options.applyOperators : options.performDeletions;
  for (const [key, value] of Object.entries(other)) {
    const current = target[key];
    if (operate && key.startsWith("-=")) delete target[key.slice(2)];
    else if (operate && key.startsWith("==")) target[key.slice(2)] = value;
    else if (operate && value instanceof ForcedDeletion) delete target[key];
    else if (operate && value instanceof ForcedReplacement) target[key] = value.value;
    else if (recursive && isPlainObject(value) && ["Object", "Unknown"].includes(getType(current))) {
      mergeInto(asData(current), value, { ...options, insertKeys: insertValues });
    } else if (key in target ? overwrite : insertKeys) target[key] = deepClone(value);
  }
}

export function mergeObject<T extends object>(original: T, other: object = {}, options: MergeOptions = {}): T {
  if (isV14() && "performDeletions" in options) deprecated("The option performDeletions", "applyOperators");
  const target = asData(options.inplace === false ? deepClone(original) : original);
  if (Object.keys(target).some((key) => key.includes("."))) {
    const expanded = expandObject(target);
    for (const key of Object.keys(target)) delete target[key];
    Object.assign(target, expanded);
  }
  mergeInto(target, expandObject(other), options);
  return target as T;
}

export function deepFreeze<T>(value: T): T {
  if (Array.isArray(value) || isPlainObject(value)) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}
