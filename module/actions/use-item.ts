import * as read from "../commit/readers.ts";
import { refuse } from "../commit/refusal.ts";
import { procedure } from "../commit/requests.ts";
import { GearModel, PowerModel } from "../data/items/models.ts";
import { useOn } from "../fight/use.ts";
import { VISIBILITIES } from "../foundry/visibility.ts";
import { LIMITS } from "../rules/limits.ts";
import { readMeans } from "../table/means.ts";

/** Uses a power or consumable that nobody defends against. */
export const useItem = procedure(
  "useItem",
  {
    item: read.ownItem(PowerModel, GearModel),
    targets: read.listOf(read.anyActor, LIMITS.targets),
    free: read.flag,
    adjustments: read.adjustments,
    visibility: read.oneOf(VISIBILITIES),
  },
  {
    alone: true,
    run({ item, targets, free, adjustments, visibility }, draft) {
      const user = read.requireOwner(draft.sender, item.parent.actor);
      const means = readMeans(item);
      if (means.hostile) refuse("Request.malformed");
      draft.tell(user, { title: means.title, img: means.img, rule: "items" }, visibility);
      const ids = targets.map(({ uuid }) => uuid);
      return draft.run(useOn(draft.play, user.uuid, means, ids, { free, adjustments }));
    },
  },
);
