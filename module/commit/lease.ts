import { SYSTEM_ID } from "../foundry/system.ts";
import { onSignal, signal } from "./channel.ts";

/**
 * One user can be connected twice, so "the active GM" does not name one client. The client that commits is the one
 * named in a world setting. It keeps the lease while it answers; then another GM's tab takes it.
 */
const ANSWER_MS = 1500;
/** Longer than two claims made together take to reach everyone. */
const SETTLE_MS = 400;
/** The active GM's head start over the others. */
const PRECEDENCE_MS = 1000;
/** No one can find the holder silent and take the lease this soon after it last heard from the server. */
const CERTAIN_MS = 1000;

let thisClient = "";
let closedClient: string | null = null;
let claiming = false;
let confirmedAt = 0;
let confirming: Promise<void> | null = null;
const listeners = new Set<() => void>();

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export function holder(): string {
  return game.settings.get(SYSTEM_ID, "lease");
}

export function holdingUser(): User.Stored | undefined {
  return game.users.get(holder().split(".")[0] ?? "");
}

export function clientId(): string {
  return thisClient;
}

/** As far as this tab has heard. */
export function holdsLease(): boolean {
  return thisClient !== "" && holder() === thisClient && !claiming;
}

/** The socket keeps its order, so by the end of a round trip this tab has heard all that the server did before it. */
async function catchUpWithServer(): Promise<void> {
  await game.time.sync();
}

async function checkWithServer(): Promise<void> {
  const isCertain = () => Math.abs(Date.now() - confirmedAt) < CERTAIN_MS;
  // The tab may be held up again while it asks. On a line that is always this slow, the second answer has to do.
  for (let tries = 0; tries < 2 && holdsLease() && !isCertain(); tries++) {
    const asked = Date.now();
    await catchUpWithServer();
    confirmedAt = asked;
  }
}

/** A tab that was held up still believes that it holds the lease, so it asks the server. */
export async function confirmLease(): Promise<boolean> {
  await (confirming ??= checkWithServer().finally(() => (confirming = null)));
  return holdsLease();
}

export async function holderAnswers(): Promise<boolean> {
  if (holder() === closedClient || !holdingUser()?.active) return false;
  signal({ type: "ping", client: holder() });
  return new Promise((resolve) => {
    const end = (answered: boolean) => (listeners.delete(onPong), resolve(answered));
    const onPong = () => end(true);
    listeners.add(onPong);
    // The wait is measured at the server, or a slow tab would blame the holder for its own delay.
    void catchUpWithServer()
      .then(() => pause(ANSWER_MS))
      .then(() => (listeners.has(onPong) ? catchUpWithServer() : undefined))
      .finally(() => end(false));
  });
}

/** Takes the lease if its holder has gone or fallen silent, or by `force`. True only when it has just been taken. */
export async function claimLease(force: boolean): Promise<boolean> {
  const silent = holder();
  if (holdsLease() || (!force && (await holderAnswers()))) return false;
  if (!game.user.isActiveGM) await pause(PRECEDENCE_MS);
  if (holder() !== silent) return false;
  claiming = true;
  try {
    await game.settings.set(SYSTEM_ID, "lease", thisClient);
    await pause(SETTLE_MS);
  } finally {
    claiming = false;
  }
  return holdsLease();
}

export function openLease(): void {
  thisClient = `${game.user.id}.${foundry.utils.randomID()}`;
  // A reload frees the lease at once, where waiting for silence would stall the first click.
  const key = `${SYSTEM_ID}.closedClient`;
  closedClient = sessionStorage.getItem(key);
  addEventListener("pagehide", () => sessionStorage.setItem(key, thisClient));
  onSignal((message) => {
    if (message.type === "ping" && message.client === thisClient) signal({ type: "pong", client: thisClient });
    if (message.type === "pong" && message.client === holder()) for (const listener of listeners) listener();
  });
}
