import { becomeCommitter } from "../commit/inbox.ts";
import * as read from "../commit/readers.ts";
import { refuse } from "../commit/refusal.ts";
import { procedure } from "../commit/requests.ts";
import { isCommitted } from "../commit/stamp.ts";
import type { ClockMove } from "../commit/time/afterwards.ts";
import type { Cares } from "../commit/time/passing.ts";
import { onDemand } from "../foundry/on-demand.ts";
import { LIMITS } from "../rules/limits.ts";
import { bearers, countingDown, isPatient } from "../table/bearers.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** The world's clock has moved by other than a fight's rounds, so what shows the time left is out of date. */
      "escala.timePassed": () => void;
    }
  }
}

export const readCares = read.listOf(
  read.shape<Cares[number]>({ actor: read.gmActor, rounds: read.orNull(read.integer(0, LIMITS.duration)) }),
);

export function fromGM<Value>(reader: read.Reader<Value>): read.Reader<Value> {
  return (value, sender) => (sender.isGM ? reader(value, sender) : refuse("Request.gmOnly"));
}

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

const clockMoved = procedure(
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

async function follow(move: ClockMove): Promise<void> {
  const concerned = bearers().filter((actor) => countingDown(actor).length > 0 || isPatient(actor));
  // Their sheets show the time that is left.
  for (const actor of concerned) actor.render();
  if (!game.user.isGM || concerned.length === 0 || !(await becomeCommitter())) return;
  const { hasConsequences, mendStopwatches } = await afterwards();
  await mendStopwatches(move);
  if (hasConsequences(move)) await clockMoved(move);
}

/** A fight's round and the time that it takes arrive apart, in either order. */
const SETTLE_MS = 100;

export function watchWorldTime(): void {
  let heard = { moved: 0, fought: 0, committed: 0 };
  const settle = foundry.utils.debounce(() => {
    const { moved, fought, committed } = heard;
    heard = { moved: 0, fought: 0, committed: 0 };
    if (moved !== fought) Hooks.callAll("escala.timePassed");
    void follow({ from: game.time.worldTime - moved, unseen: moved - fought - committed });
  }, SETTLE_MS);
  Hooks.on("updateWorldTime", (_time, delta, options) => {
    heard.moved += delta;
    if (isCommitted({ ...options })) heard.committed += delta;
    settle();
  });
  Hooks.on("updateCombat", (_combat, _changed, options) => {
    const delta = Number(foundry.utils.getProperty(options, "worldTime.delta")) || 0;
    heard.fought += delta;
    if (delta !== 0) settle();
  });
  Hooks.on("escala.leaseTaken", () => settle());
}
