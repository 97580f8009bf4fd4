/** An actor or item as Foundry stores it. One that is being made has only what its row gave it. */
export interface Source {
  _id?: string | null;
  name: string;
  type: string;
  system: object;
  items?: Source[];
}

function isBranch(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

export function valueAt(source: object, path: string): unknown {
  return path.split(".").reduce<unknown>((value, key) => (isBranch(value) ? value[key] : undefined), source);
}

export function store(source: object, path: string, value: unknown): void {
  const [key = "", ...rest] = path.split(".");
  const branch = valueAt(source, key);
  const next = isBranch(branch) ? branch : {};
  if (rest.length > 0) store(next, rest.join("."), value);
  Object.assign(source, { [key]: rest.length > 0 ? next : value });
}

export function textAt(source: object, path: string): string {
  const value = valueAt(source, path);
  return typeof value === "string" ? value : "";
}

export function numberAt(source: object, path: string): number | null {
  const value = valueAt(source, path);
  return typeof value === "number" ? value : null;
}

export function listAt(source: object, path: string): string[] {
  const value = valueAt(source, path);
  return Array.isArray(value) ? value.map(String) : [];
}
