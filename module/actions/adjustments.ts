import * as read from "../commit/readers.ts";
import type { Adjustments } from "../fight/checks.ts";

export { adjusted, type Adjustments } from "../fight/checks.ts";

export const readAdjustments = read.shape<Adjustments>({ ticks: read.ticks, situational: read.integer() });
