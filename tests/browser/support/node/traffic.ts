import { setTimeout as sleep } from "node:timers/promises";

const QUIET_MS = 5;

/** How many requests each socket still awaits the answer to. */
const unanswered = new Map<object, number>();
let frames = 0;

/** What passes between this process's tabs and the server. */
export const traffic = {
  sent(socket: object): void {
    unanswered.set(socket, (unanswered.get(socket) ?? 0) + 1);
  },

  received(socket: object, frame: string): void {
    frames++;
    if (JSON.parse(frame).requestId) unanswered.set(socket, unanswered.get(socket) - 1);
  },

  forget(socket: object): void {
    unanswered.delete(socket);
  },

  /** A click in Node takes no time, so it would land in the middle of what the one before began. */
  async lull(): Promise<void> {
    let before: number;
    do {
      before = frames;
      await sleep(QUIET_MS);
      // Timers run before sockets are read, so a busy process could find it quiet without having looked.
      await sleep(1);
    } while (frames !== before || [...unanswered.values()].some(Boolean));
  },
};
