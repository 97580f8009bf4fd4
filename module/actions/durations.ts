import * as read from "../commit/readers.ts";
import { fromGM } from "../commit/readers.ts";
import { procedure } from "../commit/requests.ts";
import type { Cares } from "../commit/time/passing.ts";
import { onDemand } from "../foundry/on-demand.ts";
import { LIMITS } from "../rules/limits.ts";

export const readCares = read.listOf(
  read.shape<Cares[number]>({ actor: read.gmActor, rounds: read.orNull(read.integer(0, LIMITS.duration)) }),
);

export const passTime = procedure(
  "passTime",
  { rounds: fromGM(read.integer(1, LIMITS.duration)), cares: readCares },
  {
    run: async ({ rounds, cares }, draft) =>
      (await onDemand(import("../commit/time/passing.ts"))).passTime(draft, rounds, cares),
  },
);

/** The GM's answer to a card that asks about those who are bleeding. */
export const tend = procedure(
  "tend",
  { message: fromGM(read.text), cares: readCares },
  {
    run: async ({ message, cares }, draft) =>
      (await onDemand(import("../commit/time/tending.ts"))).tend(draft, message, cares),
  },
);

const afterwards = () => onDemand(import("../commit/time/afterwards.ts"));
const seconds = fromGM(read.decimal(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER));

export const clockMoved = procedure(
  "clockMoved",
  { from: seconds, unseen: seconds },
  { run: async (move, draft) => (await afterwards()).catchUpWith(draft, move) },
);

/** The same for one creature. */
export const expire = procedure(
  "expire",
  { actor: read.gmActor },
  {
    run: async ({ actor }, draft) =>
      (await afterwards()).catchUpWith(draft, { from: game.time.worldTime, unseen: 0 }, [actor]),
  },
);
