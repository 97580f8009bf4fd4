/** The ways into the dialogs, which load on demand. */
import { onDemand } from "../../foundry/on-demand.ts";
import { targetsOf } from "../../table/targets.ts";

// The first four read the targets at once, since a macro may let them go on its next line.

export const promptAttack: typeof import("./attack.ts").promptAttack = async (
  actor,
  what,
  options,
  targeted = targetsOf(actor),
) => (await onDemand(import("./attack.ts"))).promptAttack(actor, what, options, targeted);

export const promptUse: typeof import("./use.ts").promptUse = async (
  actor,
  what,
  options,
  targeted = targetsOf(actor),
) => (await onDemand(import("./use.ts"))).promptUse(actor, what, options, targeted);

export const promptCheck: typeof import("./check.ts").promptCheck = async (
  actor,
  what,
  options,
  targeted = targetsOf(actor),
) => (await onDemand(import("./check.ts"))).promptCheck(actor, what, options, targeted);

export const promptClimb: typeof import("./climb.ts").promptClimb = async (
  actor,
  options,
  targeted = targetsOf(actor),
) => (await onDemand(import("./climb.ts"))).promptClimb(actor, options, targeted);

export const promptAnswer: typeof import("./check.ts").promptAnswer = async (...given) =>
  (await onDemand(import("./check.ts"))).promptAnswer(...given);

export const requestCheck: typeof import("./party-check.ts").requestCheck = async (...given) =>
  (await onDemand(import("./party-check.ts"))).requestCheck(...given);

export const promptRequested: typeof import("./party-check.ts").promptRequested = async (...given) =>
  (await onDemand(import("./party-check.ts"))).promptRequested(...given);

export const promptRemedy: typeof import("./remedy.ts").promptRemedy = async (...given) =>
  (await onDemand(import("./remedy.ts"))).promptRemedy(...given);

export const promptUndo: typeof import("./undo.ts").promptUndo = async (...given) =>
  (await onDemand(import("./undo.ts"))).promptUndo(...given);

export const promptPassTime: typeof import("../time/pass-time.ts").promptPassTime = async (...given) =>
  (await onDemand(import("../time/pass-time.ts"))).promptPassTime(...given);

export const showParty = async () => (await onDemand(import("../party/window.ts"))).showParty();
