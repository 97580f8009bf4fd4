import { SYSTEM_ID } from "../foundry/system.ts";
import { onSignal, signal } from "./channel.ts";

/**
 * One user can be connected twice, so "the active GM" does not name one client. The client that commits is the one
 * named in a world setting. It keeps the lease while it answers; then a tab of the active GM takes it.
 */
const ANSWER_MS = 1500;
/** Longer than two claims made together take to reach everyone. */
const SETTLE_MS = 400;

let thisClient = "";
let closedClient: string | null = null;
let claiming: Promise<boolean> | null = null;
let answered: (() => void) | null = null;

const holder = () => game.settings.get(SYSTEM_ID, "lease");
const pause = (milliseconds: number) => new Promise<false>((resolve) => setTimeout(resolve, milliseconds, false));

export function holdsLease(): boolean {
  return thisClient !== "" && holder() === thisClient && !claiming;
}

function holderAnswers(): Promise<boolean> {
  const [user = ""] = holder().split(".");
  if (holder() === closedClient || !game.users.get(user)?.active) return Promise.resolve(false);
  signal({ type: "ping", client: holder() });
  return Promise.race([new Promise<boolean>((resolve) => (answered = () => resolve(true))), pause(ANSWER_MS)]);
}

async function claim(): Promise<boolean> {
  const silent = holder();
  if ((await holderAnswers()) || holder() !== silent) return false;
  await game.settings.set(SYSTEM_ID, "lease", thisClient);
  await pause(SETTLE_MS);
  return holder() === thisClient;
}

/** Takes the lease if its holder has gone and it falls to this user. True only when it has just been taken. */
export function claimLease(): Promise<boolean> {
  if (holdsLease() || !game.user.isActiveGM) return Promise.resolve(false);
  return (claiming ??= claim().finally(() => (claiming = null)));
}

export function openLease(): void {
  thisClient = `${game.user.id}.${foundry.utils.randomID()}`;
  // A reload frees the lease at once, where waiting for silence would stall the first click.
  const key = `${SYSTEM_ID}.closedClient`;
  closedClient = sessionStorage.getItem(key);
  addEventListener("pagehide", () => sessionStorage.setItem(key, thisClient));
  onSignal((message) => {
    if (message.type === "ping" && message.client === thisClient) signal({ type: "pong", client: thisClient });
    if (message.type === "pong" && message.client === holder()) answered?.();
  });
}
