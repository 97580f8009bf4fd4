/** v14's Levels, which the types lack. On v13 a scene has none. */
import { isV14 } from "./generation.ts";

type Token = TokenDocument.Implementation;

/** Its elevations are in the scene's units. */
export interface Level {
  id: string;
  bottom: number;
  top: number;
}

function listAt(document: object, key: string): unknown[] {
  return isV14() ? [...(Reflect.get(document, key) ?? [])] : [];
}

export function levelsOf(scene: Scene.Implementation | null): Level[] {
  return listAt(scene ?? {}, "levels").map((level) => {
    const read = (path: string): unknown => foundry.utils.getProperty(Object(level), path);
    return {
      id: String(read("id")),
      bottom: Number(read("elevation.bottom") ?? -Infinity),
      top: Number(read("elevation.top") ?? Infinity),
    };
  });
}

/** Those of a scene's levels that a wall or region is limited to. None if it is part of all. */
export function limitsOf(document: object, levels: Level[]): Level[] {
  const ids = levels.length > 1 ? listAt(document, "levels") : [];
  const own = levels.filter(({ id }) => ids.includes(id));
  return own.length < levels.length ? own : [];
}

/** Blank on v13. */
export function levelOf(token: Token): string {
  return isV14() ? String(Reflect.get(token._source, "level")) : "";
}

/** The level that a token belongs on at some elevation. Of those that overlap there, it is the one that begins highest. */
export function levelAt(token: Token, elevation: number): string {
  const own = levelOf(token);
  const fitting = levelsOf(token.parent).filter(({ bottom, top }) => elevation >= bottom && elevation < top);
  const highest = fitting.filter(({ bottom }) => fitting.every((other) => other.bottom <= bottom));
  return highest.some(({ id }) => id === own) ? own : (highest[0]?.id ?? own);
}
