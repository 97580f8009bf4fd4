import { climbUnderWay } from "../../../table/ledges.ts";
import type { Panel } from "./panel.ts";

/** What a body can do with its surroundings. */
export const feats: Panel = {
  name: "feats",
  slot: "buttons",
  context: (actor) => ({ climbing: Boolean(climbUnderWay(actor)) }),
  actions: { climb: (actor) => actor.climb(), fall: (actor) => actor.fall(), lift: (actor) => actor.lift() },
};
