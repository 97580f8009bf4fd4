import { deletion } from "../foundry/generation.ts";
import type { TextData } from "../foundry/i18n.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { signal } from "./channel.ts";
import { carryOut, exclusively, type Request } from "./committer.ts";
import { hasLateWrites, isRepairOverdue, watchLateWrites } from "./late-writes.ts";
import { claimLease, holdsLease } from "./lease.ts";
import { Refusal } from "./refusal.ts";
import { isCommitted } from "./stamp.ts";
import { finishCommits } from "./store.ts";
import { discarded, unfinishedCommits } from "./unfinished.ts";
import { NotMine, readyToWrite, unlessNotMine } from "./write.ts";

/**
 * Requests wait in a flag on their sender's own User. No other player can write there, which proves who sent them
 * (v13's queries do not), and they stay there while no GM is connected.
 */
export interface Waiting {
  name: string;
  /** As JSON, since Foundry would expand the dots in an object's keys. */
  input: string;
  outlook: unknown;
  at: number;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** This client has just become the one that commits. */
      "escala.leaseTaken": () => void;
      "escala.refused": (request: string, key: string, data: TextData) => void;
    }
  }
}

/** How often a GM's client looks again at requests that the lease's holder has left waiting. */
const RECHECK_MS = 2000;

/** The requests that this tab is serving, and those that it served and could not take off their sender's list. */
const taken = new Set<string>();
const lookAgain = foundry.utils.debounce(() => void serveRequests(), RECHECK_MS);

export function waitingRequests(user: User.Stored): [id: string, request: Partial<Waiting> | null][] {
  const requests = Object.entries<Partial<Waiting> | null>(user.flags[SYSTEM_ID]?.requests ?? {});
  return requests.toSorted(([, a], [, b]) => Number(a?.at) - Number(b?.at));
}

function parse(id: string, waiting: Partial<Waiting> | null): Request {
  try {
    if (/^[A-Za-z0-9]{16}$/.test(id))
      return { id, name: String(waiting?.name), input: JSON.parse(String(waiting?.input)), outlook: waiting?.outlook };
  } catch {
    // Falls through to a request that names no procedure, which is refused as malformed.
  }
  return { id: "", name: "", input: null, outlook: null };
}

/** Tells whoever sent a request why it came to nothing. */
export function reportFailure(request: string, error: unknown): void {
  if (!(error instanceof Refusal)) console.error(error);
  const { key, data } = error instanceof Refusal ? error : new Refusal("Request.failed");
  signal({ type: "refused", request, key, data });
  Hooks.callAll("escala.refused", request, key, data);
}

async function serve(sender: User.Stored, id: string, waiting: Partial<Waiting> | null): Promise<void> {
  taken.add(id);
  try {
    await carryOut(parse(id, waiting), sender);
  } catch (error) {
    if (error instanceof NotMine) {
      taken.delete(id);
      return lookAgain();
    }
    reportFailure(id, error);
  }
  const update: object = { flags: { [SYSTEM_ID]: { requests: deletion(id) } } };
  await sender.update(update);
  if (waitingRequests(sender).every(([other]) => other !== id)) taken.delete(id);
}

/** In the queue, so that no commit begins under one lease and ends under the next. */
async function takeOver(): Promise<void> {
  if (!(await claimLease(isRepairOverdue()))) return;
  await readyToWrite();
  await finishCommits();
  Hooks.callAll("escala.leaseTaken");
}

let taking: Promise<void> | null = null;

/** Whether this client is the one that commits, after taking the lease if it is free. */
export async function becomeCommitter(): Promise<boolean> {
  if (game.user.isGM && !holdsLease()) {
    taking ??= exclusively(takeOver)
      .catch(unlessNotMine)
      .finally(() => (taking = null));
  }
  await taking;
  return holdsLease();
}

async function repair(): Promise<void> {
  if (await becomeCommitter()) await exclusively(readyToWrite).catch(unlessNotMine);
  else lookAgain();
}

/** Nothing tells a GM's tab that another has crashed, so it checks that each commit reaches its creatures. */
export function watchCommits(): void {
  Hooks.on("deleteChatMessage", (message, options) => {
    // A card that the committer deletes came late, and its commit is void.
    if (!isCommitted(options) && unfinishedCommits([message]).length > 0) discarded.push(message);
  });
  if (!game.user.isGM) return;
  watchLateWrites(() => void repair());
  const check = foundry.utils.debounce(() => unfinishedCommits().length > 0 && serveRequests(), RECHECK_MS);
  for (const hook of ["createChatMessage", "updateChatMessage"] as const)
    Hooks.on(hook, () => {
      if (!holdsLease()) check();
    });
}

/** Carries out every waiting request, if that falls to this client. */
export async function serveRequests(): Promise<void> {
  if (!game.user.isGM) return;
  const mine = await becomeCommitter();
  if (!mine && hasLateWrites()) lookAgain();
  for (const sender of game.users) {
    for (const [id, waiting] of waitingRequests(sender)) {
      if (!mine) return lookAgain();
      if (!taken.has(id)) void serve(sender, id, waiting);
    }
  }
}
