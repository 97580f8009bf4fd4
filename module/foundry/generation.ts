/** The types describe v13, so what v14 adds is read here, by name, and checked at run time. */
export function isV14(): boolean {
  return game.release.generation >= 14;
}

/** The part of an update that deletes a key. */
export function deletion(key: string): Record<string, unknown> {
  return isV14() ? { [key]: Reflect.get(globalThis, "_del") } : { [`-=${key}`]: null };
}

/** The part of an update that replaces an object whole, where Foundry would merge into it. */
export function replacement(key: string, value: object): Record<string, unknown> {
  return isV14() ? { [key]: Reflect.get(globalThis, "_replace")(value) } : { [`==${key}`]: value };
}

/** The mode that the user chose under the chat log, by v13's or v14's name. */
export function coreMessageMode(): unknown {
  const settings: { get(namespace: string, key: string): unknown } = game.settings;
  return settings.get("core", isV14() ? "messageMode" : "rollMode");
}
