import { isV14 } from "./generation.ts";
import { SYSTEM_ID } from "./system.ts";

export interface Solid {
  width?: number | null;
  height?: number | null;
  depth?: number;
  flags?: object;
}

/**
 * The changes to a token's depth, which only v14 has, as it becomes so many squares a side. A depth that was set by
 * hand stays unless `anew`, and is noted in a flag, since it would pass for ours once the token is as wide.
 */
export function depthFor(shape: Solid, squares: number, anew: boolean): { depth?: number; flags?: object } {
  if (!isV14()) return {};
  const { width, height, depth } = shape;
  const noted = foundry.utils.getProperty(shape, `flags.${SYSTEM_ID}.ownDepth`) ?? null;
  const note = (ownDepth: unknown) => (ownDepth === noted ? {} : { flags: { [SYSTEM_ID]: { ownDepth } } });
  const byHand = !anew && (depth === noted || depth !== Math.min(width ?? 1, height ?? 1));
  return byHand ? note(depth) : { depth: squares, ...note(null) };
}
