import { hasLateWrites, repairLateWrites } from "./late-writes.ts";
import { confirmLease, holdsLease } from "./lease.ts";
import { committed } from "./stamp.ts";

/** Thrown where this client may not make a commit after all; the request goes back to waiting for the GM. */
export class NotMine extends Error {}

export function unlessNotMine(error: unknown): void {
  if (!(error instanceof NotMine)) throw error;
}

/** One trip to the server, given the options that it must pass on. */
export type Write = (options: object) => Promise<unknown>;

/** Resolves once this tab knows that it still holds the lease, and that what it reads is true. */
export async function readyToWrite(): Promise<void> {
  // A player commits only while no GM is there, and without a lease.
  if (!game.user.isGM) return;
  while (await confirmLease()) {
    if (!hasLateWrites()) return;
    await repairLateWrites();
  }
  throw new NotMine();
}

/** Every write of a commit goes through here. `due` is asked again at the last moment, since checking takes time. */
export async function write(due: () => Write | null): Promise<void> {
  if (!due() && !hasLateWrites()) return;
  await readyToWrite();
  const [result] = await Promise.allSettled([due()?.(committed())]);
  // It reached the server after another tab took the lease. That tab takes it back, and finishes the commit itself.
  if (game.user.isGM && !holdsLease()) throw new NotMine();
  if (result.status === "rejected") throw result.reason;
  if (hasLateWrites()) await readyToWrite();
}

/** Like `Promise.all`, but it waits for every job, so that no write outlives its commit. */
export async function together(jobs: Promise<unknown>[]): Promise<void> {
  const failures = (await Promise.allSettled(jobs)).filter((job) => job.status === "rejected");
  const failure = failures.find(({ reason }) => reason instanceof NotMine) ?? failures[0];
  if (failure) throw failure.reason;
}
