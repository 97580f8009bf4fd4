import type { TextData } from "../foundry/i18n.ts";
import { SYSTEM_ID } from "../foundry/system.ts";

/** Word between clients. Any user can send any of it, so none of it changes the game. */
export type Signal =
  | { type: "ping"; client: string }
  | { type: "pong"; client: string }
  | { type: "refused"; request: string; key: string; data: TextData };

const CHANNEL = `system.${SYSTEM_ID}`;

export function signal(message: Signal): void {
  game.socket?.emit(CHANNEL, message);
}

export function onSignal(listener: (message: Signal) => void): void {
  game.socket?.on(CHANNEL, (message: Signal | null) => message && listener(message));
}
