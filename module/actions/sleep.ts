import * as read from "../commit/readers.ts";
import { refuse } from "../commit/refusal.ts";
import { procedure } from "../commit/requests.ts";
import type { SleepOrder } from "../commit/time/night.ts";
import { onDemand } from "../foundry/on-demand.ts";
import { VISIBILITIES } from "../foundry/visibility.ts";
import { LIMITS } from "../rules/limits.ts";
import { SLEEP_HOURS } from "../rules/sleep.ts";
import { readCares } from "./durations.ts";

/** One creature's sleep or a party's. */
export const sleep = procedure<SleepOrder>(
  "sleep",
  {
    sleepers: read.listOf(read.shape({ actor: read.ownActor, bed: read.flag }), LIMITS.targets),
    hours: read.decimal(SLEEP_HOURS.min, SLEEP_HOURS.max),
    called: read.flag,
    visibility: read.oneOf(VISIBILITIES),
    cares: read.orNull(readCares),
  },
  {
    alone: true,
    async run(order, draft) {
      if (order.called && !draft.sender.isGM) refuse("Request.gmOnly");
      await (await onDemand(import("../commit/time/night.ts"))).passNight(draft, order);
    },
  },
);
