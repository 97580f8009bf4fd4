/** Gives each string of a clone the one copy that V8 has of a property's name, so that ids are compared without being read. */
export function intern(data: object, seen = new Set<object>()): void {
  seen.add(data);
  for (const [key, value] of Object.entries(data) as [string, unknown][]) {
    if (typeof value === "string") Reflect.set(data, key, Object.keys({ [value]: 0 })[0]);
    else if (typeof value === "object" && value !== null && !seen.has(value)) intern(value, seen);
  }
}
