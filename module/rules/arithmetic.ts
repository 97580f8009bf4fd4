export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Drops floating-point error, so that 0.1 + 0.2 compares equal to 0.3. Six decimals are kept. */
export function exact(value: number): number {
  return Math.round(value * 1e6) / 1e6 + 0;
}

/** A table's keys, with their type. */
export function keysOf<Key extends string>(table: Partial<Record<Key, unknown>>): Key[] {
  return Object.keys(table) as Key[];
}

/** Builds a table with one entry for each key. */
export function tableOf<Key extends string, Value>(
  keys: readonly Key[],
  entry: (key: Key) => Value,
): Record<Key, Value> {
  const table = {} as Record<Key, Value>;
  for (const key of keys) table[key] = entry(key);
  return table;
}

export function isOneOf<Key extends string>(keys: readonly Key[], value: unknown): value is Key {
  return keys.some((key) => key === value);
}
