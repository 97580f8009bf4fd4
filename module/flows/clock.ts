import { clockMoved } from "../actions/durations.ts";
import { becomeCommitter } from "../commit/inbox.ts";
import { isCommitted } from "../commit/stamp.ts";
import type { ClockMove } from "../commit/time/afterwards.ts";
import { onDemand } from "../foundry/on-demand.ts";
import { bearers, countingDown, isPatient } from "../table/bearers.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** The world's clock has moved by other than a fight's rounds, so what shows the time left is out of date. */
      "escala.timePassed": () => void;
    }
  }
}

async function follow(move: ClockMove): Promise<void> {
  const concerned = bearers().filter((actor) => countingDown(actor).length > 0 || isPatient(actor));
  // Their sheets show the time that is left.
  for (const actor of concerned) actor.render();
  if (!game.user.isGM || concerned.length === 0 || !(await becomeCommitter())) return;
  const { hasConsequences, mendStopwatches } = await onDemand(import("../commit/time/afterwards.ts"));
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
