import { awaitsBuilder, build, mayBuild } from "../../builder/offer.ts";
import type { Panel } from "./panel.ts";

export const builder: Panel = {
  name: "builder",
  slot: "standing",
  context: (actor) => (mayBuild(actor) ? {} : null),
  actions: { build },
};

/** For one who skipped the builder, and has yet to find the hammer. */
export const unbuilt: Panel = {
  name: "unbuilt",
  slot: "status",
  context: (actor) => (awaitsBuilder(actor) ? {} : null),
};
