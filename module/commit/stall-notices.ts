import { notify } from "../foundry/i18n.ts";
import { holder, holderAnswers, holdingUser, holdsLease, pause } from "./lease.ts";

/** How long a request waits before its sender asks whether the committing tab is still there. */
const PATIENCE_MS = 2000;

let watching: Promise<void> | null = null;

async function watch(isWaiting: () => boolean): Promise<void> {
  while (isWaiting()) {
    await pause(PATIENCE_MS);
    const asked = holder();
    if (!isWaiting() || holdsLease() || (await holderAnswers())) continue;
    if (isWaiting() && holder() === asked) return notify("warn", "Request.stalled");
  }
}

/** Tells the user, once, when the tab that should answer their requests has fallen silent. */
export function watchHolder(isWaiting: () => boolean): void {
  watching ??= watch(isWaiting).finally(() => (watching = null));
}

/** Tells a user who was kept waiting by a GM who is still connected that another tab has stepped in. */
export function explainTakeovers(isWaiting: () => boolean): void {
  let last = { client: holder(), user: holdingUser() };
  Hooks.on("updateSetting", () => {
    if (holder() === last.client) return;
    if (last.user?.active && isWaiting()) notify("info", "Request.takenOver", { name: holdingUser()?.name ?? "" });
    last = { client: holder(), user: holdingUser() };
  });
}
