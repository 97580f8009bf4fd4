/** Plain-object helpers that the server and the client share. */
export type Data = Record<string, unknown>;

export function isPlainObject(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** The value if it is any kind of object, and otherwise an empty one. */
export function asData(value: unknown): Data {
  return typeof value === "object" && value !== null ? (value as Data) : {};
}

export function asList(value: unknown): Data[] {
  return Array.isArray(value) ? (value as Data[]) : [];
}

/** Copies arrays, dates and plain objects. Like Foundry, it returns any other object as it is. */
export function deepClone<T>(original: T): T {
  if (typeof original !== "object" || original === null) return original;
  if (Array.isArray(original)) return original.map(deepClone) as T;
  if (original instanceof Date) return new Date(original) as T;
  if (!isPlainObject(original)) return original;
  const copy: Data = {};
  for (const key of Object.keys(original)) if (key !== "__proto__") copy[key] = deepClone(original[key]);
  return copy as T;
}

export function deepEquals(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((x, i) => deepEquals(x, b[i]));
  if (!isPlainObject(a) || !isPlainObject(b)) return a === b;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => deepEquals(a[key], b[key]));
}

/** Merges changes in place: objects merge, arrays are replaced whole, `-=key` deletes and `==key` replaces. */
export function mergeChanges(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    const name = key.replace(/^[-=]=/, "");
    if (name === "__proto__") continue;
    if (key.startsWith("-=")) delete target[name];
    else if (!isPlainObject(value)) target[name] = deepClone(value);
    else {
      const current = target[name];
      target[name] = mergeChanges(key === name && isPlainObject(current) ? current : {}, value);
    }
  }
  return target;
}

const ID_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function randomID(length = 16): string {
  const values = crypto.getRandomValues(new Uint32Array(length));
  return Array.from(values, (value) => ID_ALPHABET[value % ID_ALPHABET.length]).join("");
}
