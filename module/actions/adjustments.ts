import * as read from "../commit/readers.ts";
import { modifier, withTicks, type Modifier } from "../rules/modifiers.ts";

/** What a user did to a list of modifiers. A request carries this, and the list itself is worked out again. */
export interface Adjustments {
  ticks: Record<string, boolean>;
  situational: number;
}

export const readAdjustments = read.shape<Adjustments>({ ticks: read.ticks, situational: read.integer() });

export function adjusted<Rolling extends { modifiers: Modifier[] }>(
  rolling: Rolling,
  { ticks, situational }: Adjustments,
): Rolling {
  return {
    ...rolling,
    modifiers: [...withTicks(rolling.modifiers, ticks), ...modifier("situational", situational, "checks")],
  };
}
